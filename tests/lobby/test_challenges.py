from games.table.models import Status
from tests.cast import fresh, post, table_of, text, won_by_resignation


def challenge(person, name, **choices):
    form = {"preset": "polish", "pace": "live", "rated": "on", **choices}
    return person.post(f"/players/{name}/challenge/", form)


def rematch(person, table):
    return table_of(person.post(f"/tables/{table.id}/rematch/"))


def test_a_challenge_is_rated_but_does_not_count_towards_being_ranked(ala, borys, cezary):
    table = table_of(challenge(ala, "Борис"))
    assert "Invitations" in text(borys.get("/games/"))
    assert "Every seat" in post(cezary, table, "sit")
    assert "everybody has accepted" in post(ala, table, "start")
    post(borys, table, "sit")
    post(borys, table, "resign")
    rating = ala.user.ratings.get(pool="duel")
    assert (rating.shown, rating.games, rating.queue_games) == (1530, 1, 0)


def test_a_challenge_can_be_declined(ala, borys):
    table = table_of(challenge(ala, "Борис"))
    post(borys, table, "leave")
    assert fresh(table).status == Status.CANCELLED


def test_a_live_challenge_waits_in_turn_for_a_challenger_who_has_gone(time, ala, borys):
    table = table_of(challenge(ala, "Борис"))
    time.passes(days=2)
    post(borys, table, "sit")
    time.passes(seconds=20)
    assert (fresh(table).status, ala.seat(table).invited) == (Status.OPEN, True)
    post(ala, table, "sit")
    assert fresh(table).status == Status.PLAYING


def test_challenges_that_cannot_be_are_explained(settings, ala, borys, cezary):
    settings.RATED_GAMES_A_DAY = 1
    assert "yourself" in text(challenge(ala, "Ala"))
    assert "has Polish rules" in text(challenge(ala, "Борис", preset="classic"))
    cezary.post("/players/Ala/block/")
    assert "cannot be invited" in text(challenge(ala, "Cezary"))
    won_by_resignation("duel", ala, borys)
    assert "all the rated games" in text(challenge(ala, "Борис"))
    assert not table_of(challenge(ala, "Борис", rated="")).rated
    assert "already" in text(challenge(ala, "Борис", rated=""))


def test_a_duels_rematch_is_rated_and_swaps_the_seats(ala, borys):
    first = won_by_resignation("duel", ala, borys)
    second = rematch(ala, first)
    assert rematch(ala, first) == second
    assert fresh(second).status == Status.OPEN
    assert rematch(borys, first) == second
    assert (fresh(second).status, second.pool, second.rules) == (Status.PLAYING, "duel", first.rules)
    assert ala.seat(second).number == borys.seat(first).number


def test_a_rematch_for_three_is_unrated(ala, borys, cezary):
    assert not rematch(ala, won_by_resignation("classic", ala, borys, cezary)).rated


def test_a_rematch_with_bots_starts_at_once(ala):
    first = table_of(ala.post("/play/"))
    assert "not over" in post(ala, first, "rematch")
    post(ala, first, "resign")
    assert rematch(ala, first).status == Status.PLAYING
