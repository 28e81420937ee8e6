import json
from importlib import import_module

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import User
from accounts.signin.adapter import AccountAdapter
from games.table.socket.state import states
from tests.accounts.test_signing_up import PASSWORD, sign_up
from tests.cast import Person, fresh, open_table, post, text

pytestmark = pytest.mark.django_db
MIXED = "M\N{CYRILLIC SMALL LETTER A}rta"


def signed_in_as(login, password=PASSWORD):
    client = Client()
    client.post("/accounts/login/", {"login": login, "password": password})
    return User.objects.filter(pk=client.session.get("_auth_user_id")).first()


@pytest.mark.parametrize(
    ("taken", "tried"),
    [
        ("Marta", MIXED),
        ("marta", "\N{CYRILLIC CAPITAL LETTER EM}ARTA"),
        ("Marta", "rnarta"),
        ("Marta", "Mar\N{HANGUL FILLER}ta"),
        ("Paul", "PauI"),
        ("Ola", "0la"),
        ("Ivan", "\N{CYRILLIC SMALL LETTER BYELORUSSIAN-UKRAINIAN I}van"),
        ("Вова", "\N{LATIN CAPITAL LETTER B}ова"),
        ("Игорь", "ИГ\N{LATIN CAPITAL LETTER O}РЬ"),
        ("Зоя", "3оя"),
        ("Артём", "Арт\N{LATIN SMALL LETTER E WITH DIAERESIS}м"),
        ("Саша", "\N{LATIN CAPITAL LETTER C}аша"),
        ("Кос", "Koc"),
    ],
)
def test_names_that_read_the_same_are_one_name(taken, tried, client):
    owner = Person(taken).user
    assert f"reads the same as {taken}" in text(sign_up(tried))
    assert signed_in_as(tried) == owner
    assert client.get(f"/players/{tried}/").context["player"] == owner


@pytest.mark.parametrize(
    "pair",
    ["Ilya Liya", "Marta Марта", "Łukasz Lukasz", "Żaneta Zaneta", "Нина Hina", "Їжак Іжак"],
)
def test_names_that_read_differently_are_two(pair):
    taken, tried = pair.split()
    Person(taken)
    assert sign_up(tried).status_code == 302


@pytest.mark.parametrize(
    "typed", ["Мар'яна", "марʼяна", "Мар`яна", "Мар‘яна", "Мар´яна", " \u200eМар’яна\u200b "]
)
def test_any_keyboards_apostrophe_signs_in(typed):
    owner = Person("Мар’яна").user
    assert signed_in_as(typed) == owner


def test_another_spelling_gives_no_more_guesses_at_a_password():
    Person("Marta")
    for _ in range(10):
        signed_in_as("Marta", "a guess")
    assert Client().post("/accounts/login/", {"login": MIXED, "password": PASSWORD}).status_code == 429


def test_old_accounts_that_read_the_same_keep_working(client):
    elder, younger = Person("Marta").user, Person(MIXED).user
    User.objects.update(look_as_written="", look_in_lower_case="")
    import_module("accounts.migrations.0004_look_alike_names").fill(apps, None)
    for player in (elder, younger):
        assert signed_in_as(player.username.upper()) == player
        assert client.get(player.get_absolute_url()).context["player"] == player
    assert signed_in_as("rnarta") == elder
    call_command("delete_player", "Marta", "--yes")
    assert not fresh(younger).is_deleted
    assert "reads the same" in text(sign_up("Marta"))


def test_a_command_does_not_act_on_a_look_alike():
    Person("Marta")
    with pytest.raises(CommandError, match="'Marta' reads the same"):
        call_command("delete_player", MIXED, "--yes")


def test_of_two_look_alikes_who_sign_up_at_once_one_is_refused(monkeypatch):
    def overtaken(adapter, request):
        Person("Marta")
        return User()

    monkeypatch.setattr(AccountAdapter, "new_user", overtaken)
    assert "reads the same" in text(sign_up(MIXED))


def test_a_guest_cannot_pass_for_an_account(client, ala, borys):
    table = open_table(borys, players=2, pace="none")
    post(client, table, "sit", nickname="Ala")
    assert "<bdi>Ala (guest)</bdi>" in text(borys.get(table.get_absolute_url()))
    post(borys, table, "start")
    assert "Ala (guest)" in text(borys.get("/games/"))
    assert borys.get(f"/tables/{table.id}/record.json").json()["names"] == ["Борис", "Ala (guest)"]
    table = fresh(table)
    view = json.loads(states(table, list(table.seats.all()), table.load_match())["spectator"])["view"]
    assert (view["players"][1]["kind"], view["players"][1]["name"]) == ("guest", "Ala")
