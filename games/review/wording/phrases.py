"""An action, a card or a chance in a few words."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.engine.actions import (
    Action,
    Bid,
    Bomb,
    Contract,
    Dark,
    Give,
    Look,
    Marry,
    Pass,
    Play,
    Redeal,
    TakeTalon,
)
from games.engine.cards import Card, Hand
from games.templatetags.cards import rank_letter

SIGNS = {"H": "♥\ufe0e", "D": "♦\ufe0e", "C": "♣\ufe0e", "S": "♠\ufe0e"}  # as text, not as emoji


@dataclass(frozen=True, slots=True)
class Phrase:
    text: str
    cards: Hand = ()


def phrase(action: Action, bomb_costs: str = "nothing") -> Phrase:
    """That option tells a write-off from a bomb."""
    match action:
        case Look():
            return Phrase(_("Look at the cards"))
        case Dark():
            return Phrase(_("Bid in the dark"))
        case Bid(amount):
            return Phrase(pgettext("button", "Bid %(amount)s") % {"amount": amount})
        case Pass():
            return Phrase(_("Pass"))
        case Redeal():
            return Phrase(_("Redeal"))
        case TakeTalon(number):
            return Phrase(_("Take talon %(number)s") % {"number": number})
        case Give(first, second):
            return Phrase(pgettext("cards follow", "Give"), (first, second))
        case Contract(amount):
            return Phrase(_("Play for %(amount)s") % {"amount": amount})
        case Bomb():
            return Phrase(_("Bomb") if bomb_costs == "nothing" else _("Write off"))
        case Play(card):
            return Phrase(pgettext("a card follows", "Play"), (card,))
        case Marry(card) if card.rank == "A":
            return Phrase(pgettext("a card follows", "Announce four aces"), (card,))
        case Marry(card):
            return Phrase(pgettext("a card follows", "Announce"), (card,))


def in_a_line(said: Phrase) -> str:
    return " ".join([said.text, *map(card_text, said.cards)])


def card_text(card: Card) -> str:
    return rank_letter(card) + SIGNS[card.suit]


def odds(*percents: int) -> list[str]:
    """In tenths, unless those would hide a difference between them or pass for a certainty."""
    tenths = [(percent + 5) // 10 for percent in percents]
    blurred = len(set(tenths)) < len(set(percents))
    if blurred or any(0 < percent < 5 or 95 <= percent < 100 for percent in percents):
        return [
            ngettext("%(count)s time in 100", "%(count)s times in 100", n) % {"count": n} for n in percents
        ]
    return [ngettext("%(count)s time in 10", "%(count)s times in 10", n) % {"count": n} for n in tenths]
