import json

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db.models import QuerySet
from django.test import Client

from accounts.models import Report, User
from accounts.personal_data import all_personal_rows
from games.models import ChatLine, Table
from games.people.personal_data import erasure
from games.table.models import Status
from games.table.socket.state import states
from games.tasks import clean_up
from ratings.leaderboards import boards
from ratings.models import Placing, Rating
from tests.accounts.test_signing_up import sign_up
from tests.cast import (
    Person,
    fresh,
    friends_match,
    open_table,
    play_deals,
    post,
    rated_match,
    table_of,
    text,
    won_by_resignation,
)
from tests.people.belongings import give_everything, relations_to

HANDLED_APART = {
    "games.Sprint.player": "cleared, which takes it off every list",
    "games.Challenge.by": "cleared, for the other entrants keep the challenge",
    "games.Membership.player": "deleted by leaving, which finds the club another admin",
    "games.ClubPlacing.player": "kept for the opponents",
    "games.ClubTable.opened_by": "cleared, for others may be waiting there",
    "games.ClubMatch.offered_by": "cleared, for the club keeps the result",
    "games.ClubReport.by": "cleared, for the moderators still need the report",
    "games.Friendship.player": "deleted with its other half and its notices",
    "games.FriendRequest.by": "deleted with its notice",
    "games.FriendRequest.to": "deleted with its notice",
    "games.Entry.player": "kept for the standings, once it has been seated",
    "games.Tournament.organiser": "cleared, for the entrants keep the tournament",
    "games.Seat.player": "kept for the opponents",
    "games.Table.host": "kept for the opponents",
    "ratings.Placing.player": "kept for the ledger",
    "ratings.Rating.player": "kept for the ledger",
    "accounts.Report.by": "kept for the moderators",
    "admin.LogEntry.user": "kept for the moderators",
    "accounts.Notice.by": "kept for the player who was told",
}
DELETED = [(rows.model, rows.owner) for rows in all_personal_rows() if rows.erase is QuerySet.delete]
DELETE = "/accounts/data/delete/"


@pytest.fixture
def zaneta(db):
    return Person("Żaneta")


def delete(person):
    person.post("/accounts/reauthenticate/", {"password": "ten beats king"})
    assert "has been deleted" in text(person.post(DELETE, {"sure": "on"}, follow=True))


def whole_database():
    return str([list(model._default_manager.values()) for model in apps.get_models()]).casefold()


def test_whatever_refers_to_a_player_is_deleted_or_kept_for_a_reason():
    deleted = {f"{model._meta.label}.{path}" for model, path in DELETED if "__" not in path}
    assert relations_to(User) == deleted | HANDLED_APART.keys()


def test_deleting_takes_the_password_and_a_tick(ala):
    assert ala.post(DELETE, {"sure": "on"}).url.startswith("/accounts/reauthenticate/")
    ala.post("/accounts/reauthenticate/", {"password": "wrong"})
    assert ala.get(DELETE).status_code == 302
    ala.post("/accounts/reauthenticate/", {"password": "ten beats king"})
    assert "cannot be undone" in text(ala.post(DELETE))
    assert not fresh(ala.user).is_deleted


def test_the_name_and_the_address_are_nowhere_and_are_free(zaneta, borys, cezary, moderator):
    table, email = won_by_resignation("duel-daily", zaneta, borys), zaneta.user.email
    give_everything(zaneta.user, borys.user, table)
    give_everything(borys.user, zaneta.user, table)
    said = f"ŻANETA, is {email} yours? Żanetka"
    line = ChatLine.objects.create(table=table, author=borys.user, spectator=False, text=said)
    Report.objects.create(by=borys.user, player=cezary.user, reason="cheating", details="With Żaneta.")
    handled = {"action": "mark_handled", "_selected_action": zaneta.user.reports.get().pk}
    moderator.post("/admin/accounts/report/", handled)
    address = zaneta.seat(table).address
    delete(zaneta)
    left = whole_database()
    assert [trace for trace in ("żaneta", "017baneta", email, address) if trace in left] == []
    for model, path in DELETED:
        assert not model.objects.filter(**{path: zaneta.user}).exists()
    assert fresh(line).text == "…, is … yours? Żanetka"
    assert "Playing with: Deleted player" in text(borys.get("/notices/"))
    assert borys.user.rule_sets.exists()
    Client().post(
        "/accounts/signup/",
        {"username": "Żaneta", "email": email, "password1": "nines again", "password2": "nines again"},
    )
    assert not User.objects.get(username="Żaneta", email=email).seats.exists()


def test_the_opponents_history_and_ratings_stay_whole(time, zaneta, borys, moderator):
    def ledger():
        rows = Placing.objects.values_list("player", "before", "after")
        return set(rows), set(Rating.objects.values_list("player", "value", "games"))

    table, _ = rated_match("duel", zaneta, borys)
    time.plays(table, until=lambda table: table.sheet.exists())
    post(borys, table, "resign")
    before, record = ledger(), borys.get(f"/tables/{table.id}/record.json").json()
    delete(zaneta)
    time.passes(hours=1)
    assert len(boards.all_time("duel")) == 1
    clean_up()
    call_command("rebuild_ratings")
    assert ledger() == before
    record["names"][zaneta.seat(table).number] = "Deleted player"
    assert borys.get(f"/tables/{table.id}/record.json").json() == record
    for page in ("/games/", "/players/Борис/", f"/tables/{table.id}/deals/1/"):
        shown = text(borys.get(page))
        assert "Deleted player" in shown
        assert "deleted~" not in shown
    for board in ("/leaderboard/?pool=duel", "/leaderboard/?pool=duel&period=month"):
        shown = text(Client().get(board))
        assert "Борис" in shown
        assert "Deleted" not in shown
    assert "deleted~" not in text(moderator.get("/admin/accounts/user/"))
    assert borys.get(f"/players/{fresh(zaneta.user).username}/").status_code == 404
    table = fresh(table)
    view = json.loads(states(table, list(table.seats.all()), table.load_match())["spectator"])["view"]
    assert ("deleted", "Deleted player") in [(player["kind"], player["name"]) for player in view["players"]]


def test_running_matches_are_forfeited_and_every_session_ends(zaneta, borys):
    elsewhere = Client()
    elsewhere.force_login(zaneta.user)
    waiting, (table, _) = open_table(zaneta, pace="none"), rated_match("duel", zaneta, borys)
    delete(zaneta)
    assert (fresh(waiting).status, fresh(table).status) == (Status.CANCELLED, Status.FINISHED)
    assert borys.seat(table).place == 1
    assert elsewhere.get("/accounts/preferences/").status_code == 302


def test_games_against_bots_go_in_the_next_clean_up(time, zaneta, borys):
    zaneta.post("/play/")
    kept = {table_of(borys.post("/play/")), friends_match(zaneta, borys, pace="none")}
    delete(zaneta)
    time.passes(hours=1)
    clean_up()
    assert set(Table.objects.all()) == kept
    assert fresh(zaneta.user).review_at is None


def test_the_clean_up_finishes_a_deletion_that_was_cut_short(time, monkeypatch, zaneta):
    with monkeypatch.context() as patch:
        patch.setattr(erasure, "suspend", lambda player: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            erasure.erase(zaneta.user)
    time.passes(hours=1)
    clean_up()
    assert "żaneta" not in whole_database()


def test_a_guest_erases_themselves(client, ala):
    table = open_table(ala, players=2, pace="none")
    post(client, table, "sit", nickname="Gościówa")
    post(ala, table, "start")
    assert "forfeit: 1" in text(client.get(DELETE))
    client.post(DELETE, {"sure": "on"})
    assert "gościówa" not in whole_database()
    assert "Deleted player" in text(ala.get("/games/"))
    assert table.id not in text(client.get("/games/"))


def test_the_name_that_an_account_had_as_a_guest_goes_too(client, ala):
    table = open_table(ala, players=2, pace="none")
    post(client, table, "sit", nickname="Gościówa")
    post(ala, table, "start")
    post(client, table, "resign")
    sign_up("Nowa", client=client)
    assert "gościówa" in whole_database()
    with pytest.raises(CommandError, match="--yes"):
        call_command("delete_player", "Nowa")
    call_command("delete_player", "Nowa", "--yes")
    assert "gościówa" not in whole_database()


def test_an_upload_that_has_been_looked_at_forgets_the_name(time, zaneta, borys):
    table = play_deals(friends_match(zaneta, borys), 1)
    page = borys.post("/records/", {"text": text(borys.get(f"/tables/{table.id}/record.json"))}).url
    assert "Żaneta" in text(borys.get(page))
    delete(zaneta)
    assert "Żaneta" not in text(borys.get(page))


def test_the_name_goes_whichever_apostrophe_it_was_typed_with(borys):
    maryana = Person("Мар’яна")
    table = friends_match(maryana, borys)
    line = ChatLine.objects.create(table=table, author=borys.user, spectator=False, text="Мар'яна, марʼяна!")
    delete(maryana)
    assert fresh(line).text == "…, …!"
