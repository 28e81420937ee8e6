import pytest

from accounts.notices.models import Delivery, Device
from accounts.notices.push import is_known_service, public_key
from tests.cast import friends_match


def subscribe(person, pushes, *names):
    for name in names:
        assert person.post("/notices/devices/add/", pushes.subscription(name)).status_code == 204


def test_a_turn_reaches_each_device_encrypted_and_signed(time, pushes, ala, borys):
    subscribe(ala, pushes, "phone", "phone", "laptop")
    table = friends_match(ala, borys, pace="days", forced="never")
    time.passes(seconds=20)
    arrived = pushes.collect()
    assert sorted(path for path, _, _ in arrived) == ["/laptop", "/phone"]
    _, notice, headers = arrived[0]
    assert (notice["title"], notice["url"]) == ("Your turn", f"/tables/{table.id}/")
    assert f"k={public_key()}" in headers["Authorization"]


@pytest.mark.parametrize(
    ("status", "kept"), [(404, False), (410, False), (429, True), (503, True), (307, True)]
)
def test_an_address_that_is_gone_is_removed_and_any_other_failure_is_retried(
    time, pushes, ala, borys, status, kept
):
    subscribe(ala, pushes, "good", "bad")
    pushes.statuses["/bad"] = status
    friends_match(ala, borys, pace="days", forced="never")
    time.passes(seconds=20)
    assert sorted(path for path, _, _ in pushes.collect()) == ["/bad", "/good"]
    assert Device.objects.count() == 1 + kept
    pushes.statuses.clear()
    time.passes(minutes=1)
    assert [path for path, _, _ in pushes.collect()] == ["/bad"] * kept
    assert not Delivery.objects.exclude(device=None).exists()


@pytest.mark.parametrize(
    ("address", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/abc:def", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/abc", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=abc", True),
        ("https://web.push.apple.com/abc", True),
        ("http://fcm.googleapis.com/abc", False),
        ("https://fcm.googleapis.com.example.org/abc", False),
        ("https://fcm.googleapis.com@example.org/abc", False),
        ("https://example.org/.push.apple.com/abc", False),
        ("https://example.org\\.push.apple.com/abc", False),
        ("https://fcm.googleapis.com:8443/abc", False),
        ("https://fcm.googleapis.com/abc\n", False),
    ],
)
def test_only_the_browser_makers_services_are_known(address, known):
    assert is_known_service(address) is known


@pytest.mark.parametrize(
    "fault", [{"address": "https://example.org/x"}, {"p256dh": "AAAA"}, {"auth": "short"}]
)
def test_a_bad_subscription_is_refused(pushes, ala, fault):
    assert ala.post("/notices/devices/add/", pushes.subscription("phone") | fault).status_code == 400
    assert not Device.objects.exists()


def test_signing_out_ends_a_devices_notices(pushes, ala):
    subscribe(ala, pushes, "phone")
    ala.post("/accounts/logout/")
    assert not Device.objects.exists()


def test_the_site_can_be_installed(client):
    manifest = client.get("/manifest.webmanifest").json()
    assert [client.head(icon["src"]).status_code for icon in manifest["icons"]] == [200, 200]
    assert client.get("/worker.js")["Content-Type"] == "text/javascript"
