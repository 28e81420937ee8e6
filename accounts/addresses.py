from ipaddress import ip_address, ip_network

from allauth.account.adapter import get_adapter
from django.http import HttpRequest
from django.utils.crypto import salted_hmac


def address_mark(request: HttpRequest) -> str:
    """The same text for requests from one network address. The address itself is never stored."""
    address = ip_address(get_adapter(request).get_client_ip(request))
    if address.version == 6:
        # Every device in a home has an IPv6 address of its own, out of one /64.
        address = address.ipv4_mapped or ip_network((address, 64), strict=False).network_address
    return salted_hmac("accounts.address", str(address), algorithm="sha256").hexdigest()
