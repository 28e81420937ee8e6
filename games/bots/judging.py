"""The expert's opinion of a choice that was made, and of the cards that were dealt."""

from dataclasses import dataclass
from statistics import fmean

from games.bots.expert.appraisal import Effort, appraise, choose
from games.engine.actions import Action, Give
from games.engine.match import Match
from games.engine.view import SeatView, seat_view

SURE = 3  # standard errors; with two, every match would show a few mistakes that are none
WORTH_SAYING = 3  # points
IN_POINTS = Effort(for_the_match=0.0, instinct=0.0)  # or costs would shrink once a match is decided
QUICK = Effort(samples=40, imagined=160)
PLAYINGS = 3


@dataclass(frozen=True, slots=True)
class Verdict:
    played: Action
    best: Action
    cost: float
    noise: float  # the standard error of the cost
    mattered: bool  # some choice would have been a mistake

    @property
    def mistake(self) -> bool:
        return beyond_noise(self.cost, self.noise)


def beyond_noise(gap: float, error: float) -> bool:
    return gap >= max(WORTH_SAYING, SURE * error)


def judge(view: SeatView, played: Action, seed: int) -> Verdict:
    if isinstance(played, Give) and played not in view.legal:  # discards are listed in one order only
        played = Give(played.second, played.first)
    first = appraise(view, 2 * seed)
    best = first.best
    mattered = any(beyond_noise(*first.gap(best, other)) for other in first.worths)
    if best == played:
        return Verdict(played, best, 0, 0, mattered)
    # The worlds that picked the best would flatter it, so the gap is measured in new ones.
    cost, noise = appraise(view, 2 * seed + 1, IN_POINTS, also=(best, played)).gap(best, played)
    return Verdict(played, best, cost, noise, mattered)


def luck(dealt: Match, seat: int) -> float:
    """What these cards gain on the other seats' mean, with the expert in every seat."""
    return fmean(_played_out(dealt, seed).lead(seat) - dealt.lead(seat) for seed in range(PLAYINGS))


def _played_out(match: Match, seed: int) -> Match:
    while match.to_act is not None:
        match, _ = match.apply(choose(seat_view(match, match.to_act), seed, QUICK))
    return match
