import json
from pathlib import Path

import pytest

from games.engine.errors import RecordError
from games.engine.position import position
from tests.engine.positions import replayed

CASES = json.loads(Path(__file__).with_name("rule-cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_case(case):
    expected = dict(case["expect"])
    if expected.get("error"):
        with pytest.raises(RecordError, match=r"^deal 1, action \d+: seat \d"):
            replayed(case["record"])
        return
    reached = position(replayed(case["record"]).match)
    if "legal" in expected:
        assert sorted(reached["legal"]) == sorted(expected.pop("legal"))
    assert {key: reached[key] for key in expected} == expected
