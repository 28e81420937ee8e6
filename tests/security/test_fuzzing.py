"""Only our own errors come out of the readers. The counts show that the inputs reach every stage."""

import json

import pytest

from tests.security import fuzzing
from tests.security.test_messages import EXPECTED


def test_the_record_reader():
    outcomes = fuzzing.run(fuzzing.fuzz_record, range(1000))
    assert min(outcomes[stage] for stage in ("unreadable", "illegal", "accepted")) > 50


def test_the_message_reader():
    outcomes = fuzzing.run(fuzzing.fuzz_message, range(5000))
    assert min(outcomes[stage] for stage in ("too_large", "malformed", "no action", "accepted")) > 5


def test_the_samples_are_real_and_cover_every_message():
    assert {fuzzing.fuzz_record(json.dumps(one)) for one in fuzzing.real_records()} == {"accepted"}
    assert {fuzzing.fuzz_message(json.dumps(one).encode()) for one in fuzzing.MESSAGES} == {"accepted"}
    assert {message["type"] for message in fuzzing.MESSAGES} == EXPECTED.keys()


def test_a_planted_fault_is_found(monkeypatch):
    monkeypatch.setattr("games.engine.actions._number", int)
    with pytest.raises(ValueError, match="fuzz_record, seed"):
        fuzzing.run(fuzzing.fuzz_record, range(1000))
