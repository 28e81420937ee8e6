"""What each outcome of a deal is worth to a seat, in points, given the score."""

from dataclasses import replace
from math import ceil

from games.engine.scoring import Outcome, Part, Role, is_third_bomb, outcome
from games.engine.settlement import Note, Standing, write_down
from games.engine.view import SeatView

WIN = 400  # the match itself


def written(view: SeatView, seat: int, role: Role, result: int) -> tuple[int, bool]:
    """What this result would add to the seat's score, and whether the seat would finish."""
    # A defender's points are only a guess, so whether that guess meets the dump truck says nothing.
    guessed = role is Role.DEFENDER and view.rules.dumped(view.scores[seat] + result)
    rules = replace(view.rules, dump_truck="none") if guessed else view.rules
    before = Standing(view.scores[seat], falls=view.falls[seat])
    after, reasons = write_down(rules, before, Outcome(role, result))
    # On the barrel a try is spent whoever declares, so its cost is not the result's.
    change = 0 if Note.TRY_SPENT in reasons else after.score - view.scores[seat]
    return change, Note.FINISHED in reasons


def declaring(view: SeatView, seat: int, contract: int, chance: float) -> float:
    """Playing for this contract, with this chance of making it."""
    at_stake = contract * (2 if is_doubled(view, seat) else 1)
    gain, wins = written(view, seat, Role.DECLARER, at_stake)
    loss, _ = written(view, seat, Role.DECLARER, -at_stake)
    return chance * (WIN if wins else gain) + (1 - chance) * loss


def defending(view: SeatView, seat: int, points: float) -> float:
    """Being given these points in a deal that another declares."""
    return min(points, written(view, seat, Role.DEFENDER, ceil(points))[0])


def is_doubled(view: SeatView, seat: int) -> bool:
    """This seat's contract. Whoever bids against a dark bid plays an ordinary deal."""
    return view.golden or (view.dark and seat == view.declarer)


def of_bomb(view: SeatView, seat: int, role: Role) -> int:
    """The result that a bomb of this seat's would now bring to the declarer, or to a defender."""
    used = view.bombs[seat]
    part = Part(role, view.contract or view.bid, bombed=True, bid=view.bid)
    return outcome(view.rules, part._replace(first_bomb=used == 0, third_bomb=is_third_bomb(used))).result


def behind(view: SeatView, seat: int) -> int:
    """The leader, in points; 0 for the leader."""
    return max(view.scores) - view.scores[seat]
