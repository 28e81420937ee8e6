"""A record as deals that can be stepped through."""

from dataclasses import dataclass
from functools import lru_cache

from django.utils.translation import gettext as _

from games.engine.actions import Action
from games.engine.deal import Ending
from games.engine.match import Match
from games.engine.reader import read_record
from games.engine.record import Record
from games.review.models import Upload
from games.table.models import Table
from games.table.storage.history import record_of


@dataclass(frozen=True, slots=True)
class PlayedDeal:
    index: int  # in the record, from 1; redeals count
    dealt: Match
    actions: tuple[Action, ...]
    end: Match

    def positions(self) -> list[Match]:
        """Before each action, and after the last."""
        found = [self.dealt]
        for action in self.actions:
            found.append(found[-1].apply(action)[0])
        return found

    @property
    def scored(self) -> bool:
        return self.end.deals_scored > self.dealt.deals_scored

    @property
    def title(self) -> str:
        """By its line on the score sheet."""
        redealt = self.end.deal is not None and self.end.deal.ending is Ending.REDEALT
        text = _("Deal %(number)s, dealt again") if redealt else _("Deal %(number)s")
        return text % {"number": self.dealt.deals_scored + 1}


def deals_of(record: Record) -> tuple[PlayedDeal, ...]:
    """For a record that replays."""
    deals, match = [], record.start
    for index, deal in enumerate(record.deals, 1):
        match = dealt = match.deal_cards(deal.layout)
        for action in deal.actions:
            match, _events = match.apply(action)
        deals.append(PlayedDeal(index, dealt, deal.actions, match))
    return tuple(deals)


# Each step of the viewer asks again. Rows are equal by their ids.


def table_deals(table: Table) -> tuple[PlayedDeal, ...]:
    return _table_deals(table, table.version)


@lru_cache(32)
def _table_deals(table: Table, version: int) -> tuple[PlayedDeal, ...]:
    return deals_of(record_of(table))


def upload_deals(upload: Upload) -> tuple[Record, tuple[PlayedDeal, ...]]:
    return _upload_deals(upload.record)


@lru_cache(8)  # by the text, which changes when a player named in it is deleted
def _upload_deals(text: str) -> tuple[Record, tuple[PlayedDeal, ...]]:
    record = read_record(text)
    return record, deals_of(record)
