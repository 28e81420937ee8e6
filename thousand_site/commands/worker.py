import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--threads", type=int, default=4, help="tasks run at once (default: 4)")


def run(args: argparse.Namespace) -> int:
    from thousand_site.celery import start

    alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    return start("worker", f"--concurrency={args.threads}", *alone)
