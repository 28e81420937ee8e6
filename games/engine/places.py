"""Who won, and where the others came."""

from collections.abc import Sequence

from games.engine.settlement import DealResult, Note


def winners(result: DealResult) -> tuple[int, ...]:
    """The seats that won the match with this deal; none if it goes on."""
    finished = {
        seat: entry.standing.score
        for seat, entry in enumerate(result.entries)
        if Note.FINISHED in entry.notes
    }
    if result.declarer in finished:
        return (result.declarer,)
    return tuple(seat for seat, score in finished.items() if score == max(finished.values()))


def places(scores: Sequence[int], won: Sequence[int], forfeits: Sequence[int]) -> tuple[int, ...]:
    """Winners first, then by score, then the forfeits, the earlier lower. Equals share a place."""

    def merit(seat: int) -> tuple[int, int]:
        if seat in forfeits:
            return 0, forfeits.index(seat)
        return 2 if seat in won else 1, scores[seat]

    merits = [merit(seat) for seat in range(len(scores))]
    return tuple(1 + sum(other > mine for other in merits) for mine in merits)
