"""What the expert thinks each action is worth, from one seat's view."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from games.bots.expert import endgame, rollouts
from games.bots.expert.compiling import Ints, Worths
from games.bots.expert.game.bits import index
from games.bots.expert.game.encoding import action_code, encode
from games.bots.expert.game.records import DEAL, Records
from games.bots.expert.policy import network, opponent_model
from games.bots.expert.racing import PlayOut, race
from games.bots.expert.stakes import FOR_THE_MATCH, Stakes, stakes_of
from games.bots.expert.worlds import imagine, thin_out
from games.engine.actions import Action, Bid, Bomb, Contract, Dark, Look, Marry, Pass, Play, Redeal
from games.engine.deal import DARK_BID, Phase
from games.engine.rules import DECK_POINTS
from games.engine.talon import legal_gifts
from games.engine.view import SeatView

FEWEST_WORLDS = 15  # in effect, for their spread to be trusted
REPEATS = 3  # if each world was guessed so often on average, few that matter were missed
JUMPS = 6  # bids looked at, from the lowest
GIFTS_TRIED, FINALISTS = 12, 2
MOST_DISLIKED = 15.0  # points; the policy knows nothing of the match, which may call for a strange card
# Points by which a dark bid must promise more for the match. It loses points on the whole, and at level
# scores the gamble alone would bring it within the noise of looking.
CAUTION = 20.0


class Effort(NamedTuple):
    samples: int = 512  # the most worlds that are played out
    imagined: int = 640  # worlds that those are drawn from
    reads: bool = True
    instinct: float = 0.4  # the weight of the policy's own opinion of a card
    for_the_match: float = FOR_THE_MATCH
    by_thumb: bool = False
    races: bool = True  # an action that has fallen clearly behind is played out in no more worlds
    wavering: bool = True  # the others do not always play the policy's favourite card
    solves: bool = True  # the last tricks


USUAL = Effort()


@dataclass(frozen=True, slots=True)
class Appraisal:
    worths: dict[Action, Worths]  # in each world; actions with no promise are left out
    weights: Worths
    worlds: Records  # none where there is nothing to imagine
    complete: bool = False  # they are all the worlds that can be

    def worth(self, action: Action) -> float:
        return float(self.worths[action] @ self.weights)

    @property
    def best(self) -> Action:
        """Of equals, the first: the lowest bid or contract."""
        return max(self.worths, key=lambda action: round(self.worth(action), 6))

    def gap(self, better: Action, worse: Action) -> tuple[float, float]:
        """How much more one action is worth than another, and the standard error of that."""
        gaps = self.worths[better] - self.worths[worse]
        mean = float(gaps @ self.weights)
        if self.complete:  # nothing is left to chance, but the weights are no surer than a sample would be
            return mean, float(np.sqrt((gaps - mean) ** 2 @ self.weights / USUAL.samples))
        error = float(np.linalg.norm((gaps - mean) * self.weights))
        too_few = 1 / (self.weights @ self.weights) < FEWEST_WORLDS
        return mean, max(error, abs(mean)) if too_few else error


def choose(view: SeatView, seed: int, effort: Effort = USUAL) -> Action:
    return view.legal[0] if len(view.legal) == 1 else appraise(view, seed, effort).best


def appraise(view: SeatView, seed: int, effort: Effort = USUAL, also: tuple[Action, ...] = ()) -> Appraisal:
    """For the seat to act. The actions in `also` are appraised even if they have no promise."""
    if view.phase is Phase.TALON:  # both lie face down
        return Appraisal(dict.fromkeys(view.legal, np.zeros(1)), np.ones(1), np.zeros(0, DEAL))
    thought = _Thought(view, seed, effort, also)
    match view.phase:
        case Phase.DARK:
            return thought.openings()
        case Phase.AUCTION:
            return thought.calls()
        case Phase.PLAY:
            return thought.cards()
        case _:
            return thought.plans()


class _Thought:
    def __init__(self, view: SeatView, seed: int, effort: Effort, also: tuple[Action, ...]) -> None:
        self.view, self.effort, self.also = view, effort, also
        self.mind, self.rng = network.brain(by_thumb=effort.by_thumb), np.random.default_rng(seed % 2**64)
        position = encode(view)
        self.stakes = stakes_of(view, position, effort.for_the_match)
        worlds, weights = imagine(self.mind, position, effort.imagined, effort.reads, self.rng)
        self.all_found = len(worlds) <= min(effort.imagined // REPEATS, effort.samples)
        self.worlds, self.weights = thin_out(worlds, weights, effort.samples, self.rng)

    def cards(self) -> Appraisal:
        actions = [action for action in self.view.legal if isinstance(action, Play | Marry)]
        plans, contract = (
            np.array([[action_code(action)] for action in actions]),
            np.array([self.view.contract]),
        )
        losses, _ = rollouts.first_thoughts(self.mind, self.stakes.position, self.worlds[0], plans)
        solves = self.effort.solves and len(self.view.hand) <= endgame.TRICKS
        wavering = self.effort.wavering and not (solves or self.effort.by_thumb)
        play_out = self._playing_out(plans, losses, contract.repeat(len(plans)), contract, wavering)
        if not solves:
            return self._race(actions, play_out)
        worths = play_out(np.arange(len(actions)), slice(None))[:, 0]
        worths = endgame.amend(self.stakes, self.worlds, self.weights, plans.ravel(), worths)
        return self._appraisal(dict(zip(actions, worths, strict=True)))

    def openings(self) -> Appraisal:
        """Before looking. The worlds guess at the player's own hand too."""
        position, whims = self.stakes.position, opponent_model.whims(self.rng, len(self.worlds))
        dark = self.stakes._replace(position=position._replace(dark=True, volunteered=1 << position.me))
        caution = CAUTION * self.effort.for_the_match

        def opening(stakes: Stakes, bid: int, lap: slice) -> Worths:
            return rollouts.of_calls(self.mind, stakes, self.worlds[lap], np.array([bid]), whims[lap])

        def play_out(some: Ints, lap: slice) -> Worths:
            looking = opening(self.stakes, self.view.rules.min_bid, lap) + caution
            return np.concatenate([looking, opening(dark, DARK_BID, lap)])[some]

        return self._race([Look(), Dark()], play_out)

    def calls(self) -> Appraisal:
        bids = [action for action in self.view.legal if isinstance(action, Bid)]
        calls: list[Action] = [Pass()] if self.view.calls else []
        calls += [bid for number, bid in enumerate(bids) if number < JUMPS or bid in self.also]
        amounts = np.array([call.amount if isinstance(call, Bid) else 0 for call in calls])
        whims = opponent_model.whims(self.rng, len(self.worlds))

        def play_out(some: Ints, lap: slice) -> Worths:
            return rollouts.of_calls(self.mind, self.stakes, self.worlds[lap], amounts[some], whims[lap])

        return self._race(calls, play_out)

    def plans(self) -> Appraisal:
        """The gifts and the contract are planned together, whichever comes first."""
        view, contracts = self.view, self._contracts()
        gives = [] if view.gifts else legal_gifts(view.rules, view.hand)
        gifts = np.array([[index(give.first), index(give.second)] for give in gives] or [[]], np.int64)
        losses, aims = rollouts.first_thoughts(self.mind, self.stakes.position, self.worlds[0], gifts)
        asked = [gives.index(one) for one in self.also if one in gives]
        pairs = [*dict.fromkeys([*np.argsort(losses, kind="stable")[:GIFTS_TRIED], *asked])]
        gifts, losses, aims = gifts[pairs], losses[pairs], aims[pairs].clip(contracts[0], contracts[-1])
        play_out = self._playing_out(gifts, losses, aims, contracts)
        if view.phase is Phase.GIVE:
            return self._race([gives[pair] for pair in pairs], play_out)

        # A contract turns on small chances, so the best gifts are then played out in all the worlds.
        left, worths = race(play_out, len(pairs), self.weights[: len(self.weights) // 4 + 1])
        means = worths @ self.weights[: worths.shape[2]]
        aims[left] = contracts[means.argmax(axis=1)]
        finalists = left[np.argsort(-means.max(axis=1), kind="stable")[:FINALISTS]]
        worths = self._playing_out(gifts, losses, aims, contracts)(finalists, slice(None))
        return self._appraisal(
            {Contract(int(amount)): self._best_of(worths[:, n]) for n, amount in enumerate(contracts)}
        )

    def _playing_out(
        self, plans: Ints, losses: Worths, aims: Ints, contracts: Ints, wavering: bool = False
    ) -> PlayOut:
        # The policy has seen millions of deals, so its opinion settles what a few worlds leave nearly even.
        instinct = self.effort.instinct * losses.clip(max=MOST_DISLIKED)[:, None, None]

        def play_out(some: Ints, lap: slice) -> Worths:
            worths = rollouts.of_plans(
                self.mind, self.stakes, self.worlds[lap], plans[some], aims[some], contracts, wavering
            )
            worths -= instinct[some]
            return worths

        return play_out

    def _contracts(self) -> Ints:
        """More than the cards can take is no use, unless somebody asks what it would cost."""
        view, rules = self.view, self.view.rules
        most = max(view.bid, min(rules.ceiling(view.hand), DECK_POINTS + rules.marriage_points(view.hand)))
        most = most if self.stakes.position.may_raise else view.bid
        asked = {action.amount for action in self.also if isinstance(action, Contract)}
        amounts = sorted({*range(view.bid, most + 1, rules.bid_step), *asked})
        return np.array([view.contract] if view.contract else amounts)

    def _race(self, actions: Sequence[Action], play_out: PlayOut) -> Appraisal:
        # A bomb or a redeal is compared with the best of the rest, which must then be known well.
        unhurried = not self.effort.races or Bomb() in self.view.legal or Redeal() in self.view.legal
        kept = [n for n, action in enumerate(actions) if action in self.also or not self.effort.races]
        left, worths = race(play_out, len(actions), self.weights, kept)
        if unhurried and worths.shape[2] < len(self.worlds):
            worths = np.concatenate([worths, play_out(left, slice(worths.shape[2], None))], axis=2)
        return self._appraisal({actions[n]: self._best_of(row) for n, row in zip(left, worths, strict=True)})

    def _appraisal(self, worths: dict[Action, Worths]) -> Appraisal:
        """With the ways to give the deal up."""
        used = len(next(iter(worths.values())))
        if Bomb() in self.view.legal:
            worths[Bomb()] = np.full(used, rollouts.of_bomb(self.stakes, self.worlds[0]))
        if Redeal() in self.view.legal:
            worths[Redeal()] = np.zeros(used)
        weights, complete = self.weights[:used], self.all_found and used == len(self.worlds)
        return Appraisal(worths, weights / weights.sum(), self.worlds[:used], complete)

    def _best_of(self, options: Worths) -> Worths:
        """One option must serve in all worlds, for the player will not know which is the real one."""
        best: Worths = options[(options @ self.weights[: options.shape[1]]).argmax()]
        return best
