"""What a sprint's deals come to, each beside its par."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.bots import sprint as bots
from games.engine.plain import from_plain, to_plain
from games.engine.reader import read_record
from games.engine.settlement import DealResult
from games.review.deals import PlayedDeal, deals_of, table_deals
from games.solo.models import Sprint

PENALTY = 120  # for each deal that the stand-in finishes: more than it gains on the worst of players


@dataclass(frozen=True, slots=True)
class Line:
    """One deal of a finished sprint, from the player's seat."""

    margin: int
    bid: int | None  # their highest
    declared: bool
    contract: int  # whoever played it; after a bomb, the bid
    made: bool
    bombed: bool


@dataclass(frozen=True, slots=True)
class Scored:
    number: int
    margin: int
    penalty: int
    par: int | None  # None until it is worked out
    score: int | None


def write_down(sprint: Sprint, deals: Sequence[PlayedDeal]) -> None:
    lines = [_line(deal) for deal in deals]
    sprint.lines = [to_plain(line) for line in lines]
    sprint.total = sum(line.margin for line in lines) - PENALTY * (bots.DEALS - sprint.played)


def lines_of(sprint: Sprint) -> list[Line]:
    return [from_plain(Line, line) for line in sprint.lines]


def scored(sprint: Sprint) -> list[Scored]:
    """Only the finished deals, for par tells how good the cards are."""
    pars, found = sprint.deals.pars, []
    for index, margin in enumerate(_margins(sprint)):
        penalty, par = PENALTY * (index >= sprint.played), pars[index] if index < len(pars) else None
        found.append(Scored(index + 1, margin, penalty, par, None if par is None else margin - penalty - par))
    return found


def played_deals(sprint: Sprint) -> tuple[PlayedDeal, ...]:
    return table_deals(sprint.table) if sprint.table else deals_of(read_record(sprint.record))


def _margins(sprint: Sprint) -> list[int]:
    if sprint.finished:
        return [line.margin for line in lines_of(sprint)]
    assert sprint.table is not None
    return [bots.margin(from_plain(DealResult, line.result)) for line in sprint.table.sheet.all()]


def _line(deal: PlayedDeal) -> Line:
    result = deal.end.last_result
    assert result is not None
    assert deal.end.deal is not None
    bids = [call.bid for call in deal.end.deal.calls if call.seat == bots.SEAT and call.bid]
    return Line(
        margin=bots.margin(result),
        bid=max(bids, default=None),
        declared=result.declarer == bots.SEAT,
        contract=result.contract or result.bid,
        made=result.made,
        bombed=result.bombed,
    )
