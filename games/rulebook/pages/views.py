"""The rules pages. Each is made from one `Rules`, so that it says what such a table does."""

from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.engine.options import CHOICES, PRESETS
from games.engine.rules import Rules
from games.rulebook.agreements import AGREEMENTS
from games.rulebook.differences import differences
from games.rulebook.pages.page_context import page_context
from games.rulebook.presets import (
    MAIN_PRESETS,
    PRESET_NAMES,
    PRESET_SUMMARIES,
    TRADITIONS,
    VARIATIONS,
    usual_preset,
)


def rules_page(request: HttpRequest, rules: Rules, title: str) -> HttpResponse:
    """The whole game as it is played under these rules."""
    return render(request, "rulebook/rules.html", page_context(rules) | {"title": title})


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return _preset_page(request, usual_preset(), _("How to play Thousand"))


@require_safe
def preset(request: HttpRequest, name: str) -> HttpResponse:
    return _preset_page(request, name, _("Rules: %(preset)s") % {"preset": PRESET_NAMES[name]})


@require_safe
def compare(request: HttpRequest) -> HttpResponse:
    presets = [(name, PRESET_NAMES[name], PRESET_SUMMARIES[name]) for name in (*MAIN_PRESETS, *VARIATIONS)]
    context = {
        "traditions": presets[: len(TRADITIONS)],
        "differences": differences(),
        "agreements": AGREEMENTS,
        "others": presets[len(TRADITIONS) :],
    }
    return render(request, "rulebook/compare.html", context)


@require_safe
def reading(request: HttpRequest, page: str) -> HttpResponse:
    """A page that holds for every table."""
    return render(request, f"rulebook/{page}.html", {"agreements": AGREEMENTS})


def _preset_page(request: HttpRequest, name: str, title: str) -> HttpResponse:
    players = request.GET.get("players", str(PRESETS[name].players))
    if players not in map(str, CHOICES["players"]):
        raise Http404
    switch = {
        "title": title,
        "preset": name,
        "main": {key: PRESET_NAMES[key] for key in MAIN_PRESETS},
        "variations": {key: PRESET_NAMES[key] for key in VARIATIONS},
        "table_sizes": CHOICES["players"],
    }
    chosen = replace(PRESETS[name], players=int(players))
    return render(request, "rulebook/rules.html", page_context(chosen) | switch)
