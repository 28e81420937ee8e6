"""Whole matches between bots, with no site around them."""

from games.engine.events import DealScored
from games.engine.match import Match
from games.engine.shuffle import next_layout
from games.engine.view import seat_view


def play_match(rules, bots, secret):
    """The finished match and its deals' results. `bots` has a `choose` function for each seat."""
    match, results = Match.begin(rules), []
    while not match.over:
        if match.to_act is None:
            match = match.deal_cards(next_layout(match, secret))
        match, events = match.apply(bots[match.to_act](seat_view(match, match.to_act)))
        results += [event.result for event in events if isinstance(event, DealScored)]
    return match, results


def fails(*arguments):
    """Here, because the expert's process can import this module without Django."""
    return 1 / 0
