import pytest

from tests.cast import fresh, friends_match, play_deals


@pytest.fixture
def running(time, ala, borys, cezary):
    """Two deals are scored, and the third is in play."""
    table = play_deals(friends_match(ala, borys, cezary), 2)
    return time.plays(table, lambda table: table.to_act is not None)


@pytest.fixture
def finished(running, borys, cezary):
    for leaver in (borys, cezary):
        leaver.post(f"/tables/{running.id}/resign/")
    return fresh(running)
