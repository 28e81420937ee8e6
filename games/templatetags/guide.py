from django import template

from games.engine.cards import Card
from games.rulebook.page_context import RANKS
from games.table.deal_source import script
from games.table.models import Table

register = template.Library()


@register.filter
def guided(table: Table) -> bool:
    return bool(script(table))


@register.simple_tag
def suit_by_rank() -> tuple[Card, ...]:
    return RANKS
