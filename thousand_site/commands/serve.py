import argparse
import os


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="address to listen on (default: 127.0.0.1)")
    parser.add_argument("--port", type=_port, default=8000, help="port to listen on (default: 8000)")


def run(args: argparse.Namespace) -> int:
    os.environ["THOUSAND_LISTEN_HOST"] = args.host  # the settings decide which Host headers that allows
    os.environ["THOUSAND_LISTEN_PORT"] = str(args.port)
    from thousand_site.server import serve

    return serve(args.host, args.port)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 0 to 65535")
    return int(text)
