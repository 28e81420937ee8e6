import json
import re

import pytest

from accounts.models import User
from accounts.personal_data import ACCOUNT, fields_of
from accounts.profile import avatars
from games.people.personal_data.erasure import erase
from games.table.socket.state import states
from games.table.storage import sql
from tests.cast import friends_match, table_of, text
from tests.people.test_guests import sign_in

pytestmark = pytest.mark.django_db
PAGE = "/accounts/avatar/"


def faces(table):
    table, seats, _ = sql.read(table.id, lock=False)
    view = json.loads(states(table, seats, table.load_match())["spectator"])["view"]
    return [player["avatar"] for player in view["players"]]


def test_a_player_is_a_beast_until_they_pick_and_each_bot_is_its_bird(client):
    table = table_of(client.post("/play/"))
    assert faces(table)[0] in avatars.BEASTS
    back = table.get_absolute_url()
    assert client.post(PAGE, {"avatar": "granny", "next": back}).url == back
    assert faces(table) == ["granny", "owl", "stork"]
    assert re.findall(r'value="(\w+)"[^>]*aria-pressed="true"', text(client.get(PAGE))) == ["granny"]


@pytest.mark.parametrize("avatar", ["owl", "nobody", "", "<b>"])
def test_only_a_face_of_the_set_is_taken(client, avatar):
    assert client.post(PAGE, {"avatar": avatar}).status_code == 400
    assert not User.objects.exists()


@pytest.mark.parametrize("back", ["https://example.org/", "//example.org/", "lobby", ""])
def test_picking_leads_nowhere_but_to_our_pages(client, back):
    assert client.post(PAGE, {"avatar": "fox", "next": back}).url == PAGE


@pytest.mark.parametrize(("own", "kept"), [("", "bride"), ("king", "king")])
def test_a_guest_brings_their_face_to_an_account_that_has_none(client, ala, own, kept):
    User.objects.update(avatar=own)
    client.post(PAGE, {"avatar": "bride"})
    sign_in(client)
    assert list(User.objects.order_by("pk").values_list("avatar", flat=True)) == [kept, ""]


def test_a_face_is_exported_and_erased(ala, borys):
    table = friends_match(ala, borys)
    ala.post(PAGE, {"avatar": "bride"})
    player = User.objects.get(pk=ala.user.pk)
    assert fields_of(player, ACCOUNT)["avatar"] == "bride"
    erase(player)
    assert User.objects.get(pk=player.pk).avatar == ""
    assert faces(table)[ala.seat(table).number] == "nobody"
