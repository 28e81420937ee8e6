from django import template

from games.engine.cards import DECK, Card, Suit
from games.table.models import Table
from games.table.script import script

register = template.Library()


@register.filter
def guided(table: Table) -> bool:
    return bool(script(table))


@register.simple_tag
def suit_by_rank() -> list[Card]:
    return [card for card in DECK if card.suit is Suit.HEARTS]
