import re
from copy import deepcopy
from dataclasses import fields, replace

import pytest
from django.template.loader import render_to_string
from django.test import Client, RequestFactory
from django.utils.html import strip_tags
from hypothesis import given

from games.engine.options import CHOICES, PRESETS
from games.engine.rules import MarriageValues, Rules
from games.rulebook.differences import differences
from games.rulebook.pages.page_context import page_context
from games.rulebook.pages.views import rules_page
from games.rulebook.presets import TRADITIONS
from tests.engine.chance import any_rules, seeded

pytestmark = pytest.mark.django_db

CHAPTERS = ("aim", "cards", "bidding", "play", "scoring", "example", "end")
PAGES = [
    "/rules/",
    *(f"/rules/{name}/" for name in ("polish", "russian_full", "compare", "glossary", "advice", "questions")),
]

# Options to set, and words that the page must have with them and must not have under Classic.
SAID = [
    ({"players": 2}, "choose one of the two talons"),
    ({"players": 2}, "bring you 8 more points"),
    ({"players": 4}, "The dealer scores nothing"),
    ({"min_bid": 120}, "The first bid is 120 or more"),
    ({"bid_step": 10}, "steps of 10"),
    ({"opening_jump": False}, "The first bid is always 100"),
    ({"bid_cap": "none"}, "Your limit is 300"),
    ({"max_bid": 250}, "never more than 250"),
    ({"four_nines_redeal": True}, "Were you dealt every nine?"),
    ({"talon_shown": "above_minimum"}, "only if your bid was over 100"),
    ({"talon_shown": "never"}, "Nobody else sees it"),
    ({"contract_before_giving": False}, "in this order. Give away two cards"),
    ({"give_aces_and_tens": False}, "Neither may be an ace"),
    ({"bomb_limit": 1}, "1 bomb for the whole match. Nobody scores"),
    ({"bomb_limit": 2}, "2 bombs for the whole match. Your first"),
    ({"bomb_limit": None, "players": 4}, "hands 40 to each"),
    ({"must_beat": True}, "It has to be the ten"),
    ({"marriage_values": MarriageValues(H=10)}, "89 falls short of the contract, so you lose 110"),
    ({"marriage_on_first_lead": False}, "No marriage may be announced on the first trick"),
    ({"marriage_needs_trick": False}, "earns nothing. Scoring"),
    ({"rounding": 10}, "nearest 10"),
    ({"dealer_bonus": True, "players": 4}, "50 for every ace"),
    ({"bolt": "no_tricks"}, "without taking a trick, and a mark"),
    ({"bolt": "no_tricks_in_a_row"}, "wipes your bolts out"),
    ({"bolt_penalty": 70}, "drops by 70"),
    ({"target": 1033}, "a contract of 155 or more"),
    ({"end_zone": "lock"}, "Start a deal with 880 or more"),
    ({"end_zone": "none"}, "is not enough. Behind the winner"),
    ({"end_zone_at": 900}, "stops at 900"),
    ({"barrel_tries": 1}, "You have 1 try."),
    ({"barrel_penalty": 200}, "fall off, lose 200"),
    ({"barrel_failure": "falls"}, "you fall off at once"),
    ({"barrel_compulsory": False}, "unless the same deal wins you the match"),
    ({"win_by_contract_only": False, "end_zone": "none"}, "Should several cross the line"),
    ({"deal_limit": 12}, "after 12 deals"),
    ({"barrel_tries": None, "barrel_failure": "falls"}, "Your tries are not counted"),
    ({"bid_jumps": False}, "exactly 5 above the last"),
    ({"silence_below": -120}, "below −120 you are silenced"),
    ({"dark_from": 0}, "a score of 0 or more, you may go dark"),
    ({"dark_from": 240}, "made+240 A contract of 120, failed−240 A defender's total of 33+35"),
    ({"golden_round": "scores_stand"}, "total of 33+70"),
    ({"golden_round": "wiped_if_all_fail"}, "the round is wiped"),
    ({"golden_round": "scores_stand", "golden_raise": True}, "golden deal may be raised"),
    ({"redeal_hand_under": 14}, "your hand add up to less than 14"),
    ({"redeal_talon_under": 5}, "less than 5. This holds only if the auction was won at 100"),
    ({"redeal_talon_nines": True, "redeal_talon_at": "any_bid"}, "counts as weak. The auction"),
    ({"redeal_gifted_nines": True}, "their fourth nine"),
    ({"gifts_shown": True}, "two cards, face up"),
    ({"bomb_limit": None, "bomb_costs": "bid", "bomb_gives": "sixty"}, "Scored −105+60"),
    ({"bomb_limit": 3, "bomb_costs": "every_third"}, "First time 00 Second time 0+60 Third time −120+60"),
    ({"bomb_limit": 1, "bomb_gives": "half_bid"}, "Scored 0+55"),
    ({"bomb_limit": 1, "bomb_on_barrel": False}, "you may not give up a deal"),
    ({"ace_marriage": True}, "a marriage too, worth 200"),
    ({"declarer_rounds": True}, "118 is enough for 120"),
    ({"declarer_rounds": True, "marriage_values": MarriageValues(H=30)}, "109 rounds up to the contract"),
    ({"dealer_bonus": True, "dealer_bonus_for": "points", "players": 4}, "the points of its cards"),
    ({"dump_truck": "plus"}, "435+1200430+120550 A whole deal"),
    ({"dump_truck": "both"}, "−435−1200"),
    ({"barrel_contract": 100, "end_zone_at": 900}, "a contract of 100 or more"),
    ({"barrel_shared": False}, "drop from 880 to 760"),
    ({"falls_to_zero": True}, "Your third fall takes"),
]


def words(rules: Rules) -> str:
    context = page_context(rules) | {"title": "Ours"}
    html = "".join(render_to_string(f"rulebook/{chapter}.html", context) for chapter in CHAPTERS)
    return " ".join(strip_tags(html).split())


def page(client: Client, path: str) -> str:
    response = client.get(path)
    assert response.status_code == 200, path
    return response.content.decode().partition('class="rulebook"')[2].partition("</main>")[0]


@pytest.fixture
def blanks_show(settings) -> None:
    templates = deepcopy(settings.TEMPLATES)
    templates[0]["OPTIONS"]["string_if_invalid"] = "UNFILLED"
    settings.TEMPLATES = templates


def test_every_option_is_put_into_words(blanks_show: None) -> None:
    assert {name for changes, _ in SAID for name in changes} == {field.name for field in fields(Rules)}
    classic = words(Rules())
    for changes, sentence in SAID:
        text = words(replace(Rules(), **changes))
        assert sentence in text, changes
        assert sentence not in classic, changes
        assert "UNFILLED" not in text, changes


@seeded(15)
@given(any_rules())
def test_a_page_names_only_what_its_table_has(rules: Rules) -> None:
    text = words(rules).lower()
    has = {
        "bolt": rules.bolt != "none",
        "bomb": rules.bomb_limit != 0 and rules.bomb_costs == "nothing",
        "write-off": rules.bomb_limit != 0 and rules.bomb_costs != "nothing",
        "golden": rules.golden_round != "none",
        "room for everyone": rules.end_zone == "barrel" and rules.barrel_shared,
        "barrel": rules.end_zone == "barrel",
        "the lock": rules.end_zone == "lock",
        "taras": rules.players > 2,
        "nina": rules.players == 4,
    }
    assert {word: word in text for word in has} == has


def test_house_rules_keep_their_title_as_text_and_have_no_switch(rf: RequestFactory) -> None:
    html = rules_page(rf.get("/"), Rules(target=990), "<b>Ours</b>").content.decode()
    assert "<h1>&lt;b&gt;Ours&lt;/b&gt;</h1>" in html
    assert "race to 990 points" in html
    assert "?players=" not in html


def test_the_switch_leads_to_every_preset_and_size(client: Client) -> None:
    html = page(client, "/rules/polish/?players=4")
    assert "Three of the four players" in html
    assert "The lock" in html
    assert all(f'"/rules/{name}/?players=4"' in html for name in PRESETS)
    assert '"/rules/polish/?players=2"' in html


@pytest.mark.parametrize("path", ["/rules/nonesuch/", "/rules/polish/?players=5", "/rules/?players=two"])
def test_rules_that_do_not_exist_are_not_found(client: Client, path: str) -> None:
    assert client.get(path).status_code == 404


def test_every_link_leads_to_one_place(client: Client) -> None:
    links = {("/rules/", "over-days")}
    for path in PAGES:
        found = re.findall(r'<a href="([^"#]*)#?([^"]*)"', page(client, path))
        links |= {(target or path, anchor) for target, anchor in found}
    pages = {target: page(client, target) for target in {target for target, _ in links}}
    for target, anchor in links:
        assert not anchor or pages[target].count(f' id="{anchor}"') == 1, (target, anchor)


@pytest.mark.parametrize("path", PAGES)
def test_no_blank_is_unfilled_and_nothing_is_styled_inline(
    client: Client, blanks_show: None, path: str
) -> None:
    html = page(client, path)
    assert "<h1>" in html
    assert not re.search(r"UNFILLED|<style| style=", html)


def test_the_comparison_follows_the_presets(client: Client, monkeypatch: pytest.MonkeyPatch) -> None:
    differing = {
        name for name in CHOICES if len({getattr(PRESETS[preset], name) for preset in TRADITIONS}) > 1
    }
    assert differing - {row.option.name for row in differences()} == {"end_zone_at", "barrel_compulsory"}
    monkeypatch.setitem(PRESETS, "polish", replace(PRESETS["polish"], end_zone_at=910))
    assert "Lock at 910" in page(client, "/rules/compare/")


def test_the_first_page_has_the_rules_that_its_readers_start_with(client: Client) -> None:
    assert client.get("/pl/rules/").context["preset"] == "polish"


@pytest.mark.parametrize("preset", ["russian", "russian_full"])
def test_the_russian_rules_have_an_address_in_each_language(client: Client, preset: str) -> None:
    sitemap = client.get("/sitemap.xml").content.decode()
    for language, truck in {"en": "Dump truck", "pl": "Wywrotka", "ru": "Самосвал", "uk": "Самоскид"}.items():
        assert f"/{language}/rules/{preset}/</loc>" in sitemap
        assert f"<h3>{truck}</h3>" in page(client, f"/{language}/rules/{preset}/")
