"""Playing a finished deal again, against bots."""

import json
from functools import lru_cache

from django.utils.translation import gettext as _

from games.engine.deal import Layout
from games.engine.match import Match
from games.engine.reader import read_record
from games.engine.record import Record, record_of_deal, write_record
from games.lobby.rooms import seating, starting
from games.lobby.rooms.starting import Visitor
from games.lobby.terms import Terms
from games.refusals import RefusedError
from games.review.deals import PlayedDeal
from games.table.deal_source import DealSource, source_of
from games.table.models import Mover, Origin, Status, Table
from games.table.timing.clocks import Pace

_read = lru_cache(64)(read_record)  # every move at such a table consults it several times


class SetDeal(DealSource):
    """The one deal of a record. The table's own shuffle serves only for a redeal."""

    @property
    def record(self) -> Record:
        return _read(self.table.set_deal)

    @property
    def title(self) -> str:
        return _("A deal played again")

    def beginning(self) -> Match:
        return self.record.start

    def next_layout(self, match: Match) -> Layout:
        return super().next_layout(match) if match.deals_dealt else self.record.deals[0].layout

    def has_run_out(self, match: Match) -> bool:
        return match.last_result is not None

    def shuffle(self, match: Match) -> None:
        return None


def seats_with_cards(deal: PlayedDeal) -> list[int]:
    assert deal.dealt.deal is not None
    return [seat for seat, hand in enumerate(deal.dealt.deal.hands) if hand]


def checked_seat(deal: PlayedDeal, seat: int | None) -> int:
    if seat is None or seat not in seats_with_cards(deal):
        raise RefusedError("no_seat", _("Choose a seat that has cards in this deal."))
    return seat


def checked_step(deal: PlayedDeal, step: int | None) -> tuple[int, int]:
    """With the seat whose turn it was."""
    if step is None or (seat := deal.positions()[step].to_act) is None:
        raise RefusedError("no_step", _("Choose a decision that was made in this deal."))
    return step, seat


def first_step(table: Table, deal: PlayedDeal) -> int:
    """Where play began, if the table was itself set up to try a decision again."""
    source = source_of(table)
    tried_again = isinstance(source, SetDeal) and not source.scripted and deal.index == 1
    return len(_read(table.set_deal).deals[0].actions) if tried_again else 0


def play_again(
    visitor: Visitor, table: Table, deal: PlayedDeal, seat: int, level: str, step: int = 0
) -> Table:
    """The same cards at the same score, after that many of the same actions. The table ends with the deal."""
    if source_of(table).is_sealed():
        raise RefusedError(
            "sealed", _("These cards cannot be played again while others have yet to play them.")
        )
    record = record_of_deal(deal.dealt, deal.actions[:step])
    waiting = _untouched(visitor, record, seat, level)
    return waiting or set_table(visitor, table.preset, "set_deal", record, seat, level)


def _untouched(visitor: Visitor, record: Record, seat: int, level: str) -> Table | None:
    """The very table that is asked for, left by a double tap or the back button."""
    own = visitor.player.seats.filter(number=seat, table__status=Status.PLAYING)
    tables = Table.objects.filter(pk__in=own.values("table"), deal_source="set_deal", seats__bot=level)
    return tables.filter(set_deal=_as_stored(record)).exclude(moves__mover=Mover.PLAYER).first()


def _as_stored(record: Record) -> str:
    return json.dumps(write_record(record))


def set_table(visitor: Visitor, preset: str, source: str, record: Record, seat: int, level: str) -> Table:
    """A table for this record's one deal, dealt by `SetDeal` or a source that extends it.

    Unless the source is a script, the record's actions have been taken already.
    """
    with seating.hosting(visitor, Terms(preset, record.start.rules, Pace.NONE), Origin.BOTS, seat) as new:
        new.table.deal_source, new.table.set_deal = source, _as_stored(record)
        new.table.private = True
        new.match = record.start
        for place, score in zip(new.seats, record.start.scores, strict=True):
            place.score = score
        seating.fill_with_bots(new, level)
        starting.start(new)
        for action in () if new.source.scripted else record.deals[0].actions:
            assert new.match.to_act is not None
            new.play(new.seats[new.match.to_act], action, automatic=True)
    return new.table
