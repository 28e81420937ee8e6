import pytest

from tests.cast import fresh, friends_match, post


@pytest.fixture
def running(time, ala, borys, cezary):
    """Two deals are scored, and the third is in play."""
    table = friends_match(ala, borys, cezary)
    return time.plays(table, lambda table: table.sheet.count() == 2 and table.to_act is not None)


@pytest.fixture
def finished(running, borys, cezary):
    post(borys, running, "resign")
    post(cezary, running, "resign")
    return fresh(running)
