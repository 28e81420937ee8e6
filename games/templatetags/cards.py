"""Cards and suit signs in templates. `static/js/cards.js` makes the same markup in the browser."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from games.engine.cards import Card, Suit, parse_cards
from games.rulebook.pages.page_context import RANKS

register = template.Library()

_LETTERS = {
    "9": "9",
    "J": pgettext_lazy("letter on the jack", "J"),
    "Q": pgettext_lazy("letter on the queen", "Q"),
    "K": pgettext_lazy("letter on the king", "K"),
    "T": "10",
    "A": pgettext_lazy("letter on the ace", "A"),
}
_CARD_NAMES = {
    "9": gettext_lazy("nine of %(suit)s"),
    "J": gettext_lazy("jack of %(suit)s"),
    "Q": gettext_lazy("queen of %(suit)s"),
    "K": gettext_lazy("king of %(suit)s"),
    "T": gettext_lazy("ten of %(suit)s"),
    "A": gettext_lazy("ace of %(suit)s"),
}
# Translated apart from the plain names, because a suit may change its case in the name of a card.
_OF_SUIT = {
    Suit.HEARTS: pgettext_lazy("suit, as in: queen of hearts", "hearts"),
    Suit.DIAMONDS: pgettext_lazy("suit, as in: queen of hearts", "diamonds"),
    Suit.CLUBS: pgettext_lazy("suit, as in: queen of hearts", "clubs"),
    Suit.SPADES: pgettext_lazy("suit, as in: queen of hearts", "spades"),
}
_SUIT_NAMES = {
    Suit.HEARTS: pgettext_lazy("suit", "hearts"),
    Suit.DIAMONDS: pgettext_lazy("suit", "diamonds"),
    Suit.CLUBS: pgettext_lazy("suit", "clubs"),
    Suit.SPADES: pgettext_lazy("suit", "spades"),
}
_WIDE = ("10", "W")  # these would run into the picture at their natural width


def card_name(face: Card) -> str:
    return _CARD_NAMES[face.rank] % {"suit": _OF_SUIT[face.suit]}


def rank_letter(face: Card) -> str:
    return str(_LETTERS[face.rank])


def suit_name(sign: Suit) -> str:
    return str(_SUIT_NAMES[sign])


@register.simple_tag
def card(text: str) -> SafeString:
    face = Card.parse(text)
    letter = str(_LETTERS[face.rank])
    return format_html(
        '<svg class="card" viewBox="0 0 100 140" role="img" aria-label="{name}" data-suit="{suit}">'
        '<use href="{sprite}#card-{face}"></use>'
        '<text x="17" y="29"{squeeze}>{letter}</text>'
        '<text x="17" y="29"{squeeze} transform="rotate(180 50 70)">{letter}</text></svg>',
        name=card_name(face),
        suit=face.suit,
        sprite=static("img/deck.svg"),
        face=face,
        squeeze=SafeString(' textLength="27" lengthAdjust="spacingAndGlyphs"' if letter in _WIDE else ""),
        letter=letter,
    )


@register.simple_tag
def card_back() -> SafeString:
    return format_html(
        '<svg class="card" viewBox="0 0 100 140" role="img" aria-label="{}">'
        '<use href="{}#card-back"></use></svg>',
        gettext("face-down card"),
        static("img/deck.svg"),
    )


@register.simple_tag
def small_card(text: str) -> SafeString:
    """For running text."""
    face = Card.parse(text)
    return format_html(
        '<span class="small-card" role="img" aria-label="{}" data-suit="{}">{}{}</span>',
        card_name(face),
        face.suit,
        _LETTERS[face.rank],
        suit(face.suit),
    )


@register.simple_tag
def cards(text: str) -> SafeString:
    faces = format_html_join("", "{}", ((card(face),) for face in parse_cards(text)))
    return format_html('<span class="card-row">{}</span>', faces)


@register.simple_tag
def suit(letter: str) -> SafeString:
    sign = Suit(letter)
    return format_html(
        '<svg class="suit" viewBox="0 0 22 22" role="img" aria-label="{name}" data-suit="{sign}">'
        '<use href="{sprite}#suit-{sign}"></use></svg>',
        name=suit_name(sign),
        sign=sign,
        sprite=static("img/deck.svg"),
    )


@register.simple_tag
def suit_by_rank() -> tuple[Card, ...]:
    return RANKS
