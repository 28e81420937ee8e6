"""The figures with which a rules page illustrates the agreements. The engine scores each of them."""

from dataclasses import dataclass

from games.engine.cards import Hand, card_points, parse_cards
from games.engine.deal import DARK_BID
from games.engine.rules import DECK_POINTS, DUMP_TRUCK, Rules
from games.engine.scoring import Outcome, Part, Role, outcome
from games.engine.settlement import Standing, write_all, write_down

_CONTRACT = DECK_POINTS  # which every table allows
_DEFENDERS_TOTAL = 33


@dataclass(frozen=True, slots=True)
class Doubled:
    made: int
    failed: int
    defenders_total: int
    defender: int


@dataclass(frozen=True, slots=True)
class GivenUp:
    """The results of a player's bomb or write-off, by which of theirs it is."""

    number: int
    bid: int
    declarer: int
    defender: int


def doubled(rules: Rules, *, golden: bool) -> Doubled:
    """A golden deal, or else a dark one."""

    def result(role: Role, total: int) -> int:
        return outcome(rules, Part(role, DARK_BID, total, golden=golden, dark=not golden)).result

    made, failed = result(Role.DECLARER, DARK_BID), result(Role.DECLARER, 0)
    return Doubled(made, failed, _DEFENDERS_TOTAL, result(Role.DEFENDER, _DEFENDERS_TOTAL))


def given_up(rules: Rules) -> list[GivenUp]:
    """The first three, or only the first if they are all alike."""
    bid = min(rules.min_bid + rules.bid_step, rules.max_bid)

    def results(number: int) -> tuple[int, int]:
        part = Part(Role.DECLARER, bid, bid=bid, bombed=True, first_bomb=number == 1, third_bomb=number == 3)
        return outcome(rules, part).result, outcome(rules, part._replace(role=Role.DEFENDER)).result

    scored = [results(number) for number in (1, 2, 3)[: rules.bomb_limit]]
    shown = scored if len(set(scored)) > 1 else scored[:1]
    return [GivenUp(number, bid, *each) for number, each in enumerate(shown, 1)]


def dumped(rules: Rules) -> list[tuple[int, int, int]]:
    """A declarer's score, result and new score: on the dump truck, and just short of it."""
    cases = []
    if rules.end_zone != "barrel" or rules.end_zone_at > DUMP_TRUCK:
        cases += [(DUMP_TRUCK - _CONTRACT, _CONTRACT), (DUMP_TRUCK - _CONTRACT - 5, _CONTRACT)]
    if rules.dumped(-DUMP_TRUCK):
        cases += [(_CONTRACT - DUMP_TRUCK, -_CONTRACT)]
    return [
        (score, result, write_down(rules, Standing(score), Outcome(Role.DECLARER, result))[0].score)
        for score, result in cases
    ]


def knocked_off_to(rules: Rules) -> int:
    """The score of a player on the barrel, once another has climbed it."""
    standings = (Standing(rules.end_zone_at), Standing(rules.end_zone_at - 10))
    return write_all(rules, standings, (Outcome(Role.DEFENDER, 0), Outcome(Role.DEFENDER, 10)))[0][0].score


def least_that_makes(rules: Rules) -> int:
    """The lowest total with which a contract of 120 is made."""
    totals = range(_CONTRACT + 1)
    return next(total for total in totals if outcome(rules, Part(Role.DECLARER, _CONTRACT, total)).result > 0)


def weak_talon(rules: Rules) -> Hand:
    """The best of a few that may be redealt for its points, or none."""
    talons = ("QS JD", "JD 9C", "9C 9H") if rules.players == 2 else ("JS JD 9C", "JD 9C 9H", "9C 9H 9S")
    weak = (talon for talon in map(parse_cards, talons) if card_points(talon) < rules.redeal_talon_under)
    return next(weak, ())
