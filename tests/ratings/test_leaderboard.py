from collections import Counter
from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from ratings.leaderboards import histogram
from ratings.models import Rating, Section
from tests.cast import text
from tests.people.test_moderation import act
from tests.ratings.test_ledger import win


def rate(user, value, games=10):
    rating = Rating(player=user, pool="duel", value=value, games=games, queue_games=games)
    rating.section = Section.RANKED if rating.ranked else Section.PROVISIONAL
    rating.save()
    histogram.move("duel", left=Counter(), entered=histogram.take([rating]))


def board(visitor, query=""):
    return visitor.get(f"/leaderboard/?pool=duel&{query}").context["boards"][0]


def lines(rows):
    return [(row.rank, str(row.rating.player), row.merit) for row in rows]


def test_provisional_players_are_listed_after_the_ranked(ala, borys, cezary):
    rate(ala.user, 1400)
    rate(borys.user, 1900, games=9)
    rate(cezary.user, 1600.5)
    assert lines(board(ala)["rows"]) == [(1, "Cezary", 1601), (2, "Ala", 1400), (None, "Борис", 1900)]
    assert "Борис" in text(ala.get("/leaderboard/"))


def test_my_row_is_in_sight_from_any_page(ala):
    for number in range(70):
        rate(User.objects.create_user(f"p{number}"), 1500 + number)
    rate(ala.user, 1505.5)
    assert lines([board(ala)["own"]]) == [(65, "Ala", 1506)]
    second = board(ala, "page=2")
    assert second["own"] is None
    assert (65, "Ala", 1506) in lines(second["rows"])
    assert board(ala, "page=nonsense")["rows"][0].rank == 1


def test_this_month_goes_by_what_was_gained_in_it(ala, borys, cezary):
    for _ in range(5):
        win(ala, borys, at=timezone.now() - timedelta(days=40))
        win(borys, cezary, at=timezone.now() - timedelta(days=40))
    before = borys.user.ratings.get().value
    win(borys, ala)
    gain = round(borys.user.ratings.get().value - before)
    month = board(ala, "period=month")["rows"]
    assert lines(month)[0] == (1, "Борис", gain)
    assert [(str(row.rating.player), row.games) for row in month] == [("Борис", 1), ("Ala", 1)]


def test_a_suspended_player_gives_up_their_rank_until_it_is_lifted(ala, borys, moderator):
    rate(ala.user, 1400)
    rate(borys.user, 1900)
    act(moderator, "accounts/user", "suspend", borys.user)
    assert lines(board(ala)["rows"]) == [(1, "Ala", 1400)]
    act(moderator, "accounts/user", "reinstate", borys.user)
    assert lines(board(ala)["rows"]) == [(1, "Борис", 1900), (2, "Ala", 1400)]
