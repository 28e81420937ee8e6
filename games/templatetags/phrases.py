from collections.abc import Mapping

from django import template

from games.engine.actions import parse_action
from games.review.wording import phrases

register = template.Library()


@register.filter
def phrase(action: str, rules: Mapping[str, str]) -> phrases.Phrase:
    """For an action in notation, under a table's stored rules."""
    return phrases.phrase(parse_action(action), rules.get("bomb_costs", "nothing"))
