"""The engine's outcome for every part that a player can have in a deal, in tables for compiled code."""

from bisect import bisect
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import combinations, product
from typing import Any, NamedTuple

import numpy as np

from games.bots.expert.compiling import Ints, compiled
from games.bots.expert.game import play
from games.bots.expert.game.bits import mask
from games.bots.expert.game.encoding import Position
from games.bots.expert.game.records import HANDS, Deal
from games.engine.cards import DECK
from games.engine.deal import talon_sizes
from games.engine.rules import DECK_POINTS, Rules
from games.engine.scoring import Outcome, Part, Role, outcome

BOMBED = 0  # in place of a contract


class Tables(NamedTuple):
    """Each cell of the last four is a place in the list of outcomes."""

    needed: Ints  # the least total that makes each contract, from the lowest
    talons: Ints  # in order, from the empty one that stands for any not shown
    declaring: Ints
    defending: Ints
    sitting_out: Ints
    bombed: Ints


@lru_cache(maxsize=64)
def tabulate(rules: Rules) -> tuple[list[Outcome], Tables]:
    places: dict[Outcome, int] = {}

    def table(part: Callable[..., Part], *axes: Any) -> Ints:
        cells = [places.setdefault(outcome(rules, part(*cell)), len(places)) for cell in product(*axes)]
        return np.reshape(cells, [len(axis) for axis in axes])

    def declaring(contract: int, made: bool, took_trick: bool) -> Part:
        return Part(Role.DECLARER, contract, needed[contract] if made else 0, took_trick)

    def bombed(role: Role, first: bool, volunteered: bool) -> Part:
        return Part(role, volunteered=volunteered, bombed=True, first_bomb=first)

    either, totals = (False, True), range(DECK_POINTS + rules.marriage_points(DECK) + 1)
    needed = {
        bid: bisect(totals, 0, key=lambda total: outcome(rules, Part(Role.DECLARER, bid, total)).result)
        for bid in range(rules.min_bid, rules.max_bid + 1, rules.bid_step)
    }
    shown = combinations(DECK, *talon_sizes(rules.players)) if rules.players > HANDS else ()
    talons = sorted([(), *shown], key=mask)
    tables = Tables(
        needed=np.array([*needed.values()]),
        talons=np.array([*map(mask, talons)]),
        declaring=table(declaring, needed, either, either),
        defending=table(partial(Part, Role.DEFENDER, 0), totals, either, either),
        sitting_out=table(lambda talon: Part(Role.SITS_OUT, talon=talon), talons),
        bombed=table(bombed, Role, either, either),
    )
    return list(places), tables


@compiled
def look_up(tables: Tables, position: Position, deal: Deal, contract: int, player: int, bid: int) -> int:
    """The place of a player's outcome, once the deal is over or `BOMBED`. `bid` is 1 for a volunteer."""
    rules, declared = position.rules, player == deal.declarer
    role = Role.DECLARER if declared else Role.DEFENDER if player < rules.hands else Role.SITS_OUT
    if contract == BOMBED:
        return int(tables.bombed[role.value, position.players[deal.declarer].first_bomb, bid])
    if role == Role.SITS_OUT:
        return int(tables.sitting_out[np.searchsorted(tables.talons, deal.talon)])
    total, took_trick = play.total(rules, deal, player), min(deal.tricks[player], 1)
    if role == Role.DEFENDER:
        return int(tables.defending[total, took_trick, bid])
    step = (contract - rules.min_bid) // rules.bid_step
    return int(tables.declaring[step, int(total >= tables.needed[step]), took_trick])
