import pytest

from games.engine.reader import read_record
from games.engine.replay import replay
from games.people import statistics
from games.review.deals import table_deals
from games.table.models import Mover, Status
from games.table.storage.history import replay_log
from tests.cast import move, play_deals, post, table_of, text


@pytest.mark.parametrize("seat", [0, 1, 2])
def test_the_same_cards_at_the_same_score_from_any_seat(time, running, ala, seat):
    original = table_deals(running)[1].dealt
    table = table_of(ala.post(f"/tables/{running.id}/deals/2/again/", {"seat": seat, "level": "easy"}))
    match = table.load_match()
    assert (match.deal, match.standings) == (original.deal, original.standings)
    assert [one.bot for one in table.seats.all()] == ["" if n == seat else "easy" for n in range(3)]

    table = time.plays(table)
    assert (table.status, table.sheet.count()) == (Status.FINISHED, 1)
    assert replay_log(table)[0] == table.load_match()
    assert replay(read_record(text(ala.get(f"/tables/{table.id}/record.json")))).match == table.load_match()
    assert statistics.tally(ala.user, rated_only=False).matches == 0
    assert "A deal played again" in text(ala.get("/games/"))


def test_the_deal_in_play_cannot_be_played_again(running, ala):
    assert ala.post(f"/tables/{running.id}/deals/3/again/", {"seat": 1}).status_code == 404


def test_a_dealer_who_sits_out_has_nothing_to_play(time, ala):
    table = play_deals(table_of(ala.post("/play/", {"players": 4})), 1)
    assert "Choose a seat that has cards" in post(ala, table, "deals/1/again", seat=3)


@pytest.mark.parametrize("step", [0, 2, 12])
def test_a_decision_is_tried_again_from_that_very_position(time, running, ala, step):
    before = table_deals(running)[1].positions()
    step = next(later for later in range(step, len(before)) if len(before[later].legal()) > 1)
    original = before[step]
    table = table_of(ala.post(f"/tables/{running.id}/deals/2/again/", {"step": step, "level": "easy"}))
    assert (table.load_match().deal, table.load_match().standings) == (original.deal, original.standings)
    assert ala.seat(table).number == table.to_act == original.to_act
    assert not table.moves.filter(mover=Mover.PLAYER).exists()  # so an analysis does not judge them

    table = time.plays(table)
    assert replay(read_record(text(ala.get(f"/tables/{table.id}/record.json")))).match == table.load_match()
    form = {"seat": original.to_act, "level": "easy"}
    once_more = table_of(ala.post(f"/tables/{table.id}/deals/1/again/", form | {"once_more": 1}))
    assert once_more.load_match().deal == original.deal
    assert table_of(ala.post(f"/tables/{table.id}/deals/1/again/", form)).load_match().deal == before[0].deal


def test_a_try_that_is_still_untouched_is_returned_to_and_is_not_taken_for_a_match(running, ala):
    positions = table_deals(running)[1].positions()
    step = next(step for step in range(2, len(positions)) if len(positions[step].legal()) > 1)

    def try_again(level="easy"):
        return table_of(ala.post(f"/tables/{running.id}/deals/2/again/", {"step": step, "level": level}))

    table = try_again()
    assert "A deal played again" in text(ala.get("/games/"))
    assert "This deal so far" in text(ala.get(f"/tables/{table.id}/story/?since=0"))
    assert try_again() == table != try_again("medium")
    move(table)
    assert try_again() != table
    assert "Since you left" in text(ala.get(f"/tables/{table.id}/story/?since={table.version}"))


@pytest.mark.parametrize("step", ["", "-1", "99", "x"])
def test_a_step_that_the_deal_lacks_is_refused(running, ala, step):
    assert "Choose a decision" in post(ala, running, "deals/1/again", step=step)
