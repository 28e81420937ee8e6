import json
import os
import subprocess

import pytest

from tests.engine.positions import WON, deal, made, record
from tests.servers import THOUSAND

GOOD = json.dumps(record(made.classic(160)))
BAD = json.dumps(record(deal(actions=f"{WON}, contract 100, give 9S 9C, play AH, play AC")))


@pytest.fixture
def replay(tmp_path):
    def run(content, *flags):
        (file := tmp_path / "record.json").write_bytes(content)
        env = os.environ | {"THOUSAND_DATA_DIR": str(tmp_path / "data")}
        done = subprocess.run([THOUSAND, "replay", file, *flags], capture_output=True, text=True, env=env)
        assert not (tmp_path / "data").exists()  # it needs no database
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_position_is_one_line_of_json(replay, encoding):
    [line] = replay(GOOD.encode(encoding), "--json").stdout.splitlines()
    assert json.loads(line)["scores"] == [160, 40, 0]


def test_the_score_sheet_is_the_default(replay):
    done = replay(GOOD.encode())
    assert done.returncode == 0
    assert "+160" in done.stdout


def test_a_bad_record_names_the_cause_and_the_place(replay):
    why = "deal 1, action 7: seat 1 must follow hearts"
    done = replay(BAD.encode())
    assert (done.returncode, done.stdout) == (1, "")
    assert why in done.stderr
    done = replay(BAD.encode(), "--json")
    assert done.returncode == 1
    assert why in json.loads(done.stdout)["error"]


def test_a_huge_record_is_refused(replay):
    assert "1 MiB" in replay(GOOD.encode() + b" " * 2**20).stderr


def test_the_stream_answers_each_line_at_once_and_outlives_bad_ones():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([THOUSAND, "replay", "-"], **pipes) as process:
        for line, key in [
            (GOOD, "scores"),
            ("{", "error"),
            (BAD, "error"),
            ("x" * 2**21, "error"),
            (GOOD, "scores"),
        ]:
            print(line, file=process.stdin, flush=True)
            assert key in json.loads(process.stdout.readline())
    assert process.returncode == 0
