"""What handlers hear of a change, and what `save` notices."""

import pytest

from games.table import events
from games.table.actions import moves, unrated_actions
from games.table.change import changing
from tests.cast import do, fresh, friends_match, move, open_table, post, table_of

HEARD = []


def listen(change, event):
    assert fresh(change.table).version == change.table.version  # the rows are written by now
    HEARD.append(event)


@pytest.fixture
def heard(settings):
    """Gives the names of the events since it was last asked."""
    settings.TABLE_EVENT_HANDLERS = [*settings.TABLE_EVENT_HANDLERS, f"{__name__}.listen"]
    HEARD.clear()

    def names():
        found = [type(event).__name__ for event in HEARD]
        HEARD.clear()
        return found

    return names


def test_a_listed_handler_hears_a_match_from_the_invitation_to_the_end(time, ala, borys, heard):
    table = table_of(ala.post("/players/Борис/challenge/", {"preset": "polish", "pace": "days"}))
    assert heard() == ["Invited", "NewVersion"]
    post(borys, table, "sit")
    assert heard() == ["InvitationEnded", "MatchStarted", "TurnPassed", "NewVersion"]
    move(table)
    assert heard() == ["TurnPassed", "NewVersion"]
    do(table, moves.seen, ala, 1)
    assert heard() == ["Seen"]
    time.passes(hours=60)
    assert heard() == ["TimeRunningOut"]
    post(ala, table, "resign")
    assert heard() == ["TurnPassed", "SeatHandedOver", "Forfeited", "MatchEnded", "NewVersion"]


def test_what_changes_nothing_is_not_told(time, ala, borys, heard):
    table = friends_match(ala, borys)
    heard()
    do(table, unrated_actions.pause, ala)
    assert heard() == ["TurnPassed", "Paused", "NewVersion"]
    do(table, unrated_actions.pause, ala)
    do(table, moves.take_seat_back, ala)
    assert heard() == []


def test_a_new_version_names_the_player_who_has_just_left(time, ala, borys, heard):
    table = open_table(ala)
    post(borys, table, "sit")
    post(borys, table, "leave")
    assert HEARD[-1] == events.NewVersion({ala.user.pk, borys.user.pk})


def test_json_that_is_edited_in_place_is_saved(time, ala):
    table = open_table(ala)
    with changing(table.id) as change:
        change.table.rules["marriage_values"]["S"] = 50
        change.seats[0].orders["lead"] = "play AH"
    saved = fresh(table)
    assert (saved.rules["marriage_values"]["S"], saved.version) == (50, table.version + 1)
    assert ala.seat(table).orders == {"lead": "play AH"}


def test_an_invitation_that_a_busy_player_accepts_stands_as_it_was(time, ala, borys, cezary, heard):
    table = table_of(ala.post("/players/Борис/challenge/", {"preset": "polish", "pace": "live"}))
    friends_match(borys, cezary)
    heard()
    post(borys, table, "sit")
    assert (heard(), borys.seat(table).invited) == (["NewVersion"], True)
