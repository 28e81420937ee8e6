import pytest

from games.engine.match import Match
from games.engine.plain import from_plain, to_plain
from games.engine.scoring import ResultReason
from games.engine.settlement import ChangeReason
from tests.engine.positions import made
from tests.engine.rare import CASES, reasons

EVERY_REASON = {*ResultReason, *ChangeReason}


@pytest.mark.parametrize(("match", "seat", "told"), CASES, ids=[told for *_, told in CASES])
def test_each_step_gives_its_reason(match, seat, told):
    assert reasons(match.last_result.entries[seat]) == told.split()


def test_the_cases_reach_every_reason():
    assert {reason for *_, told in CASES for reason in told.split()} == EVERY_REASON


def test_no_two_reasons_share_a_name():
    assert len(EVERY_REASON) == len(ResultReason) + len(ChangeReason)


def test_a_snapshot_without_reasons_loads_and_equals_its_replay():
    snapshot = to_plain(made())
    for entry in snapshot["last_result"]["entries"]:
        del entry["result_reasons"], entry["change_reasons"]
    assert from_plain(Match, snapshot) == made()
