from accounts.models import Report
from games.table.models import Status
from ratings.models import Result
from tests.cast import Person, fresh, open_table, post, rated_match, text, won_by_resignation


def act(moderator, page, action, row):
    return moderator.post(f"/admin/{page}/", {"action": action, "_selected_action": row.pk}, follow=True)


def test_a_report_reaches_the_moderators_as_text(ala, borys, moderator):
    assert "required" in text(ala.post("/players/Борис/report/", {"details": "No reason given"}))
    ala.post("/players/Борис/report/", {"reason": "cheating", "details": "<b>two tabs</b>"})
    assert "&lt;b&gt;two tabs" in text(moderator.get("/admin/accounts/report/"))
    act(moderator, "accounts/report", "suspend_reported", Report.objects.get())
    assert Report.objects.get().handled
    assert not fresh(borys.user).is_active


def test_a_block_hides_tables_and_bars_seats_until_it_is_lifted(ala, borys):
    table = open_table(ala, public="on")
    ala.post("/players/Борис/block/")
    assert table.id not in text(borys.get("/lobby/"))
    assert "You cannot join" in post(borys, table, "sit")
    assert "Борис" in text(ala.get("/accounts/preferences/"))
    ala.post("/players/Борис/unblock/")
    assert table.id in text(borys.get("/lobby/"))


def test_a_suspended_player_is_out_of_everything(ala, borys, moderator):
    table, _ = rated_match("duel-daily", ala, borys)
    waiting = open_table(borys)
    borys.post("/queue/", {"pool": "short-daily"})
    act(moderator, "accounts/user", "suspend", borys.user)
    assert (ala.seat(table).place, fresh(waiting).status) == (1, Status.CANCELLED)
    assert not borys.user.tickets.exists()
    assert "Борис" not in text(ala.get("/leaderboard/"))
    assert borys.post("/queue/", {"pool": "duel"}).url.startswith("/accounts/login/")
    act(moderator, "accounts/user", "reinstate", borys.user)
    assert "Борис" in text(ala.get("/leaderboard/"))


def test_a_flagged_match_is_found_and_voided(ala, borys, moderator):
    fair = won_by_resignation("duel", ala, borys)
    flagged = won_by_resignation("duel", *(Person(name, "198.51.100.7") for name in ("Mama", "Tata")))
    found = text(moderator.get("/admin/games/table/?shared_address__exact=1"))
    assert (flagged.id in found, fair.id in found) == (True, False)
    act(moderator, "games/table", "void", flagged)
    assert ala.get("/players/Mama/ratings.json").json() == {}
    act(moderator, "ratings/result", "restore", Result.objects.get(match=flagged.id))
    assert ala.get("/players/Mama/ratings.json").json()["duel"]["rating"] == 1530


def test_a_moderator_sees_no_cards(ala, borys, moderator):
    table, _ = rated_match("duel", ala, borys)
    page = text(moderator.get(f"/admin/games/table/{table.id}/change/"))
    assert table.secret not in page
    assert "hands" not in page
    assert moderator.get("/admin/games/table/?secret__startswith=a").status_code == 400


def test_a_moderator_cannot_raise_their_own_rights(moderator):
    path = f"/admin/accounts/user/{moderator.user.pk}/change/"
    assert "Moderator" in text(moderator.get(path))
    moderator.post(path, {"is_superuser": "on", "is_staff": "on"})
    assert not fresh(moderator.user).is_superuser


def test_a_player_is_kept_out_of_the_admin(ala):
    assert ala.get("/admin/accounts/report/", follow=True).status_code == 403
