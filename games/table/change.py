"""The one way in. People, bots and timeouts all change a table inside `changing`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.database.raw_sql import Statement
from accounts.models import User
from games.engine.actions import Action
from games.engine.events import DealScored
from games.engine.match import Match
from games.realtime import right_of_way
from games.realtime.callers import Caller
from games.refusals import RefusedError
from games.table import events, results
from games.table.automatic import forced_and_ordered
from games.table.deal_source import DealSource, import_once, source_of
from games.table.metrics import moves_by
from games.table.models import Move, Mover, Seat, Status, Table, has_one_person, seat_of
from games.table.socket import broadcast
from games.table.socket.presence import is_online
from games.table.socket.state import States, states
from games.table.storage import match_cache, sql
from games.table.timing.clocks import ZERO
from games.table.timing.deadlines import Deadline, next_deadline
from games.table.timing.speeds import Speed, pause_before

STALE = _("The table has changed since you saw it. Look again.")
MOST_SHOWN = 6  # of the automatic moves in one change, which the browser shows one at a time


@contextmanager
def changing(table_id: str, caller: Caller | None = None) -> Iterator["Change"]:
    """Lock the table, let the caller change it, save what changed, and after the commit tell everybody."""
    with transaction.atomic():
        change = Change(*sql.read(table_id, lock=True, caller=caller))
        yield change
        change.save()


def refresh_view(table_id: str) -> None:
    """Make a new version, because the view shows something from other rows that has changed."""
    with changing(table_id) as change:
        change.outdated = True


class Change:
    """A locked table with its seats and its match.

    Callers may set the match and the rows' fields, and `save` notices. What others must hear of goes
    through a method.
    """

    def __init__(self, table: Table, seats: list[Seat], match: Match) -> None:
        self.table, self.seats = table, seats
        self.match = self._first_match = match
        self.now = timezone.now()
        self.up_since: datetime | None = None  # callers that have read it can spare the table an early wake
        self.events: list[events.Event] = []
        self.outdated = False
        self.deadline: Deadline | None = None  # the next one, once saved
        self._loaded = {id(row): sql.copy_of(row) for row in (table, *seats)}
        self._unwritten: list[Statement] = []
        self._movers: list[Mover] = []
        self._first_players = self.player_ids

    @cached_property
    def states(self) -> States:
        """What each viewer is told. Only meaningful once saved."""
        return states(self.table, self.seats, self.match)

    @property
    def source(self) -> DealSource:
        return source_of(self.table)

    @property
    def player_ids(self) -> set[int]:
        return {seat.player_id for seat in self.seats if seat.player_id is not None}

    def own_seat(self, player: User | None) -> Seat:
        if not (seat := seat_of(player, self.seats)):
            raise RefusedError("no_seat", _("You have no seat at this table."))
        return seat

    def playing_seat(self, player: User | None) -> Seat:
        """The player's seat, provided that the match is on and they are still in it."""
        seat = self.own_seat(player)
        if self.table.status != Status.PLAYING:
            over = self.table.ended_at is not None
            raise RefusedError("not_playing", _("The match is over.") if over else _("Play has not begun."))
        if seat.forfeited:
            raise RefusedError("forfeited", _("You have left this match."))
        return seat

    def invite(self, seat: Seat) -> None:
        """Keep the seat for its player until they answer."""
        if events.InvitationEnded(seat.player) in self.events:  # so it stands as it was
            self.events.remove(events.InvitationEnded(seat.player))
        elif not seat.invited:
            self.events.append(events.Invited(seat))
        seat.invited = True

    def end_invitation(self, seat: Seat) -> None:
        if seat.invited:
            seat.invited = False
            self.events.append(events.InvitationEnded(seat.player))

    def start(self) -> None:
        self.events.append(events.MatchStarted())
        self.table.status, self.table.started_at = Status.PLAYING, self.now
        for seat in self.seats:
            self.end_invitation(seat)
            seat.seen_at = self.now
            if self.table.clock:
                seat.bank = self.table.clock.bank
            if self.table.over_days and seat.player and (seat.player.vacation_until or self.now) > self.now:
                seat.vacation_until = seat.player.vacation_until
            if seat.player and has_one_person(self.seats):
                self.table.speed = seat.player.speed or Speed.NORMAL
        self.deal()

    def deal(self) -> None:
        self._log(self.match.deal_cards(self.source.next_layout(self.match)), Move.DEAL)
        self.table.turn_started_at = self.now
        for seat in self.seats:
            seat.orders, seat.dropped_order = {}, ""

    def play(self, seat: Seat, action: Action, *, automatic: bool = False) -> None:
        """The seat to act takes an action: by the hand of whoever holds it now, or automatically."""
        match, outcomes = self.match.apply(action)
        self.charge(seat)
        mover = Mover.AUTOMATIC if automatic else seat.mover
        self._log(match, str(action), seat, mover)
        self._movers.append(mover)
        seat.reminded = seat.overdue = False
        if seat.mover == Mover.PLAYER and not automatic:
            seat.has_acted, seat.dropped_order = True, ""
            # At a live table the heartbeat says this much, and most moves then leave their seat's row alone.
            if not self.table.live or not is_online(seat, self.now):
                seat.seen_at, seat.seen_version = self.now, self.table.version
            if clock := self.table.clock:
                seat.bank = clock.add(seat.bank, clock.after_move)
        self.table.turn_started_at = self.now
        for outcome in outcomes:
            if isinstance(outcome, DealScored):
                results.score_deal(self.table, self.seats, outcome.result)
        if match.over:
            self._end(Status.FINISHED)
        elif self.source.has_run_out(match):
            self.stop(Status.FINISHED)

    def charge(self, seat: Seat) -> None:
        """Take the turn so far from this seat's bank, if its clock is running."""
        if self.table.clock and self.table.to_act == seat.number and seat.on_the_clock:
            until = self.table.paused_at or self.now
            seat.bank = self.table.clock.spend(seat.bank, until - self.table.turn_started_at)
            self.table.turn_started_at = until

    def cover(self, seat: Seat, mover: Mover | None) -> None:
        """Let a bot or a stand-in move for the player, or with None give the seat back."""
        if mover and not seat.covered_by:
            self.events.append(events.SeatHandedOver(seat))
        elif seat.covered_by and not mover:
            self.events.append(events.SeatTakenBack(seat))
        if seat.number == self.table.to_act and seat.covered_by != (mover or ""):
            self.pass_turn()
        seat.covered_by, seat.covered_at = (mover, self.now) if mover else ("", None)

    def pass_turn(self) -> None:
        if events.TurnPassed() not in self.events:
            self.events.append(events.TurnPassed())

    def forfeit(self, seat: Seat) -> None:
        self._log(self.match.forfeit(seat.number), Move.FORFEIT, seat, seat.mover)
        seat.forfeited = True
        self.cover(seat, Mover.STAND_IN)
        self.events.append(events.Forfeited(seat))
        if self.source.duplicate:
            self.table.paused_at = None  # it is played to the end, and nobody is left to resume it
        elif sum(other.still_playing for other in self.seats) < self.source.fewest_players:
            self.stop(Status.FINISHED)

    def stop(self, status: Status) -> None:
        self._log(self.match.stop(), Move.STOP)
        self._end(status)

    def cancel(self, by: User | None = None) -> None:
        self.events += [events.InvitationEnded(seat.player) for seat in self.seats if seat.invited]
        self.table.status, self.table.ended_at = Status.CANCELLED, self.now
        self.events.append(events.Cancelled(by))

    def save(self) -> None:
        if self._unwritten or any(map(self._changes, (self.table, *self.seats))):
            self.play_automatic_moves()
        self.deadline = next_deadline(self.table, self.seats, self.match, self.up_since)
        if self._write_rows():
            self.events.append(events.NewVersion(self._first_players | self.player_ids))
            transaction.on_commit(self._committed, robust=True)
        self._tell_handlers()

    def play_automatic_moves(self) -> None:
        pauses = []
        while self.match.to_act is not None and not self.table.paused_at:
            seat = self.seats[self.match.to_act]
            if not (action := forced_and_ordered.take_next(self.table, seat, self.match)):
                break
            pauses.append(pause_before(self.match, self.table.speed))
            self.play(seat, action, automatic=True)
        # A bot or the next deal waits until those moves have been shown. A person's clock does not.
        if pauses and not self.table.over_days and not self._waits_for_a_person():
            self.table.turn_started_at += sum(pauses[-MOST_SHOWN:], ZERO)

    def _waits_for_a_person(self) -> bool:
        return self.match.to_act is not None and self.seats[self.match.to_act].mover == Mover.PLAYER

    def _write_rows(self) -> bool:
        """Whether that made a new version: what is private to a seat makes none."""
        table, version = self.table, self.table.version
        of_seats = [(seat, changes) for seat in self.seats if (changes := self._changes(seat))]
        public = bool(self._changes(table)) or any(changes.keys() - Seat.PRIVATE for _, changes in of_seats)
        public |= self.outdated
        table.version += public
        table.due_at = self.deadline.at if self.deadline else None
        if changes := self._changes(table):
            # The version is checked once more, for databases that have no row locks.
            self._unwritten.append(sql.update(table, changes, version=version))
        self._unwritten += [sql.update(seat, changes) for seat, changes in of_seats]
        if self._unwritten and not sql.write(self._unwritten):
            raise RefusedError("stale", STALE)
        return public

    def _committed(self) -> None:
        match_cache.keep(self.table, self.match)
        for mover in self._movers:
            moves_by(mover).inc()
        right_of_way.give_way()  # a person's move that waited for this transaction goes first
        broadcast.changed(self.table.id, self.states)

    def _tell_handlers(self) -> None:
        for handle in map(import_once, settings.TABLE_EVENT_HANDLERS):
            for event in self.events:
                handle(self, event)

    def _log(self, match: Match, text: str, seat: Seat | None = None, mover: str = "") -> None:
        self.match, self.table.to_act = match, match.to_act
        self.pass_turn()
        move = sql.log(
            table_id=self.table.id,
            version=self.table.version + 1,
            text=text,
            seat=seat.number if seat else None,
            mover=mover,
            at=self.now,
        )
        self._unwritten.append(move)

    def _end(self, status: Status) -> None:
        self.table.status, self.table.ended_at, self.table.paused_at = status, self.now, None
        if status == Status.FINISHED:
            results.score_match(self.seats, self.match)
        self.events.append(events.MatchEnded())

    def _changes(self, row: models.Model) -> dict[str, Any]:
        now, loaded = vars(row), self._loaded[id(row)]
        changes = {} if now == loaded else {name: now[name] for name in loaded if now[name] != loaded[name]}
        if row is self.table and self.match is not self._first_match:
            changes["snapshot"] = self.match
        return changes
