"""Counting what happens after an action, in the worlds in which it was priced."""

from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.bots.expert import evidence
from games.bots.expert.appraisal import Effort, appraise
from games.bots.expert.compiling import Ints, Worths
from games.bots.expert.game.bits import ACES, CARDS, index, mask
from games.bots.expert.game.encoding import action_code, encode, seats_of
from games.bots.expert.game.records import HANDS, Records
from games.bots.expert.policy import network, opponent_model
from games.bots.expert.worlds import imagine
from games.bots.explaining import facts
from games.bots.explaining.at_stake import at_stake
from games.bots.explaining.facts import Catch, Option, Side, beyond_noise
from games.bots.explaining.pricing import Prices
from games.bots.heuristics.stakes import of_bomb
from games.engine.actions import Action, Bid, Bomb, Contract, Dark, Give, Look, Marry, Pass, Play
from games.engine.cards import COUPLES, DECK, Card
from games.engine.deal import DARK_BID, Phase
from games.engine.rules import DECK_POINTS
from games.engine.scoring import Part, Role, outcome
from games.engine.settlement import BOLTS_FOR_PENALTY
from games.engine.talon import legal_gifts
from games.engine.view import SeatView

UNREAD_WORLDS = 1000
FOR_GIFTS = Effort(samples=100, imagined=400, for_the_match=0.0)
_MARRIAGES = {facts.ACES: ACES} | {suit.value: mask(couple) for suit, couple in COUPLES.items()}
_CARDS = sorted(DECK, key=index)
Facts = dict[str, Any]  # some of an option's fields


class Counter:
    """`explained` is the action that the others are held against."""

    def __init__(self, view: SeatView, prices: Prices, explained: Action, seed: int) -> None:
        assert view.seat is not None
        self.view, self.seat, self.position = view, view.seat, encode(view)
        self.prices, self.explained, self.seed = prices, explained, seed
        self.mind, self.rng = network.brain(), np.random.default_rng(seed % 2**64)
        self.me, self.hands = self.position.me, min(view.rules.players, HANDS)

    def option(self, action: Action) -> Option:
        behind, noise = self.prices.gap(self.explained, action)
        stakes = at_stake(self.view, self.seat, action)
        subtle = not beyond_noise(behind, noise) and beyond_noise(
            *self.prices.experts_gap(self.explained, action)
        )
        return Option(str(action), round(behind), round(noise), stakes, subtle=subtle, **self._facts(action))

    def _facts(self, action: Action) -> Facts:
        view, me = self.view, self.me
        match action:
            case Look():
                return {}
            case Dark():
                return self._of_bid(DARK_BID)
            case Bid(amount):
                return self._of_bid(amount)
            case Pass():
                bidder = seats_of(view).index([call.seat for call in view.calls if call.bid][-1])
                return self._count(self._stories(bidder, [], view.bid), bidder, view.bid)
            case Give(first, second):
                return self._count(self._stories(me, [index(first), index(second)], self._aim), me, self._aim)
            case Contract(amount):
                return self._count(self._as_planned, me, amount)
            case Play(card) | Marry(card):
                declarer, contract = self.position.declarer, self.position.contract
                stories = self._stories(declarer, [action_code(action)], contract)
                return self._count(stories, declarer, contract) | self._of_trick(stories, card)
            case Bomb():
                own, each = (of_bomb(view, self.seat, role) for role in (Role.DECLARER, Role.DEFENDER))
                return {"declaring": True, "points": own, "defenders": each}
        return {}

    def _of_bid(self, amount: int) -> Facts:
        outbid, found = self._limits.max(axis=1) > amount, self._count(self._as_bid, self.me, amount)
        if outbid.any():
            made = self._totals_of_bidders[outbid] >= self._needed(amount + self.view.rules.bid_step)
            weights = self.prices.weights[outbid]
            found |= {"outbid": self._chance(outbid), "higher_made": _percent(made, weights / weights.sum())}
        return found

    def _count(self, stories: Records, declarer: int, contract: int) -> Facts:
        rules, me = self.view.rules, self.me
        totals, announced = stories["total"], stories["announced"]
        others = [player for player in range(self.hands) if player != me]
        defenders = [player for player in others if player != declarer]
        found = {
            "declaring": declarer == me,
            "contract": contract,
            "made": self._chance(totals[:, declarer] >= self._needed(contract)),
            "points": self._mean(totals[:, me]),
            "defenders": self._mean(totals[:, defenders].sum(axis=1)),
            "marriages": {
                name: chance
                for name, cards in _MARRIAGES.items()
                if (chance := self._chance(announced[:, me] & cards == cards))
            },
            "their_marriage": self._chance(announced[:, others].sum(axis=1) > 0),
            "redealt": self._chance(stories["redealt"] != 0),
        }
        if self.view.phase in (Phase.GIVE, Phase.PLAY):
            high = [card for card in self.view.hand if card.points >= 10]
            found["kept"] = {str(card): self._chance(stories["taker"][:, index(card)] == me) for card in high}
        if rules.bolt in ("no_tricks", "no_tricks_in_a_row"):
            bolts, seats = stories["tricks"] == 0, seats_of(self.view)
            in_danger = [one for one in defenders if self.view.bolts[seats[one]] + 1 == BOLTS_FOR_PENALTY]
            found["their_bolt"] = self._chance(bolts[:, defenders].any(axis=1))
            found["their_third_bolt"] = self._chance(bolts[:, in_danger].any(axis=1))
        if declarer != me:
            ends, worlds = np.unique(
                np.c_[totals[:, me], stories["tricks"][:, me] > 0], axis=0, return_inverse=True
            )
            parts = [
                Part(Role.DEFENDER, 0, int(total), bool(took), golden=self.view.golden)
                for total, took in ends
            ]
            outcomes = [outcome(rules, part) for part in parts]
            scores = [self.view.scores[self.seat] + one.result for one in outcomes]
            dumped = np.array([score > 0 and rules.dumped(score) for score in scores])
            found["truck"] = self._chance(dumped[worlds.ravel()])
            if rules.bolt != "passes":
                bolts = np.array([one.bolt == "earned" for one in outcomes])
                found["bolt"] = self._chance(bolts[worlds.ravel()])
        return found

    def _of_trick(self, stories: Records, card: Card) -> Facts:
        taker, taken_with = stories["taker"][:, index(card)], stories["taken_with"][:, index(card)]
        found: Facts = {
            "trick": self._chance(taker == self.me),
            "declarers_trick": self._chance(taker == self.position.declarer),
        }
        on_the_table = [index(played.card) for played in self.view.trick]
        caught = (taker != self.me) & ~np.isin(taken_with, on_the_table)
        if caught.any():
            ways = np.bincount((taker * CARDS + taken_with)[caught], self.prices.weights[caught])
            holder, catcher = divmod(int(ways.argmax()), CARDS)
            left = holder == (self.me + 1) % self.hands
            side = Side.OPPOSITE if self.hands == 2 else Side.LEFT if left else Side.RIGHT
            there, unread = (
                _percent((worlds["hand"][:, holder] >> catcher & 1) == 1, weights)
                for worlds, weights in ((self.prices.worlds, self.prices.weights), self._unread)
            )
            found["catch"] = Catch(_CARDS[catcher], side, there, unread)
        return found

    @cached_property
    def _as_bid(self) -> Records:
        """One playing serves every bid, so that a higher one is never made more often."""
        amount = self.explained.amount if isinstance(self.explained, Bid) else self.view.bid
        return self._stories(self.me, [], max(amount, DARK_BID))

    @cached_property
    def _as_planned(self) -> Records:
        """The same for every contract. Gifts still to be made are those that the expert would choose."""
        view, gifts = self.view, []
        aim = self.explained.amount if isinstance(self.explained, Contract) else view.bid
        if not view.gifts:
            legal = tuple(legal_gifts(view.rules, view.hand))
            give = appraise(
                replace(view, phase=Phase.GIVE, contract=aim, legal=legal), self.seed, FOR_GIFTS
            ).best
            assert isinstance(give, Give)
            gifts = [index(give.first), index(give.second)]
        return self._stories(self.me, gifts, aim)

    @cached_property
    def _aim(self) -> int:
        """The contract by which gifts are compared: until one is named, what the best are good for."""
        view, rules = self.view, self.view.rules
        if view.contract or not self.position.may_raise or not isinstance(give := self.explained, Give):
            return view.contract or view.bid
        totals = self._stories(self.me, [index(give.first), index(give.second)], max(view.bid, DARK_BID))[
            "total"
        ]
        kept = [card for card in view.hand if card not in (give.first, give.second)]
        most = min(rules.ceiling(kept), DECK_POINTS + rules.marriage_points(kept))
        return max(
            range(view.bid, max(most, view.bid) + 1, rules.bid_step),
            key=lambda amount: amount * (self._chance(totals[:, self.me] >= self._needed(amount)) - 50),
        )

    @cached_property
    def _limits(self) -> Ints:
        whims = opponent_model.whims(self.rng, len(self.prices.worlds))
        return evidence.limits_of_others(self.mind, self.position, self.prices.worlds, whims)

    @cached_property
    def _totals_of_bidders(self) -> Ints:
        """In each world, what the opponent who would bid highest takes as the declarer."""
        bidders, totals = self._limits.argmax(axis=1), np.zeros(len(self._limits), np.int64)
        for bidder in set(bidders.tolist()) - {self.me}:
            totals[bidders == bidder] = self._stories(bidder, [], DARK_BID)["total"][
                bidders == bidder, bidder
            ]
        return totals

    @cached_property
    def _unread(self) -> tuple[Records, Worths]:
        worlds, weights = imagine(self.mind, self.position, UNREAD_WORLDS, False, self.rng)
        return worlds, weights / weights.sum()

    def _stories(self, declarer: int, plan: list[int], aim: int) -> Records:
        worlds = self.prices.worlds
        return evidence.stories(self.mind, self.position, worlds, declarer, np.array(plan, np.int64), aim)

    def _needed(self, contract: int) -> int:
        """Some rules round the declarer's total first."""
        totals = range(contract - 10, contract + 10)
        return next(
            one for one in totals if outcome(self.view.rules, Part(Role.DECLARER, contract, one)).result > 0
        )

    def _chance(self, happened: NDArray[np.bool_]) -> int:
        return _percent(happened, self.prices.weights)

    def _mean(self, points: Ints) -> int:
        return round(float(points @ self.prices.weights))


def _percent(happened: NDArray[np.bool_], weights: Worths) -> int:
    """0 and 100 are kept for what happened in no world, and in all."""
    if happened.all() or not happened.any():
        return 100 * bool(happened.all())
    return min(max(round(100 * float(happened @ weights)), 1), 99)
