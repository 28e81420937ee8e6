"""Where a declarer's choices would take their score, so that the table can say so beforehand."""

from collections.abc import Sequence
from dataclasses import replace

from games.engine.actions import Action, Bid, Bomb, Contract, Dark
from games.engine.deal import DARK_BID, Deal
from games.engine.match import Match
from games.engine.scoring import Part, Role, is_third_bomb, outcome
from games.engine.settlement import Note, Standing, write_down
from games.table.socket.messages import ContractEnd, TruckWarning


def score_after_bomb(match: Match, seat: int, legal: Sequence[Action]) -> int | None:
    if (deal := match.in_play) is None or Bomb() not in legal:
        return None
    return _written(match, seat, _bombed(match, deal))[0].score


def truck_warnings(match: Match, seat: int, legal: Sequence[Action]) -> list[TruckWarning]:
    """For each amount that the seat may name now, or else the one that it has to play for."""
    if match.rules.dump_truck == "none" or (deal := match.in_play) is None:
        return []
    amounts = [action.amount for action in legal if isinstance(action, Bid | Contract)]
    dark = deal.dark and seat == deal.declarer
    if Dark() in legal:
        amounts, dark = [DARK_BID], True
    elif seat == deal.declarer and not amounts:
        amounts = [deal.contract or deal.bid]
    trickless = all(trick.winner != seat for trick in deal.tricks)
    played = Part(Role.DECLARER, took_trick=True, golden=deal.golden, dark=dark)
    ways: list[tuple[ContractEnd, Part]] = []
    for amount in amounts:
        ways.append(("made", played._replace(contract=amount, total=amount)))
        ways.append(("failed", failed := played._replace(contract=amount)))
        if trickless and Note.BOLT_PENALTY in _written(match, seat, failed._replace(took_trick=False))[1]:
            ways.append(("no_trick", failed._replace(took_trick=False)))
    if Bomb() in legal:
        ways.append(("bombed", _bombed(match, deal)))
    return [
        TruckWarning(part.contract, when, _undumped(match, seat, part))
        for when, part in ways
        if Note.DUMP_TRUCK in _written(match, seat, part)[1]
    ]


def _undumped(match: Match, seat: int, part: Part) -> int:
    return _written(replace(match, rules=replace(match.rules, dump_truck="none")), seat, part)[0].score


def _bombed(match: Match, deal: Deal) -> Part:
    third = is_third_bomb(match.standings[deal.to_act].bombs)
    return Part(Role.DECLARER, contract=deal.contract or deal.bid, bombed=True, third_bomb=third)


def _written(match: Match, seat: int, part: Part) -> tuple[Standing, tuple[Note, ...]]:
    return write_down(match.rules, match.standings[seat], outcome(match.rules, part))
