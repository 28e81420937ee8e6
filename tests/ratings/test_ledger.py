import random
from uuid import uuid4

import pytest
from django.core.management import call_command
from django.utils import timezone

from ratings.ledger import record_result, set_voided
from ratings.models import Placing, Rating, Result


def win(winner, loser, match=None, *, from_queue=True, at=None):
    places = {winner.user.pk: 1, loser.user.pk: 2}
    record_result(match or uuid4().hex, "duel", places, from_queue=from_queue, played_at=at or timezone.now())


def rating(person):
    return person.user.ratings.get(pool="duel")


def everything():
    ratings = Rating.objects.values_list("player", "pool", "value", "games", "queue_games")
    return sorted(ratings), sorted(Placing.objects.counted().values_list("id", "before", "after"))


def test_a_result_delivered_twice_counts_once(ala, borys):
    win(ala, borys, "one")
    win(ala, borys, "one")
    assert ala.get("/players/Ala/ratings.json").json() == {"duel": {"rating": 1530, "games": 1}}
    assert ala.get("/players/Борис/ratings.json").json() == {"duel": {"rating": 1470, "games": 1}}


def test_ratings_are_stored_unrounded(ala, borys):
    win(ala, borys)
    win(ala, borys)
    assert rating(ala).value == pytest.approx(1530 + 60 / (1 + 10 ** (60 / 400)), abs=1e-9)


def test_a_rebuild_gives_back_exactly_what_was_there(ala, borys, cezary):
    rng = random.Random(1)
    for _ in range(50):
        win(*rng.sample([ala, borys, cezary], 2), from_queue=rng.random() < 0.7)
    before = everything()
    Rating.objects.update(value=0, games=0)
    Placing.objects.update(before=0, after=0)
    call_command("rebuild_ratings")
    assert everything() == before


def test_a_voided_result_is_as_if_never_played_until_it_is_restored(ala, borys, cezary):
    win(cezary, ala, "cheated")
    win(ala, borys)
    before = everything()
    set_voided(Result.objects.filter(match="cheated"), True)
    assert [(rating(one).value, rating(one).games) for one in (ala, borys)] == [(1530, 1), (1470, 1)]
    assert not cezary.user.ratings.exists()
    set_voided(Result.objects.filter(match="cheated"), False)
    assert everything() == before


def test_only_games_from_the_queue_make_a_player_ranked(ala, borys):
    for _ in range(9):
        win(ala, borys)
    win(ala, borys, from_queue=False)
    assert not rating(ala).ranked
    win(ala, borys)
    assert rating(ala).ranked


def test_a_ranked_player_can_only_lose_by_challenging_a_provisional_one(ala, borys, cezary):
    for _ in range(10):
        win(ala, borys)
    ranked = rating(ala).value
    win(ala, cezary, from_queue=False)
    assert rating(ala).value == ranked
    assert rating(cezary).value < 1500
    win(ala, borys, from_queue=False)
    assert (higher := rating(ala).value) > ranked
    win(cezary, ala, from_queue=False)
    assert rating(ala).value < higher
