"""A round's tables: opening them, stopping them, and writing down how each ended."""

from dataclasses import asdict
from datetime import timedelta

from accounts.models import User
from accounts.notices import outbox
from games.bots.levels import Level
from games.competitions.tournaments.locking import locked
from games.competitions.tournaments.models import Entry, Pairing, Round, Stage, Tournament
from games.competitions.tournaments.running import occasions
from games.competitions.tournaments.running.drawing import busy_among, is_ready
from games.competitions.tournaments.running.source import DUPLICATE
from games.competitions.tournaments.scoring import Outcome
from games.engine.plain import from_plain
from games.engine.settlement import DealResult
from games.lobby.rooms import starting
from games.lobby.rooms.seating import fill_with_bots
from games.lobby.rooms.starting import lobby_lock
from games.lobby.terms import Terms
from games.table import events
from games.table.change import Change, changing
from games.table.models import Departure, Origin, Seat, Status
from games.table.timing.deadlines import AWAY_LIMIT

BATCH = 10  # tables of one tournament that are opened or stopped in a run
NO_SHOW_AFTER = timedelta(days=1)  # at a table over days that is stopped
_GONE = (Departure.TIME, Departure.AWAY)


def open_some(round_: Round) -> None:
    """A transaction each, so that nobody else waits for longer than at any table's start."""
    drawn = round_.pairings.filter(state=Pairing.State.DRAWN)
    for pk in drawn.values_list("pk", flat=True)[:BATCH]:
        with lobby_lock(), locked(round_.tournament_id, news=False) as tournament:
            if tournament.status == Stage.PLAYING and (pairing := drawn.filter(pk=pk).first()):
                _open(tournament, round_, pairing)


def stop_some(round_: Round, status: Status) -> None:
    with locked(round_.tournament_id, news=False):
        round_.pairings.filter(state=Pairing.State.DRAWN).update(state=Pairing.State.COUNTED)
    playing = round_.pairings.filter(state=Pairing.State.PLAYING)
    for table_id in playing.values_list("table", flat=True)[:BATCH]:
        with changing(table_id) as change:
            if change.table.status == Status.PLAYING and status == Status.FINISHED:
                _forfeit_no_show(change)
            if change.table.status == Status.PLAYING:
                change.stop(status)


def forfeit(tournament_id: str, player: User) -> None:
    playing = Pairing.objects.filter(
        round__tournament=tournament_id, state=Pairing.State.PLAYING, table__seats__player=player
    )
    for table_id in playing.values_list("table", flat=True):
        with changing(table_id) as change:
            seat = change.own_seat(player)
            if change.table.status == Status.PLAYING and not seat.forfeited:
                seat.departure = Departure.RESIGNED
                change.forfeit(seat)


def follow(change: Change, event: events.Event) -> None:
    """It never takes the tournament's lock, so no move waits for a round to be drawn or counted."""
    if change.table.origin != Origin.ORGANISED:
        return
    if isinstance(event, events.Forfeited) and event.seat.departure in _GONE:
        _mark_absent(change, event.seat)
    elif isinstance(event, events.MatchEnded):
        outcome = asdict(_outcome(change)) if change.table.status == Status.FINISHED else None
        Pairing.objects.filter(table=change.table).update(state=Pairing.State.ENDED, outcome=outcome)
        for seat in _never_came(change):
            _mark_absent(change, seat)


def _open(tournament: Tournament, round_: Round, pairing: Pairing) -> None:
    """A bot takes the seat of anybody who has dropped out since the draw."""
    drawn = Entry.objects.filter(pk__in=filter(None, pairing.seats)).select_related("player")
    ready = [entry for entry in drawn if is_ready(entry)]
    busy = busy_among(tournament, ready)
    for entry in busy:
        occasions.tell(tournament, entry.player, occasions.RoundMissed(tournament.name))
    players = {entry.pk: entry.player for entry in ready if entry not in busy}
    pairing.seats = [pk if pk in players else None for pk in pairing.seats]
    pairing.state = Pairing.State.PLAYING if players else Pairing.State.COUNTED
    if players:
        Entry.objects.filter(pk__in=players).update(seated=True)
        _deal(tournament, round_, pairing, players)
    pairing.save()


def _deal(tournament: Tournament, round_: Round, pairing: Pairing, players: dict[int, User]) -> None:
    terms = Terms(tournament.preset, tournament.rules, tournament.pace, plays_forced=not tournament.live)
    with changing(terms.lay_table(Origin.ORGANISED).id) as change:
        table = pairing.table = change.table
        table.private = tournament.duplicate or not tournament.public  # off the profiles, with its scores
        if tournament.duplicate:
            table.deal_source, table.secret = DUPLICATE, round_.secret
        for seat, entry_id in zip(change.seats, pairing.seats, strict=True):
            seat.player, seat.sat_at = players.get(entry_id), change.now
        fill_with_bots(change, Level.MEDIUM)
        starting.start(change)
    news = occasions.LiveStart if tournament.live and round_.number == 1 else occasions.RoundBegan
    for player in players.values():
        began = news(tournament.name, round_.number, tournament.round_count)
        outbox.post(player, began, table.id, table.get_absolute_url())


def _forfeit_no_show(change: Change) -> None:
    if change.match.to_act is not None and change.now - change.table.turn_started_at >= NO_SHOW_AFTER:
        seat = change.seats[change.match.to_act]
        if seat.on_the_clock and not seat.has_begun:
            seat.departure, seat.aborted = Departure.TIME, True
            change.forfeit(seat)


def _outcome(change: Change) -> Outcome:
    assert change.match.places is not None
    places, forfeits = list(change.match.places), [*change.match.forfeits]
    forfeits += [seat.number for seat in _never_came(change)]
    left = [seat for seat in change.seats if seat.still_playing]
    if forfeits and len(left) < change.source.fewest_players:
        for seat in left:  # a walkover, whatever a bot had scored by then
            places[seat.number] = 0
    sheet = (from_plain(DealResult, line) for line in change.table.sheet.values_list("result", flat=True))
    return Outcome(places, [[entry.standing.score for entry in deal.entries] for deal in sheet], forfeits)


def _never_came(change: Change) -> list[Seat]:
    """The last of several who stayed away is left holding the table, and must not win it."""
    if not change.table.live or not any(seat.departure in _GONE for seat in change.seats):
        return []
    unseen = (seat for seat in change.seats if seat.seen_at and change.now - seat.seen_at >= AWAY_LIMIT)
    return [seat for seat in unseen if seat.still_playing and not seat.has_acted]


def _mark_absent(change: Change, seat: Seat) -> None:
    tournament = Tournament.objects.get(rounds__pairings__table=change.table)
    entry = tournament.entries.filter(player=seat.player, state=Entry.State.IN)
    if tournament.round_number < tournament.round_count and entry.update(state=Entry.State.ABSENT):
        occasions.tell(tournament, seat.person, occasions.Absent(tournament.name))
