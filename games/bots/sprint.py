"""A sprint: six deals that each stand alone, one seat against two experts, and par for that seat."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

from games.bots import levels
from games.bots.levels import Level
from games.engine.actions import Action
from games.engine.match import Match
from games.engine.options import PRESETS, standing_alone
from games.engine.record import RecordedDeal
from games.engine.rules import Rules
from games.engine.settlement import DealResult, Standing
from games.engine.shuffle import next_layout
from games.engine.view import SeatView, seat_view

DEALS = 6
SEAT = 0  # the player's
PLAYINGS = 3  # that par is the mean of; eight tell players apart no better
VERSION = 2  # of the bots: one whose play changes needs a new one, and a line in the ladder's `PAR_RATINGS`

Player = Callable[[SeatView], Action]


def rules_of(preset: str) -> Rules:
    """Less whatever carries from deal to deal, and with a target that six deals cannot reach."""
    return replace(standing_alone(PRESETS[preset]), target=3000, deal_limit=DEALS)


def beginning(rules: Rules) -> Match:
    """Where there are bombs, everybody's free one is spent."""
    return replace(
        Match.begin(rules), standings=(Standing(bombs=int(rules.bomb_limit != 0)),) * rules.players
    )


def dealt(rules: Rules, secret: str, index: int) -> Match:
    """The deal with this index, from 0, without playing those before it."""
    start = beginning(rules)
    match = replace(start, dealer=(start.dealer + index) % rules.players, deals_dealt=index)
    return match.deal_cards(next_layout(match, secret))


def margin(result: DealResult) -> int:
    """The player's points in a deal, less the mean of the two others'. Halves go up as often as down."""
    changes = [entry.change for entry in result.entries]
    return round(changes[SEAT] - (sum(changes) - changes[SEAT]) / (len(changes) - 1))


def expert_choice(
    view: SeatView, seed: int = 0, *, quick: bool = False, level: Level = Level.EXPERT
) -> Action:
    """For points. It is shown nothing of earlier deals, so it answers the same play with the same play."""
    # numba is slow to import, so only on demand.
    from games.bots.expert import appraisal
    from games.bots.judging import QUICK

    effort = QUICK if quick else levels.effort_of(level)
    return appraisal.choose(_alone(view), seed, effort._replace(for_the_match=0.0))


def choice_of(level: Level, view: SeatView) -> Action:
    """A bot of any level, on the experts' terms."""
    return expert_choice(view, level=level) if level.compiled else levels.choose(level, _alone(view), 0)


def par(deal: Match) -> int:
    """What the expert makes in the player's seat, as the mean of a few quick playings."""
    experts = [partial(expert_choice, seed=seed, quick=True) for seed in range(1, PLAYINGS + 1)]
    return round(fmean(margin(play_out(deal, [expert] * 3)[1]) for expert in experts))


def played_by(level: Level, deal: Match) -> RecordedDeal:
    """A bot takes the player's seat, against the same experts."""
    return play_out(deal, [partial(choice_of, level), expert_choice, expert_choice])[0]


def play_out(match: Match, players: Sequence[Player]) -> tuple[RecordedDeal, DealResult]:
    actions = []
    while match.to_act is not None:
        actions.append(players[match.to_act](seat_view(match, match.to_act)))
        match, _ = match.apply(actions[-1])
    assert match.deal is not None
    assert match.last_result is not None
    return RecordedDeal(match.deal.dealt, tuple(actions)), match.last_result


def _alone(view: SeatView) -> SeatView:
    start = beginning(view.rules)
    return replace(
        view,
        rules=replace(view.rules, deal_limit=1),
        scores=start.scores,
        bombs=tuple(standing.bombs for standing in start.standings),
        deals_dealt=1,
        last_result=None,
        forfeits=(),
    )
