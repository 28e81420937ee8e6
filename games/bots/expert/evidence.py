"""Playing an action out in every world, and noting what happens on the way."""

from typing import Annotated

import numpy as np

from games.bots.expert.compiling import ZERO, Ints, Worths, compiled, entry
from games.bots.expert.game import play
from games.bots.expert.game.bits import CARDS, MARRY, NONE
from games.bots.expert.game.encoding import Position
from games.bots.expert.game.records import DEAL, HANDS, ByPlayer, Deal, Records, Rules, dtype_of
from games.bots.expert.policy import network, opponent_model
from games.bots.expert.policy.network import Brain


class Story:
    """How one world ended."""

    total: ByPlayer
    tricks: ByPlayer
    announced: ByPlayer  # the cards of marriages that were still to come
    taker: Annotated[Ints, CARDS]  # who took the trick that each card fell in
    taken_with: Annotated[Ints, CARDS]
    redealt: int


_STORY = dtype_of(Story)


@entry
def stories(mind: Brain, position: Position, worlds: Records, declarer: int, plan: Ints, aim: int) -> Records:
    """`plan` is the actions to begin with. In the auction, `declarer` first takes the talon."""
    rules, room, told = position.rules, np.zeros(1, DEAL), np.zeros(len(worlds), _STORY)
    for world in range(len(worlds)):
        deal = play.copy(worlds[world], room)
        if position.declarer == NONE:
            deal.hand[declarer] |= deal.talon
            play.begin(deal, declarer, aim, deal.talon if aim > rules.shown_above else ZERO)
        deal.contract = aim
        _tell(mind, rules, deal, plan, told[world])
    return told


@entry
def limits_of_others(mind: Brain, position: Position, worlds: Records, whims: Worths) -> Ints:
    """In each world, the most that each other player who is still in the auction would bid."""
    rules, limits = position.rules, np.zeros((len(worlds), HANDS), np.int64)
    for world in range(len(worlds)):
        for other in range(rules.hands):
            player = position.players[other]
            if other != position.me and not player.passed_at:
                hand, whim = worlds[world].hand[other], whims[world, other]
                first, later = opponent_model.bid_limits(mind, rules, player, hand, whim)
                limits[world, other] = later if position.volunteered >> other & 1 else first
    return limits


@compiled
def _tell(mind: Brain, rules: Rules, deal: Deal, plan: Ints, story: Story) -> None:
    for player in range(rules.hands):
        story.announced[player] = deal.shown[player]
    for card in range(CARDS):
        story.taker[card] = NONE
    step = on_the_table = 0
    while not play.is_over(deal):
        action = plan[step] if step < len(plan) else network.best_action(mind, rules, deal)
        on_the_table |= (deal.gifts_due == 0) << action % MARRY
        play.apply(rules, deal, action)
        step += 1
        if on_the_table and deal.played == 0:
            for card in range(CARDS):
                if on_the_table >> card & 1:
                    story.taker[card], story.taken_with[card] = deal.winner, deal.best
            on_the_table = 0
    for player in range(rules.hands):
        story.total[player], story.tricks[player] = play.total(rules, deal, player), deal.tricks[player]
        story.announced[player] ^= deal.shown[player]
    story.redealt = deal.redealt
