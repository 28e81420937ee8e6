import gzip
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.template import Context, Template

from accounts.profile.avatars import BIRDS, NOBODY, Avatar
from games.engine.cards import DECK, Suit
from games.engine.errors import MalformedError

ROOT = Path(__file__).parents[2]
SPRITE = (ROOT / "static/img/deck.svg").read_text(encoding="utf-8")


def drawn(tag: str) -> ElementTree.Element:
    return ElementTree.fromstring(Template("{% load cards %}" + tag).render(Context()))


def test_a_card_is_a_named_picture_with_its_rank_at_both_ends() -> None:
    card = drawn('{% card "QH" %}')
    assert (card.get("role"), card.get("aria-label")) == ("img", "queen of hearts")
    assert card[0].attrib["href"].endswith("img/deck.svg#card-QH")
    assert [text.text for text in card.iter("text")] == ["Q", "Q"]


def test_the_ten_is_a_number_that_fits_its_corner() -> None:
    index = drawn('{% card "TS" %}')[1]
    assert index.text == "10"
    assert "textLength" in index.attrib


def test_a_row_keeps_its_order() -> None:
    names = [card.get("aria-label") for card in drawn('{% cards "9C AD" %}')]
    assert names == ["nine of clubs", "ace of diamonds"]


def test_a_suit_is_named() -> None:
    assert drawn('{% suit "S" %}').get("aria-label") == "spades"


def test_a_mistyped_card_is_refused() -> None:
    with pytest.raises(MalformedError):
        drawn('{% card "8H" %}')


def test_the_sprite_has_every_picture_and_every_part_of_one() -> None:
    ids = [node.attrib["id"] for node in ElementTree.fromstring(SPRITE).iter() if "id" in node.attrib]
    pictures = {"card-back", *(f"card-{card}" for card in DECK), *(f"suit-{suit}" for suit in Suit)}
    pictures |= {f"face-{name}" for name in (*Avatar.values, *BIRDS, NOBODY)}
    assert sorted(ids) == sorted(pictures | set(re.findall(r'href="#(.*?)"', SPRITE)))


def test_the_sprite_is_small_and_needs_no_styles_or_fonts() -> None:
    assert len(gzip.compress(SPRITE.encode())) < 7000
    assert not re.search(r"<style|style=|<text|url\(", SPRITE)


def test_the_browser_and_the_server_ask_for_the_same_translations() -> None:
    def messages(path: str) -> set[str]:
        return set(re.findall(r'gettext(?:_lazy)?\((".*?")\)', (ROOT / path).read_text(encoding="utf-8")))

    assert messages("static/js/cards.js") == messages("games/templatetags/cards.py") != set()
