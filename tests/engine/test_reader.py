import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.document import MAX_BYTES
from games.engine.errors import RecordError
from games.engine.match import Match
from games.engine.options import PRESETS
from games.engine.reader import read_record
from games.engine.record import write_record
from games.engine.replay import replay
from games.engine.sheet import score_sheet
from games.engine.shuffle import commitment
from tests.engine.chance import seeded
from tests.engine.positions import CARDS, deal, made, record

HASH = commitment("secret")
GOOD = record(made.classic(), names=["Żaneta", "Олена", "Bo"])
OPENING = '{"format": "thousand-record/1", "deals": []'


def fault(data):
    with pytest.raises(RecordError) as caught:
        read_record(data)
    return str(caught.value)


def test_a_record_with_no_deals_yet():
    assert replay(read_record(OPENING + "}")).match == Match.begin(PRESETS["classic"])


def test_a_bare_preset_name():
    assert read_record(json.dumps(record(rules="polish"))).start.rules == PRESETS["polish"]


@pytest.mark.parametrize(
    ("encoding", "mark"),
    [("utf-8", ""), *((name, "\ufeff") for name in ("utf-8", "utf-16-le", "utf-16-be")), ("utf-16-le", "")],
)
def test_files_as_windows_saves_them(encoding, mark):
    text = mark + json.dumps(GOOD, indent=2, ensure_ascii=False).replace("\n", "\r\n") + "\r\n"
    assert read_record(text.encode(encoding)) == read_record(text) == read_record(json.dumps(GOOD))


def test_a_code_page_spoils_only_the_names():
    read = read_record(
        json.dumps(record(deal(), names=["Żaneta", "B", "C"]), ensure_ascii=False).encode("cp1250")
    )
    assert (len(read.deals), read.names[0]) == (1, "\ufffdaneta")


def test_loose_notation_is_written_back_clean():
    loose = deal(CARDS.lower().replace("th", " 10♥\ufe0f "), "BID   100")
    written = write_record(read_record(json.dumps(record(loose))))["deals"][0]
    assert (written["hands"][0], written["actions"]) == ("AH TH KH QH AS 9S 9C", ["bid 100"])


@pytest.mark.parametrize(
    "extra",
    [
        '"date": "today"',
        '"a": 1, "a": {"b": 1, "b": 2}',
        f'"id": {"9" * 5000}',
        '"names": ["A"]',
        '"names": 7',
    ],
    ids=lambda extra: extra[:20],
)
def test_unknown_keys_are_ignored(extra):
    assert read_record(f"{OPENING}, {extra}}}") == read_record(OPENING + "}")


@pytest.mark.parametrize(
    "start",
    [{"scores": [-5000, 880, 3]}, {"dealer": 0}, {"scores": [880, 0, 0], "barrel_tries": [2, 0, 0]}],
)
def test_each_key_of_start_is_optional(start):
    written = write_record(read_record(json.dumps(record(start=start))))["start"]
    zeros = {key: [0, 0, 0] for key in ("scores", "bolts", "barrel_tries", "bombs")}
    assert written == {"dealer": 2} | zeros | start


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"format": "thousand-record/2"}, "format: must be 'thousand-record/1', not 'thousand-record/2'"),
        ({"rules": []}, "rules: must be a preset's name or an object, not a list"),
        ({"rules": "german"}, "rules: preset must be one of"),
        ({"rules": {"must_beet": True}}, "rules: unknown option 'must_beet'; did you mean 'must_beat'?"),
        ({"rules": {"players": True}}, "rules: players must be one of 2, 3, 4, not true"),
        ({"rules": {"marriage_values": 1}}, "rules.marriage_values: must be an object, not 1"),
        ({"start": None}, "start: must be an object, not null"),
        ({"start": {"score": []}}, "start: unknown key 'score'; did you mean 'scores'?"),
        ({"start": {"x": 1}}, "start: unknown key 'x'; the keys are dealer, scores,"),
        ({"start": {"dealer": 3}}, "start.dealer: must be a seat from 0 to 2, not 3"),
        ({"start": {"dealer": -1}}, "start.dealer: must be a seat from 0 to 2, not -1"),
        ({"start": {"dealer": True}}, "start.dealer: must be a seat from 0 to 2, not true"),
        ({"start": {"scores": "000"}}, "start.scores: must be a list, not '000'"),
        ({"start": {"scores": [0, 0]}}, "start.scores: must have 3 entries, one a seat, not 2"),
        ({"start": {"scores": [0, 1.0, 0]}}, "start.scores, seat 1: must be a whole number, not 1.0"),
        (
            {"start": {"scores": [0, float("nan"), 0]}},
            "start.scores, seat 1: must be a whole number, not NaN",
        ),
        (
            {"start": {"scores": [-(10**30), 0, 0]}},
            "start.scores, seat 0: must be a whole number of up to 15",
        ),
        ({"start": {"scores": [0, 0, 885]}}, "start.scores, seat 2: 885 is above the barrel (880)"),
        ({"start": {"bolts": [False, 0, 0]}}, "start.bolts, seat 0: must be a whole number, not false"),
        ({"start": {"bolts": [3, 0, 0]}}, "start.bolts, seat 0: must be under 3"),
        ({"start": {"bombs": [0, -1, 0]}}, "start.bombs, seat 1: a count cannot be negative"),
        (
            {"start": {"barrel_tries": [1, 0, 0]}},
            "start.barrel_tries, seat 0: tries are spent by a seat that",
        ),
        (
            {"start": {"scores": [880, 0, 0], "barrel_tries": [3, 0, 0]}},
            "start.barrel_tries, seat 0: must be under 3",
        ),
        ({"deals": {}}, "deals: must be a list, not an object"),
        ({"deals": [deal(), 7]}, "deal 2: must be an object, not 7"),
        ({"deals": [{"hands": []}]}, "deal 1: the key 'talons' is missing"),
        ({"deals": [deal() | {"action": []}]}, "deal 1: unknown key 'action'; did you mean 'actions'?"),
        ({"deals": [deal() | {"hands": "AH"}]}, "deal 1, hands: must be a list"),
        (
            {"deals": [deal() | {"hands": ["", ["AH"]]}]},
            "deal 1, hand of seat 1: must be a string, not a list",
        ),
        ({"deals": [deal() | {"talons": ["8H"]}]}, "deal 1, talon 1: '8H' is not a card"),
        ({"deals": [deal() | {"actions": "pass"}]}, "deal 1, actions: must be a list"),
        ({"deals": [deal() | {"actions": ["pass", None]}]}, "deal 1, action 2: must be a string, not null"),
        ({"deals": [deal(CARDS, "fold")]}, "deal 1, action 1: 'fold' is not an action"),
        ({"deals": [deal(CARDS, "play \ud83d")]}, "deal 1, action 1: '\\ud83d' is not a card"),
        ({"forfeits": 1}, "forfeits: must be a list, not 1"),
        ({"forfeits": [0, 3]}, "forfeits, entry 2: must be a seat from 0 to 2, not 3"),
        ({"forfeits": [True]}, "forfeits, entry 1: must be a seat from 0 to 2, not true"),
        ({"forfeits": [1, 1]}, "forfeits, entry 2: seat 1 is listed twice"),
        ({"stopped": 1}, "stopped: must be true or false, not 1"),
        ({"shuffle": HASH}, "shuffle: must be an object"),
        ({"shuffle": {"secret": "secret"}}, "shuffle: the key 'commitment' is missing"),
        ({"shuffle": {"commitment": "abc"}}, "shuffle.commitment: must be a SHA-256 hash"),
        ({"shuffle": {"commitment": HASH, "secrets": ""}}, "shuffle: unknown key 'secrets'"),
        ({"shuffle": {"commitment": HASH, "secret": 5}}, "shuffle.secret: must be a string, not 5"),
        ({"shuffle": {"commitment": HASH, "secret": ""}}, "shuffle.secret: must be Unicode text"),
        ({"shuffle": {"commitment": HASH, "secret": "\udc00"}}, "shuffle.secret: must be Unicode text"),
    ],
)
def test_a_wrong_value_is_named_with_its_place(keys, message):
    assert fault(json.dumps(record() | keys)).startswith(message)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b"", "the record is empty"),
        ("\ufeff \r\n", "the record is empty"),
        ("[]", "the record: must be a JSON object, not a list"),
        ("NaN", "the record: must be a JSON object, not NaN"),
        ('{"deals": []}', "the record: the key 'format' is missing"),
        ('{"format": "thousand-record/1", "deal": []}', "the record: the key 'deals' is missing"),
        ('{\n  "format": "thou', "line 2, column 13: cannot be read as JSON: unterminated string"),
        (OPENING + "} x", "line 1, column 46: cannot be read as JSON: extra data"),
        (b"\x89PNG\r\n\x1a\n\x00", "line 1, column 1: cannot be read as JSON"),
        (b"\xff\xfe{", "line 1, column 1: cannot be read as JSON"),
        ("[" * 500_000, "line 1, column 101: cannot be read as JSON: brackets are nested too deeply"),
        ('{"[":' * 100_000, "line 1, column 501: cannot be read as JSON: brackets are nested too deeply"),
        (OPENING + ', "deals": []}', "the record: the key 'deals' is given twice"),
        (OPENING + ', "rules": {"bolt": "none", "bolt": "none"}}', "rules: the key 'bolt' is given twice"),
        (OPENING + ', "rules": {"marriage_values": {"H": 1, "H": 2}}}', "rules.marriage_values: the key 'H'"),
        (OPENING + ', "start": {"dealer": 0, "dealer": 1}}', "start: the key 'dealer' is given twice"),
        (OPENING + f', "rules": {{"target": {"9" * 5000}}}}}', "rules: target must be a whole number from"),
        (OPENING + ', "start": {"dealer": 1e999}}', "start.dealer: must be a seat from 0 to 2, not Infinity"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_what_is_wrong_with_the_json_itself(text, message):
    assert fault(text).startswith(message)


def test_the_size_limit_is_in_bytes():
    full = (OPENING + "}").ljust(MAX_BYTES)
    assert read_record(full).deals == ()
    oversized = [full + " ", full.encode() + b" ", full[:-1] + "ż"]
    assert {fault(data) for data in oversized} == {"the record is larger than 1 MiB"}


def places_in(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(min(len(value), 4)):
            yield value, key
            yield from places_in(value[key])


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("AH9 bid10\ud800\x1b♥"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text("HDCS", max_size=1), inner),
    max_leaves=4,
)


@seeded(15)
@given(JUNK)
def test_junk_in_any_place_gives_a_sheet_or_one_printable_line(junk):
    whole = GOOD | {"start": {"dealer": 2, "bolts": [1, 0, 0]}, "forfeits": [1], "stopped": True}
    data = write_record(read_record(json.dumps(whole | {"shuffle": {"commitment": HASH}})))
    for holder, key in list(places_in(data)):
        kept, holder[key] = holder[key], junk
        try:
            text = score_sheet(replay(read_record(json.dumps(data)))).replace("\n", "")
        except RecordError as error:
            text = str(error)
        assert text.isprintable()
        assert re.match(r"Thousand for|format|rules|start|deal|forfeits|stopped|shuffle", text)
        holder[key] = kept
