import argparse

from thousand_site.commands.ports import add_metrics_flag


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--threads", type=int, default=4, help="tasks run at once (default: 4)")
    add_metrics_flag(parser)


def run(args: argparse.Namespace) -> int:
    import django

    django.setup()
    from games.bots.processes.priority import lower_priority
    from games.table.timing import pauses
    from thousand_site.celery import start
    from thousand_site.monitoring import metrics
    from thousand_site.runtime.hangs import watch_for_hangs

    lower_priority()
    pauses.take_on(bots=True)
    watch_for_hangs()
    metrics.serve(args.metrics)
    alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    return start("worker", f"--concurrency={args.threads}", *alone)
