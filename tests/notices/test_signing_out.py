import pytest
from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.test import Client

from accounts.notices.models import Device
from games.people.moderation.suspension import reinstate, suspend
from tests.cast import fresh

NEW = {"password1": "a new secret", "password2": "a new secret"}


@pytest.fixture(autouse=True)
def _devices(pushes, ala, borys):
    phone = Client()
    phone.force_login(ala.user)
    for browser, name in ((ala, "laptop"), (phone, "phone"), (borys, "other")):
        browser.post("/notices/devices/add/", pushes.subscription(name))


def devices():
    return {address.rpartition("/")[2] for address in Device.objects.values_list("address", flat=True)}


def test_a_new_password_leaves_only_the_device_that_stays_signed_in_until_it_signs_out(ala):
    ala.post("/accounts/password/change/", {"oldpassword": "ten beats king", **NEW})
    assert devices() == {"laptop", "other"}
    ala.post("/accounts/logout/")
    assert devices() == {"other"}


def test_a_reset_leaves_none(ala):
    player = fresh(ala.user)
    key = f"{user_pk_to_url_str(player)}-{default_token_generator.make_token(player)}"
    ala.post(ala.get(f"/accounts/password/reset/key/{key}/").url, NEW)
    assert devices() == {"other"}


def test_a_password_that_the_operator_sets_leaves_none(ala):
    ala.user.save()
    assert len(devices()) == 3
    ala.user.set_password("a new secret")
    ala.user.save()
    assert devices() == {"other"}


def test_signing_out_of_the_admin_is_signing_out(ala):
    ala.user.is_staff = True
    ala.user.save(update_fields=["is_staff"])
    ala.post("/admin/logout/")
    assert devices() == {"phone", "other"}


def test_a_device_is_lost_to_whoever_signs_in_there_during_a_suspension(ala, borys):
    suspend(ala.user)
    ala.post("/accounts/login/", {"login": borys.user.username, "password": "ten beats king"})
    reinstate(ala.user)
    assert ala.session["_auth_user_id"] == str(borys.user.pk)
    assert devices() == {"phone", "other"}
