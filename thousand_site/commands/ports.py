"""Flags that say where to listen."""

import argparse


def port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 0 to 65535")
    return int(text)


def add_metrics_flag(parser: argparse.ArgumentParser) -> None:
    about = "serve Prometheus metrics there; on loopback unless a host is given"
    parser.add_argument("--metrics", type=_address, metavar="[HOST:]PORT", help=about)


def _address(text: str) -> tuple[str, int]:
    host, _, number = text.rpartition(":")
    return host.strip("[]") or "127.0.0.1", port(number)
