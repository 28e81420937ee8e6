"""Finding a dominated card with the engine alone, so that the expert's own solver is not its judge."""

from dataclasses import replace
from itertools import combinations
from statistics import fmean

from games.bots.heuristics.knowledge import Knowledge
from games.engine.view import seat_view

WORTH_COUNTING = 5  # points, on average over the layouts


def layouts(match):
    """The match with every split of the unseen cards that the tricks, marriages and gifts allow."""
    view = seat_view(match, match.to_act)
    known = Knowledge.of(view)
    first, second = (*known.others, None)[:2]
    for cards in combinations(known.chances, view.hand_sizes[first]):
        split = {first: cards, second: tuple(card for card in known.chances if card not in cards)}
        if any(place not in known.chances[card] for place, held in split.items() for card in held):
            continue
        hands = tuple(split.get(seat, hand) for seat, hand in enumerate(match.deal.hands))
        yield replace(match, deal=replace(match.deal, hands=hands))


def leads(match, me):
    """Each seat's lead at the end of the deal, if each plays for its own and breaks ties against me."""
    seat = match.to_act
    if seat is None:
        return [match.lead(other) for other in range(match.rules.players)]
    return max(
        (leads(match.apply(action)[0], me) for action in match.legal()), key=lambda end: (end[seat], -end[me])
    )


def cost_of(match, played):
    """What the best card that is never worse than this one gains on it; 0 if there is none."""
    me, every = match.to_act, list(layouts(match))
    ends = [leads(one.apply(played)[0], me)[me] for one in every]
    cost = 0
    for other in set(match.legal()) - {played}:
        gains = []
        for one, end in zip(every, ends, strict=True):
            gains.append(leads(one.apply(other)[0], me)[me] - end)
            if gains[-1] < 0:
                break
        else:
            cost = max(cost, fmean(gains))
    return cost
