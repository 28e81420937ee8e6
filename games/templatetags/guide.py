from django import template

from games.engine.cards import Card
from games.rulebook.page_context import RANKS

register = template.Library()


@register.simple_tag
def suit_by_rank() -> tuple[Card, ...]:
    return RANKS
