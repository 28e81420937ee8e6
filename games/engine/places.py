"""Who won, and where the others came."""

import sys
from collections.abc import Sequence

from games.engine.settlement import DealResult, Note


def claim_to_win(score: int, declared: bool, finished: bool) -> int:
    """Of those who finish in one deal, the declarer wins, or else the highest score. 0 is no claim."""
    return finished * (sys.maxsize if declared else score)


def winners(result: DealResult) -> tuple[int, ...]:
    """The seats that won the match with this deal; none if it goes on."""
    claims = [
        claim_to_win(entry.standing.score, seat == result.declarer, Note.FINISHED in entry.notes)
        for seat, entry in enumerate(result.entries)
    ]
    return tuple(seat for seat, claim in enumerate(claims) if claim and claim == max(claims))


def places(scores: Sequence[int], won: Sequence[int], forfeits: Sequence[int]) -> tuple[int, ...]:
    """Winners first, then by score, then the forfeits, the earlier lower. Equals share a place."""

    def merit(seat: int) -> tuple[int, int]:
        if seat in forfeits:
            return 0, forfeits.index(seat)
        return 2 if seat in won else 1, scores[seat]

    merits = [merit(seat) for seat in range(len(scores))]
    return tuple(1 + sum(other > mine for other in merits) for mine in merits)
