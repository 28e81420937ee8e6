import re
from copy import deepcopy
from dataclasses import replace

import pytest
from django.test import Client

from games.engine.options import PRESETS
from games.rulebook.presets import PRESET_NAMES

pytestmark = pytest.mark.django_db


def page(client: Client) -> str:
    response = client.get("/rules/")
    assert response.status_code == 200
    return response.content.decode()


def test_a_stranger_can_read_about_every_preset(client: Client) -> None:
    html = page(client)
    assert all(f">{name}<" in html for name in PRESET_NAMES.values())


def test_every_link_within_the_page_leads_to_one_place(client: Client) -> None:
    html = page(client)
    ids = re.findall(r' id="(.*?)"', html)
    for anchor in {"shuffle", *re.findall(r'<a href="#(.*?)"', html)}:
        assert ids.count(anchor) == 1, anchor


def test_no_blank_is_left_unfilled(client: Client, settings) -> None:
    templates = deepcopy(settings.TEMPLATES)
    templates[0]["OPTIONS"]["string_if_invalid"] = "UNFILLED"
    settings.TEMPLATES = templates
    assert "UNFILLED" not in page(client).partition('class="rulebook"')[2].partition("</main>")[0]


def test_the_numbers_follow_the_presets(client: Client, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(PRESETS, "polish", replace(PRESETS["polish"], end_zone_at=910))
    html = page(client)
    assert "Start a deal with 910 or more" in html
    assert "Lock at 910" in html


def test_nothing_is_styled_inline(client: Client) -> None:
    assert not re.search(r"<style| style=", page(client))
