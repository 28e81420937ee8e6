import re

from tests.stack import faults


def test_nothing_is_lost_or_doubled_whichever_part_is_killed(tmp_path):
    done, wrong = faults.run(tmp_path, seed=1, rounds=1, tables=2)
    log = (tmp_path / "site.log").read_text()
    assert {what: cases for what, cases in wrong.items() if cases} == {}, log
    assert done["acknowledged moves"] > 300
    assert done["reconnections"] > 0
    assert "WARNING" in log
    assert not re.search(r"\b[9JQKTA][SCDH]\b|[0-9a-f]{64}", log)
