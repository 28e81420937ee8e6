"""The rules pages. Each is made from one `Rules`, so that it says what such a table does."""

from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.engine.options import CHOICES, PRESETS
from games.engine.rules import Rules
from games.rulebook.differences import differences
from games.rulebook.page_context import page_context
from games.rulebook.presets import PRESET_NAMES, PRESET_SUMMARIES


def rules_page(request: HttpRequest, rules: Rules, title: str) -> HttpResponse:
    """The whole game as it is played under these rules."""
    return render(request, "rulebook/rules.html", page_context(rules) | {"title": title})


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return _preset_page(request, "classic", _("How to play Thousand"))


@require_safe
def preset(request: HttpRequest, name: str) -> HttpResponse:
    return _preset_page(request, name, _("Rules: %(preset)s") % {"preset": PRESET_NAMES[name]})


@require_safe
def compare(request: HttpRequest) -> HttpResponse:
    others = [
        (name, PRESET_NAMES[name], PRESET_SUMMARIES[name])
        for name in PRESETS
        if name not in ("classic", "polish")
    ]
    context = {"names": PRESET_NAMES, "differences": differences(), "others": others}
    return render(request, "rulebook/compare.html", context)


@require_safe
def reading(request: HttpRequest, page: str) -> HttpResponse:
    """A page that holds for every table."""
    return render(request, f"rulebook/{page}.html")


def _preset_page(request: HttpRequest, name: str, title: str) -> HttpResponse:
    players = request.GET.get("players", str(PRESETS[name].players))
    if players not in map(str, CHOICES["players"]):
        raise Http404
    switch = {"title": title, "preset": name, "names": PRESET_NAMES, "table_sizes": CHOICES["players"]}
    chosen = replace(PRESETS[name], players=int(players))
    return render(request, "rulebook/rules.html", page_context(chosen) | switch)
