import pytest
from allauth.account.adapter import get_adapter

from accounts.limits.client_address import address_mark, socket_mark


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("192.0.2.1", "192.0.2.2", False),
        ("192.0.2.1", "::ffff:192.0.2.1", True),
        ("2001:db8::1", "2001:db8::2", True),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", False),
    ],
)
def test_one_home_has_one_mark(rf, one, other, same):
    assert (
        address_mark(rf.get("/", REMOTE_ADDR=one)) == address_mark(rf.get("/", REMOTE_ADDR=other))
    ) is same


def test_a_forwarding_header_is_not_believed_without_a_proxy(rf):
    assert address_mark(rf.get("/", HTTP_X_FORWARDED_FOR="192.0.2.9")) == address_mark(rf.get("/"))


CLIENT, OTHER, PROXY, INNER = "203.0.113.7", "198.51.100.9", "10.0.0.2", "127.0.0.1"


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "client"),
    [
        (0, PROXY, CLIENT, PROXY),
        (1, PROXY, CLIENT, CLIENT),
        (1, f"::ffff:{PROXY}", CLIENT, CLIENT),
        (1, "::1", "2001:db8::1", "2001:db8::1"),
        (1, PROXY, f"{CLIENT}:4711", CLIENT),
        (1, PROXY, "[2001:db8::1]:4711", "2001:db8::1"),
        (2, INNER, f"{OTHER}, {CLIENT}, {PROXY}", CLIENT),
        # Forged: before the proxy's own entry, past the proxy, and past the outer of two.
        (1, PROXY, f"{OTHER}, {CLIENT}", CLIENT),
        (1, PROXY, f"{OTHER}, 192.168.1.5", "192.168.1.5"),
        (1, CLIENT, OTHER, CLIENT),
        (2, INNER, f"{OTHER}, {CLIENT}", CLIENT),
        # Too short, or no address.
        (2, INNER, PROXY, PROXY),
        (1, PROXY, "", PROXY),
        (1, PROXY, f"{OTHER},", PROXY),
        (1, PROXY, f"{OTHER}, unknown", PROXY),
        (1, PROXY, "\xff\0[%]:", PROXY),
        (1, PROXY, "9" * 5000, PROXY),
        (1, "", OTHER, "0.0.0.0"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_only_trusted_proxies_say_who_the_client_is(rf, settings, proxies, peer, forwarded, client):
    settings.PROXIES = proxies
    request = rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)
    assert get_adapter().get_client_ip(request) == client
    headers = [(b"x-forwarded-for", entry.encode("latin-1")) for entry in forwarded.split(",")]
    scope = {"client": peer and (peer, 50000), "headers": headers}
    assert socket_mark(scope) == address_mark(request) == address_mark(rf.get("/", REMOTE_ADDR=client))
