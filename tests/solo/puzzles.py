"""Puzzles that take no expert: a position from a medium bots' deal, whose first option is called right."""

from functools import cache

from games.bots import sprint
from games.bots.explaining.facts import Explanation, Option, kind_of
from games.bots.heuristics import rule_of_thumb
from games.bots.puzzles.mining import Found
from games.bots.puzzles.options import options_for
from games.bots.puzzles.themes import Theme, theme_of
from games.engine.record import record_of_deal
from games.engine.view import seat_view
from games.solo.puzzles import jobs
from games.solo.puzzles.models import Puzzle


@cache
def found(theme):
    for secret in map(str, range(50)):
        match = dealt = sprint.dealt(sprint.rules_of("classic"), secret, 0)
        actions = ()
        while match.to_act is not None:
            view = seat_view(match, match.to_act)
            options = options_for(view, view.bid, 0)
            if theme_of(view) is theme and len(options) > 1:
                valued = tuple(Option(str(one), 20 * number, 1) for number, one in enumerate(options))
                why = Explanation(kind_of(view), valued)
                return Found(
                    record_of_deal(dealt, actions), theme, options, frozenset(options[:1]), why, (), 1500
                )
            actions += (rule_of_thumb.choose(view),)
            match, _ = match.apply(actions[-1])
    raise AssertionError(f"No position of the theme {theme}")


def a_puzzle(theme=Theme.DEFENCE, rating=1500, **origin):
    if "seat" in origin:
        origin = {"deal": 1, "step": 0} | origin
    made = jobs.store(found(theme), "classic", **origin)
    Puzzle.objects.filter(pk=made.pk).update(rating=rating)
    return Puzzle.objects.get(pk=made.pk)


def answer(client, puzzle, option=0, query=""):
    """As the page posts it. Gives the page that follows."""
    verb, *cards = puzzle.options[option].split()
    data = (
        {"action": verb, "card": cards}
        if verb in ("play", "marry", "give")
        else {"action": puzzle.options[option]}
    )
    return client.post(f"/puzzles/{puzzle.id}/answer/{query}", data, follow=True).content.decode()
