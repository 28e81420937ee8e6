import pytest
from django.test import Client

from accounts.models import User
from games.competitions.clubs import membership
from games.models import Club, ClubReport
from games.people.moderation.suspension import reinstate, suspend
from games.people.personal_data.erasure import erase
from tests.accounts.test_signing_up import PASSWORD
from tests.cast import fresh, text
from tests.clubs.founding import admins, at, found, said, to_member
from tests.house_rules.editing import filled, saved
from tests.notices.told import texts, titles


def test_an_invitation_survives_signing_up(ala):
    club, stranger = found(ala, name="<b>Aces</b>"), Client()
    page = text(stranger.get(club.invitation_path))
    assert "<b>Aces" not in page
    sign_up = f"/accounts/signup/?next={club.invitation_path}"
    assert sign_up in page
    form = {"username": "Ola", "email": "ola@example.org", "password1": PASSWORD, "password2": PASSWORD}
    assert stranger.post(sign_up, form).url == club.invitation_path
    assert "Welcome to the club" in said(stranger, club.invitation_path)
    assert stranger.get(club.invitation_path).url == at(club)


def test_a_new_link_ends_the_old_one_and_only_admins_see_it(ala, borys, cezary):
    club = found(ala, borys)
    ala.post(at(club, "new-link"))
    assert "no longer works" in said(cezary, club.invitation_path)
    assert not club.membership_of(cezary.user)
    assert fresh(club).invitation in text(ala.get(at(club, "members")))
    for page in (at(club), at(club, "members")):
        assert fresh(club).invitation not in text(borys.get(page))


def test_only_a_public_club_is_listed_and_open(ala, borys):
    hidden, listed = found(ala, name="Żółwie cichcem"), found(ala, name="Żółwie", private="")
    assert list(borys.get("/clubs/?q=żÓŁ").context["page"]) == [listed]
    assert "Żółwie" not in said(borys, at(hidden, "join"))
    borys.post(at(listed, "join"))
    assert [(club, club.size) for club in borys.get("/clubs/").context["own"]] == [(listed, 2)]


def test_a_removed_member_is_told_and_stays_out_until_let_back(ala, borys):
    club = found(ala, borys)
    to_member(ala, club, "remove", borys)
    assert (titles(borys), texts(borys)) == (["You were removed from a club"], ["Club: Thursday Aces."])
    assert "Only an admin can let you back" in said(borys, club.invitation_path)
    to_member(ala, club, "let-back", borys)
    assert titles(borys) == []
    assert "Welcome" in said(borys, club.invitation_path)


def test_an_admin_cannot_oust_one_who_has_served_longer(ala, borys, cezary):
    club = found(ala, borys, cezary)
    assert "somebody else an admin first" in to_member(ala, club, "dismiss", ala)
    to_member(ala, club, "appoint", borys)
    to_member(borys, club, "appoint", cezary)
    for command in ("remove", "dismiss"):
        assert "served longer" in to_member(borys, club, command, ala)
    assert "longest-serving" in said(borys, at(club, "close"))
    to_member(borys, club, "dismiss", cezary)
    assert titles(cezary) == ["You are no longer an admin of a club"]
    to_member(ala, club, "dismiss", ala)
    assert admins(club) == ["Борис"]


@pytest.mark.parametrize("how", ["leaves", "is suspended", "is deleted"])
def test_a_club_and_its_rules_outlive_the_founder(ala, borys, cezary, how):
    ours = saved(ala, target=600, end_zone_at=480)
    club = found(ala, borys, cezary, preset=ours.id)
    ours.delete()
    if how == "leaves":
        ala.post(at(club, "leave"))
    else:
        (suspend if how == "is suspended" else erase)(ala.user)
    assert (admins(club), titles(borys)) == (["Борис"], ["You are now an admin of a club"])
    assert "Ala" not in text(cezary.get(at(club, "members")))
    editor = at(club, "rules", "edit")
    borys.post(editor, filled(borys.get(editor)) | {"players": 4})
    borys.post(at(club, "settings"), filled(borys.get(at(club, "settings"))) | {"name": "Renamed"})
    club = fresh(club)
    assert (club.name, club.options["target"], club.options["players"]) == ("Renamed", 600, 4)
    assert texts(borys) == ["Club: Renamed."]


def test_a_club_of_suspended_members_gets_an_admin_when_one_is_back(ala, borys):
    club = found(ala, borys)
    suspend(borys.user)
    suspend(ala.user)
    reinstate(borys.user)
    assert admins(club) == ["Борис"]


def test_closing_tells_the_members_and_so_does_the_last_to_leave_close(ala, borys):
    club, lonely = found(ala, borys), found(ala, name="Alone")
    ala.post(at(club, "close"))
    ala.post(at(lonely, "leave"))
    assert (titles(ala), titles(borys)) == ([], ["A club of yours was closed"])
    assert list(Club.objects.values_list("closed", "name")) == [(True, "")] * 2
    assert {borys.get(path).status_code for path in (at(club), club.invitation_path)} == {404}


def test_a_double_click_starts_one_club(time, ala):
    assert found(ala) == found(ala)


def test_limits(time, ala, borys, cezary, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    monkeypatch.setattr(membership, "MOST_ADMINS", 1)
    club = found(ala, borys)
    assert "This club is full" in said(cezary, club.invitation_path)
    assert "all the admins" in to_member(ala, club, "appoint", borys)
    assert [ala.post("/clubs/new/", {"name": n}).status_code for n in range(5)] == [302] * 4 + [429]
    monkeypatch.setattr(membership, "MOST_CLUBS", 1)
    assert "leave one first" in said(borys, "/clubs/new/", name="Mine")
    assert "leave one first" in said(borys, Club.objects.get(name="1").invitation_path)


@pytest.mark.parametrize("name", ["", "\u200b \u202e", "x" * 41])
def test_a_name_must_be_seen_and_fit(ala, name):
    assert "name" in ala.post("/clubs/new/", {"name": name}).context["form"].errors


def test_a_reported_name_can_be_taken_away_and_the_club_closed(ala, borys, cezary, moderator):
    club = found(ala, borys, name="Rude", about="Ruder")
    to_member(ala, club, "appoint", borys)
    for details in ("The name", "The name", "And the rest"):
        cezary.post(club.invitation_path + "report/", {"details": details})
    report, page = ClubReport.objects.get(), "/admin/games/clubreport/"
    assert report.details == "The name\n\nAnd the rest"
    assert "Ala, Борис" in text(moderator.get(page))
    assert "Ruder" in text(moderator.get(f"{page}{report.pk}/change/"))
    moderator.post(page, {"action": "remove_names", "_selected_action": report.pk})
    assert titles(ala) == ["A moderator has removed your club's name and description"]
    for path in (at(club), "/clubs/", "/notices/"):
        assert "Rude" not in text(borys.get(path))
    moderator.post(page, {"action": "close_clubs", "_selected_action": report.pk})
    assert (fresh(club).closed, fresh(report).handled) == (True, True)
    User.objects.filter(pk=cezary.user.pk).update(is_staff=True)
    assert cezary.get(page).status_code == 403


def test_numbers_and_texts_that_no_page_sends_are_refused(ala):
    club, huge = found(ala), 10**30
    for part, commands in {
        "members": ("remove", "let-back", "appoint", "dismiss"),
        "results": ("strike",),
        "offers": ("accept",),
    }.items():
        assert {ala.post(at(club, part, huge, command)).status_code for command in commands} == {302}
    for page in ("standings", "daily"):
        assert ala.get(at(club, page), {"date": "\0"}).status_code == 404
        assert ala.get(at(club, page), {"date": "0001-01-01", "page": huge, "rules": "x"}).status_code == 200
    assert ala.get("/clubs/", {"q": "\0%"}).status_code == 200
