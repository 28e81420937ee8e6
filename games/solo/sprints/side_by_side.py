"""Two playings of one deal, stepped through together."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.engine.deal import Phase
from games.engine.match import Match
from games.review.board import Board, Step, board, steps
from games.review.deals import PlayedDeal


@dataclass(frozen=True, slots=True)
class Side:
    name: str
    board: Board
    before_play: list[Step]  # the auction, the gifts and the contract, once they are reached


def stops(deal: PlayedDeal) -> list[int]:
    """The numbers of actions at which to pause. Auctions differ in length, so each is taken in one step."""
    positions = deal.positions()
    return [0, *(number for number, match in enumerate(positions) if _is_in_play_or_over(match))]


def side(deal: PlayedDeal, stop: int, names: list[str]) -> Side:
    """A deal that ended with a bomb waits there for the other."""
    positions, found = deal.positions(), stops(deal)
    reached = found[min(stop, len(found) - 1)]
    told = steps(positions, deal.actions, None, names)[: found[1] if stop else 0]
    return Side(names[0], board(positions[reached], None, names, scored=reached == len(deal.actions)), told)


def caption(stop: int) -> str:
    if stop < 2:
        return _("Before the first trick") if stop else _("As dealt")
    return _("Trick %(number)s") % {"number": (stop + 1) // 3}


def _is_in_play_or_over(match: Match) -> bool:
    return match.in_play is None or match.phase is Phase.PLAY
