import argparse
import os

from thousand_site.commands.ports import add_metrics_flag, port


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="address to listen on (default: 127.0.0.1)")
    parser.add_argument("--port", type=port, default=8000, help="port to listen on (default: 8000)")
    add_metrics_flag(parser)


def run(args: argparse.Namespace) -> int:
    os.environ["THOUSAND_LISTEN_HOST"] = args.host  # the settings decide which Host headers that allows
    os.environ["THOUSAND_LISTEN_PORT"] = str(args.port)
    from thousand_site.runtime.startup import serve

    return serve(args.host, args.port, args.metrics)
