import pytest

from accounts.addresses import address_mark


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
