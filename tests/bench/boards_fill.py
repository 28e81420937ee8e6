"""A site for `tests.bench.boards`. The viewer is on every board, and each size below is the usual one."""

import random
from datetime import timedelta
from functools import cache
from time import perf_counter

from django.core.cache import cache as shared
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.competitions.clubs.models import Club, ClubMatch, ClubPlacing, ClubTable, Membership
from games.competitions.tournaments import scoring
from games.competitions.tournaments.models import Entry, Pairing, Stage, Tournament
from games.engine.options import write_rules
from games.lobby.terms import Terms
from games.people.friends.models import Friendship
from games.solo.daily import days, standings
from games.solo.models import Day, DealSet, Sprint
from games.solo.puzzles.models import Puzzle, PuzzleAttempt
from games.table.models import Table
from ratings.leaderboards import histogram
from ratings.models import Rating, Section
from tests.bench.scale_fill import VIEWER, _players, insert, run
from tests.solo.puzzles import a_puzzle
from tests.solo.sprints import PARS

PLAYERS = 1000  # all on the ladder
ATTEMPTS_A_DAY, DAYS = 300, 28
ENTRANTS, ROUNDS = 30, 5
MEMBERS, CLUB_MATCHES = 50, 2000
PUZZLES, TRIED = 1000, 100  # by the viewer; the others have tried two each
FRIENDS = 20


def fill(times):
    call_command("migrate", verbosity=0)
    run("SET session_replication_role = replica; SELECT setseed(0)")  # no checking of foreign keys
    _players(PLAYERS * times)
    _ladder()
    _days(ATTEMPTS_A_DAY * times)
    _tournament(ENTRANTS * times)
    _club(MEMBERS * times, CLUB_MATCHES * times)
    _puzzles(PUZZLES * times, TRIED * times)
    others = f"generate_series(2, {FRIENDS * times + 1}) n"
    insert(Friendship, others, player_id="1", friend_id="n")
    insert(Friendship, others, player_id="n", friend_id="1")
    run("RESET ALL")
    run("VACUUM ANALYZE")


@cache
def pages():
    day, tournament = Day.objects.earliest("date"), Tournament.objects.get().get_absolute_url()
    club = Club.objects.get().get_absolute_url()
    return {
        "ladder": "/ladder/?rules=classic",
        "ladder's leaderboard": "/leaderboard/?pool=ladder-classic",
        "a day's table": day.get_absolute_url(),
        "a month's standings": f"/daily/standings/?rules=classic&period=month&date={day.date}",
        "a tournament": tournament,
        "a tournament, already drawn": tournament,
        "a club": club,
        "a club's standings of all time": f"{club}standings/?all=1",
        "puzzles": "/puzzles/",
        "friends": "/community/",
    }


def time_page(name):
    viewer = _viewer()
    if not name.endswith("already drawn"):
        shared.clear()
        standings.kept.clear()
    began = perf_counter()
    response = viewer.get(pages()[name])
    assert response.status_code == 200, (name, response.status_code)
    return perf_counter() - began


@cache
def _viewer():
    viewer = Client(HTTP_HOST="localhost")
    viewer.force_login(User.objects.get(username=VIEWER))
    return viewer


def _ladder():
    insert(
        Rating,
        "accounts_user WHERE is_active",
        player_id="id",
        pool="'ladder-classic'",
        value="CASE id WHEN 1 THEN 1500 ELSE 1100 + 800 * random() END",
        games="20",
        section=str(Section.RANKED),
    )
    histogram.recount("ladder-classic")


def _days(attempts):
    """Of last month."""
    first = (days.utc_today().replace(day=1) - days.ONE_DAY).replace(day=1)
    line = '{"margin": 10, "bid": 100, "declared": true, "contract": 100, "made": true, "bombed": false}'
    for number in range(DAYS):
        deals = DealSet.objects.create(preset="classic", bots_version=1, pars=PARS)
        closed = timezone.now() - timedelta(days=1)
        day = Day.objects.create(
            date=first + timedelta(days=number), preset="classic", deals=deals, closes_at=closed
        )
        numbers, table = f"generate_series(1, {attempts}) n", f"'d{number}-' || n"
        insert(Table, numbers, id=table, rules="'{}'", snapshot="'{}'", status="'finished'")
        insert(
            Sprint,
            numbers,
            kind="'daily'",
            deals_id=str(deals.pk),
            day_id=str(day.pk),
            table_id=table,
            player_id=f"CASE n WHEN 1 THEN 1 ELSE n + {number * attempts // 20} END",
            lines=f"'[{', '.join([line] * 6)}]'",
            total="CASE n WHEN 1 THEN 0 ELSE 5 * floor(240 * random() - 120) END",
            settled="true",
            percentile="floor(100 * random())",
        )


def _tournament(entrants):
    rng, options = random.Random(0), write_rules(Terms.of("classic", "live", "", deal_limit=6).rules)
    sizes = {"deals": 6, "round_count": ROUNDS + 1, "round_number": ROUNDS}
    tournament = Tournament.objects.create(
        name="Cup",
        organiser_id=2,
        preset="classic",
        options=options,
        pace="live",
        status=Stage.PLAYING,
        **sizes,
    )
    entries = Entry.objects.bulk_create(
        Entry(tournament=tournament, player_id=n + 1, seated=True) for n in range(entrants)
    )
    outcome = {"places": [1, 2, 3], "scores": [[300, 200, 100]] * 6, "forfeits": []}
    result = {"state": "counted", "outcome": outcome, "awards": scoring.by_places(scoring.Outcome(**outcome))}
    for number in range(1, ROUNDS + 1):
        round_ = tournament.rounds.create(number=number, ended_at=timezone.now())
        drawn = rng.sample([entry.pk for entry in entries], entrants)
        Pairing.objects.bulk_create(
            Pairing(round=round_, number=n + 1, seats=drawn[3 * n : 3 * n + 3], **result)
            for n in range(entrants // 3)
        )


def _club(members, matches):
    """A match an hour."""
    club = f"'{_found().pk}'"
    insert(Membership, f"generate_series(2, {members}) n", club_id=club, player_id="n")
    numbers, table = f"generate_series(1, {matches}) n", "'c' || n"
    insert(Table, numbers, id=table, rules="'{}'", snapshot="'{}'", status="'finished'")
    insert(ClubTable, numbers, club_id=club, table_id=table)
    insert(ClubMatch, numbers, club_id=club, table_id=table, played_at="now() - n * interval '1 hour'")
    key = ClubMatch._meta.pk.column
    insert(
        ClubPlacing,
        f"(SELECT {key} AS key, floor({members} * random())::int AS first FROM games_clubmatch) m,"
        " generate_series(0, 2) seat",
        match_id="key",
        player_id=f"1 + mod(first + 7 * seat, {members})",
        seat="seat",
        place="seat + 1",
        score="0",
        points="4 - 2 * seat",
    )


def _found():
    response = _viewer().post("/clubs/new/", {"name": "Thursday Aces"})
    assert response.status_code == 302
    return Club.objects.get()


def _puzzles(puzzles, tried):
    """All are copies of one position."""
    a_puzzle()
    copied = {name: f'"{name}"' for name in ("theme", "preset", "record", "options", "right", "explanation")}
    insert(
        Puzzle,
        f"games_puzzle, generate_series(1, {puzzles}) n",
        id="'p' || n",
        **copied,
        rating="900 + 1200 * random()",
    )
    rated = {"solved": "random() < 0.6", "against": "1500", "before": "1500", "after": "1500"}
    insert(PuzzleAttempt, f"generate_series(1, {tried}) n", player_id="1", puzzle_id="'p' || n", **rated)
    insert(
        PuzzleAttempt,
        "accounts_user, generate_series(0, 1) n WHERE id > 1",
        player_id="id",
        puzzle_id=f"'p' || 1 + mod(id + n, {puzzles})",
        **rated,
    )
