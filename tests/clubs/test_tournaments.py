import pytest
from django.test import Client

from accounts.notices.models import Delivery
from games.competitions.tournaments.running import rounds
from games.models import Table, Tournament
from games.people.moderation.suspension import suspend
from games.people.personal_data.erasure import erase
from tests.cast import Person, fresh, play_deals, text
from tests.clubs.founding import at, found, said, shown, to_member
from tests.house_rules.editing import filled, saved
from tests.notices.told import titles

PAGES = ("", "part/", "tv/", "rules/", "standings.json", "standings.csv")


def organised(admin, club, *entrants, **choices):
    terms = {"name": "Winter cup", "preset": "club", "players": 2, "pace": "days", "rounds": 1, "deals": 1}
    path = admin.post(at(club, "tournaments", "new"), terms | {"public": "on"} | choices).url
    for entrant in entrants:
        entrant.post(f"{path}join/")
    return Tournament.objects.get(pk=path.split("/")[2]), path


def test_members_are_told_and_only_they_enter(ala, borys, cezary):
    blocker = Person("Blocker")
    blocker.post("/players/Ala/block/")
    club = found(ala, borys, blocker, private="", preset=saved(ala, target=600, end_zone_at=480).id)
    cup, path = organised(ala, club, borys)
    assert (titles(borys), titles(blocker), titles(ala)) == (["Your club has a new tournament"], [], [])
    assert Delivery.objects.get().notice.url == path
    assert "for the members of its club" in said(cezary, f"{path}join/")
    assert (cup.options["target"], cup.entries.get().player) == (600, borys.user)
    assert path in text(cezary.get(at(club)))
    assert path not in text(cezary.get("/tournaments/"))


def test_a_private_clubs_tournament_is_closed_to_outsiders_even_once_the_club_is(ala, borys, cezary):
    def seen_by(person):
        return [page for page in PAGES if person.get(path + page).status_code == 200]

    club = found(ala, borys, private="")
    _, path = organised(ala, club, borys)
    assert seen_by(Client()) == list(PAGES)
    ala.post(at(club, "settings"), filled(ala.get(at(club, "settings"))) | {"private": "on"})
    for _ in range(2):
        assert (seen_by(Client()), seen_by(cezary), seen_by(borys)) == ([], [], list(PAGES))
        assert cezary.post(f"{path}join/").status_code == 404
        ala.post(at(club, "close"))
    assert Client().get(path).url == f"/accounts/login/?next={path}"


def test_whoever_goes_is_withdrawn_and_an_admin_takes_their_tournament_over(ala, borys, cezary):
    club = found(ala, borys, cezary)
    cup, path = organised(ala, club, cezary)
    to_member(ala, club, "remove", cezary)
    ala.post(at(club, "leave"))
    assert (fresh(cup).organiser, cup.entries.count()) == (borys.user, 0)
    assert cezary.get(f"{path}standings.json").status_code == 404


@pytest.mark.parametrize(("duplicate", "counted"), [("", 2), ("on", 0)])
def test_its_matches_count_unless_they_are_duplicate(time, ala, borys, cezary, duplicate, counted):
    club = found(ala, borys, cezary)
    _, path = organised(ala, club, borys, cezary, duplicate=duplicate)
    ala.post(f"{path}start/")
    time.passes(seconds=1)
    assert play_deals(Table.objects.get(), 1).status == "finished"
    assert len(shown(ala, club)) == counted


@pytest.mark.parametrize("goes", [suspend, erase])
def test_admins_run_a_tournament_only_once_its_organiser_is_gone(time, ala, borys, cezary, goes):
    club = found(ala, borys, cezary)
    to_member(ala, club, "appoint", borys)
    cup, path = organised(ala, club, borys, cezary)
    assert "Only the organiser" in said(borys, f"{path}start/")
    goes(ala.user)
    rounds.tend()
    assert "Only the organiser" in said(cezary, f"{path}start/")
    assert f"{path}start/" in text(borys.get(path))
    for command, status in (("start", "playing"), ("cancel", "cancelled")):
        borys.post(f"{path}{command}/")
        assert fresh(cup).status == status
