"""What a scored deal and a finished match leave behind, inside the transaction of the move that ends them."""

from collections.abc import Sequence

from games.engine.match import Match
from games.engine.plain import to_plain
from games.engine.settlement import DealResult, Note
from games.table.models import Seat, Table


def score_deal(table: Table, seats: Sequence[Seat], result: DealResult) -> None:
    table.sheet.create(number=result.number, result=to_plain(result))
    for seat, entry in zip(seats, result.entries, strict=True):
        declared = seat.number == result.declarer and not result.bombed
        seat.score = entry.standing.score
        seat.deals += 1
        seat.contracts += declared
        seat.contracts_made += declared and result.made
        seat.marriages += len(entry.haul.marriages)
        seat.bolts += Note.BOLT in entry.notes or Note.BOLT_PENALTY in entry.notes
        if table.clock:
            seat.bank = table.clock.add(seat.bank, table.clock.after_deal)


def score_match(seats: Sequence[Seat], match: Match) -> None:
    assert match.places is not None
    for seat, place in zip(seats, match.places, strict=True):
        seat.place = place
