"""What fault runs and benchmarks do straight in a site's database. `Cluster.backstage` calls it."""

import json
import secrets
import sys
from collections import Counter

import django

django.setup()

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.bots import sprint, stand_in
from games.bots.levels import Level
from games.competitions.tournaments.models import Pairing, Tournament
from games.engine.options import write_rules
from games.engine.view import seat_view
from games.lobby.rooms import seating, starting
from games.lobby.terms import Terms
from games.review.deals import table_deals
from games.solo.models import Day, Kind, Sprint
from games.solo.sprints import starting as sprints
from games.table.change import changing
from games.table.models import Move, Mover, Origin, Status, Table
from games.table.storage.history import replay_log
from ratings.models import Placing, Rating, Result
from tests.cast import new_session


def lay_tables(kinds):
    """For each kind of table, `count` matches that have begun, as an id and a session for each person."""
    return {
        name: [_lay_table(**{k: v for k, v in kind.items() if k != "count"}) for _ in range(kind["count"])]
        for name, kind in kinds.items()
    }


@transaction.atomic  # one table's, or SQLite would keep the site waiting
def _lay_table(people=3, level="medium", preset="classic", pace="live", pool="", deal=1, **options):
    terms = Terms.of(preset, pace, pool, **options)
    players = [User.objects.create_user(f"p{secrets.token_hex(6)}") for _ in range(people)]
    with changing(terms.lay_table(Origin.QUEUE if pool else Origin.LINK).id) as change:
        for seat, player in zip(change.seats, players, strict=False):
            starting.occupy(change, seat, starting.Visitor(player, player.username))
        seating.fill_with_bots(change, level)
        starting.start(change)
        while change.match.deals_dealt < deal:
            if (seat := change.match.to_act) is None:
                change.deal()
            else:
                change.play(change.seats[seat], stand_in.choose(seat_view(change.match, seat)))
    return {"id": change.table.id, "sessions": [new_session(player) for player in players]}


def sign_up(count):
    """A session for each of so many new accounts."""
    with transaction.atomic():
        return [new_session(User.objects.create_user(f"p{secrets.token_hex(6)}")) for _ in range(count)]


def fill_lobby(open_tables, in_play):
    """With tables over days, which stay listed whether or not their hosts are here."""
    with transaction.atomic():
        for _ in range(open_tables):
            host = starting.Visitor(User.objects.create_user(f"p{secrets.token_hex(6)}"), "")
            seating.open_table(host, Terms.of("classic", "days", ""), public=True)
        for _ in range(in_play):
            _lay_table(pace="days", pool="short-daily")


def list_in_lobby(listed):
    """Takes every table out of the lobby's lists, or puts it back."""
    Table.objects.update(origin=Origin.LOBBY if listed else Origin.LINK)


def lay_programme():
    """Two sprints that have begun, and a tournament of six that is due to."""
    names = [f"p{secrets.token_hex(6)}" for _ in range(8)]
    climber, idler, *entrants = map(User.objects.create_user, names)
    ladder = sprints.ladder(starting.Visitor(climber, climber.username), "classic")
    daily = sprints.daily(starting.Visitor(idler, idler.username), "classic")
    with transaction.atomic():
        tournament = Tournament.objects.create(
            name="Trial",
            organiser=entrants[0],
            preset="classic",
            options=write_rules(Terms.of("classic", "days", "", deal_limit=3).rules),
            pace="days",
            deals=3,
            round_count=2,
            starts_at=timezone.now(),
            due_at=timezone.now(),
        )
        for player in entrants:
            tournament.entries.create(player=player)
    return {
        "ladder": {"id": ladder.table_id, "sessions": [new_session(climber)]},
        "daily": daily.table_id,
        "tournament": tournament.id,
    }


def tables_of_round(tournament):
    """Once the worker has opened both."""
    playing = Pairing.objects.filter(round__tournament=tournament, state=Pairing.State.PLAYING)
    from tests.servers import wait_for  # it imports pytest, which the other calls can do without

    wait_for(lambda: playing.count() == 2, "a round to begin", 180)
    return [
        {"id": pairing.table_id, "sessions": [new_session(seat.player) for seat in pairing.table.seats.all()]}
        for pairing in playing
    ]


def audit_programme():
    ladders = [one.table for one in Sprint.objects.filter(kind=Kind.LADDER)]
    return {
        "sprints that another bot played in": [
            table.id for table in ladders if not _all_by_the_expert(table)
        ],
        "days not closed": [
            str(day)
            for day in Day.objects.all()
            if day.is_sealed() or day.sprints.filter(percentile__isnull=False).count() != 1 + len(Level)
        ],
        "tournaments not played once": [
            one.id
            for one in Tournament.objects.all()
            if one.entries.filter(place__isnull=False).count() != 6
            or Pairing.objects.filter(round__tournament=one, awards__isnull=False).count() != 4
            or Table.objects.filter(seats__player=one.organiser).count() != 2
        ],
    }


def _all_by_the_expert(table):
    """A sprint's expert always makes the same choice from the same view."""
    movers = table.moves.exclude(text=Move.DEAL).values_list("mover", flat=True)
    played = [
        step for deal in table_deals(table) for step in zip(deal.positions(), deal.actions, strict=False)
    ]
    return all(
        action == sprint.expert_choice(seat_view(match, match.to_act))
        for (match, action), mover in zip(played, movers, strict=True)
        if mover == Mover.BOT
    )


def begin_sprints(count):
    """So many new accounts, each at a sprint of the ladder; given as `lay_tables` gives its tables."""
    with transaction.atomic():
        players = [User.objects.create_user(f"p{secrets.token_hex(6)}") for _ in range(count)]
        begun = [sprints.ladder(starting.Visitor(one, one.username), "classic") for one in players]
        return [{"id": sprint.table_id, "sessions": [new_session(sprint.player)]} for sprint in begun]


def audit(sent, acknowledged, absent):
    """What is wrong after a fault run. The tables of `absent` players must time out, and no others."""
    tables = list(Table.objects.prefetch_related("seats"))
    own = Move.objects.filter(mover="player").exclude(table__in=absent, text=Move.FORFEIT)
    logged = Counter(own.values_list("table", "version", "seat", "text"))
    meant = Counter(set(map(tuple, sent)))
    results = Counter(Result.objects.values_list("match", flat=True))
    rated = [table for table in tables if table.rated and table.status == Status.FINISHED]
    games = Counter(seat.player_id for table in rated for seat in table.seats.all() if not seat.bot)
    gains = Counter()
    for placing in Placing.objects.all():
        gains[placing.player_id] += placing.after - placing.before
    ratings = {rating.player_id: rating for rating in Rating.objects.all()}
    return {
        "moves lost": [move for move in acknowledged if not logged[tuple(move)]],
        "moves made twice": list(logged - meant),
        "snapshots unlike their logs": [t.id for t in tables if replay_log(t)[0] != t.load_match()],
        "matches unfinished": [t.id for t in tables if t.status != Status.FINISHED and t.id not in absent],
        "matches not rated once": [table.id for table in rated if results[table.id] != 1],
        "ratings not applied once": [
            player
            for player, count in games.items()
            if player not in ratings
            or ratings[player].games != count
            or abs(ratings[player].value - 1500 - gains[player]) > 1e-6
        ],
        "wrong about time": [
            table.id
            for table in tables
            if any(seat.timeouts or seat.forfeited for seat in table.seats.all()) != (table.id in absent)
        ],
    }


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](**json.load(sys.stdin))))
