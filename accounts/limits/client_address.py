"""Where a request comes from. Only a proxy that the operator trusts may speak for another address."""

import re
from collections.abc import Mapping
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

Address = IPv4Address | IPv6Address

_UNKNOWN = IPv4Address(0)
_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")  # as some load balancers write it


def address_mark(request: HttpRequest) -> str:
    """The same text for requests from one network address. The address itself is never stored."""
    return _mark(request_address(request))


def socket_mark(scope: Mapping[str, Any]) -> str:
    """`address_mark`, for a socket's ASGI scope."""
    forwarded = b",".join(value for name, value in scope["headers"] if name.lower() == b"x-forwarded-for")
    peer, _port = scope.get("client") or ("", 0)
    return _mark(_client(peer, forwarded.decode("latin-1")))


def request_address(request: HttpRequest) -> Address:
    return _client(request.META.get("REMOTE_ADDR", ""), request.META.get("HTTP_X_FORWARDED_FOR", ""))


def through_proxy(request: HttpRequest) -> bool:
    return settings.PROXIES > 0 and _trusted(_read(request.META.get("REMOTE_ADDR", "")) or _UNKNOWN)


def _client(peer: str, forwarded_for: str) -> Address:
    """Each proxy appends whom it heard from. What stands to the left of that, anybody may have written."""
    address = _read(peer) or _UNKNOWN
    for entry in forwarded_for.split(",")[::-1][: settings.PROXIES]:
        if not _trusted(address) or (earlier := _read(entry)) is None:
            break
        address = earlier
    return address


def _trusted(address: Address) -> bool:
    return any(address in network for network in settings.TRUSTED_PROXIES)


def _read(text: str) -> Address | None:
    text = text.strip()
    if found := _WITH_PORT.fullmatch(text):
        text = found[1] or found[2]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return (address.version == 6 and address.ipv4_mapped) or address


def _mark(address: Address) -> str:
    if address.version == 6:
        # Every device in a home has an IPv6 address of its own, out of one /64.
        address = ip_network((address, 64), strict=False).network_address
    return salted_hmac("accounts.address", str(address), algorithm="sha256").hexdigest()
