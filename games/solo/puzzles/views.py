from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.guests import Request, player_or_new_guest
from games.bots.explaining.facts import Kind
from games.bots.puzzles.themes import Theme
from games.engine.options import write_rules
from games.refusals import RefusedError
from games.review.wording.reasons import KIND_NAMES
from games.rulebook.presets import PRESET_NAMES
from games.rulebook.summary import deal_lines, rule_lines, trick_lines
from games.solo.puzzles import answering, choosing, mistakes
from games.solo.puzzles.models import Puzzle
from games.solo.puzzles.position import position_of
from games.solo.puzzles.rating import solver_of
from games.solo.puzzles.solution import solution_of
from games.table.deal_source import SealedError

THEME_NAMES = {
    Theme.BIDDING: KIND_NAMES[Kind.BIDDING],
    Theme.GIFTS: KIND_NAMES[Kind.GIFTS],
    Theme.CONTRACT: KIND_NAMES[Kind.CONTRACT],
    Theme.MARRIAGES: _("Marriages"),
    Theme.DECLARING: _("Declarer's play"),
    Theme.DEFENCE: KIND_NAMES[Kind.DEFENCE],
    Theme.DISCARDS: _("Throwing off"),
    Theme.ENDINGS: _("Last tricks"),
}


@require_safe
@never_cache
def puzzles(request: Request) -> HttpResponse:
    context = _frame(request)
    puzzle = choosing.next_puzzle(request.player, context["solver"], context["theme"])
    return _next(request, puzzle, context | {"awaited": settings.PUZZLE_STOCK > 0})


@require_safe
@never_cache
def my_mistakes(request: Request) -> HttpResponse:
    context = _frame(request) | {"own": True, "awaited": False}
    if not (player := request.player):
        return _next(request, None, context)
    context |= {"awaited": mistakes.search(player), "next_return": mistakes.next_return(player)}
    return _next(request, mistakes.next_mistake(player), context)


@require_safe
@never_cache
def puzzle(request: Request, puzzle_id: str) -> HttpResponse:
    return _show(request, _to_show(request, puzzle_id), _frame(request))


@require_POST
def answer(request: Request, puzzle_id: str) -> HttpResponse:
    asked = _to_show(request, puzzle_id)
    try:
        chosen = answering.read_answer(asked, request.POST.get("action", ""), request.POST.getlist("card"))
        answering.attempt(player_or_new_guest(request), asked.pk, chosen)
    except RefusedError as refusal:
        messages.error(request, refusal.message)
    theme = _theme(request)
    return redirect(asked.get_absolute_url() + (f"?theme={theme}" if theme else ""))


def _to_show(request: Request, puzzle_id: str) -> Puzzle:
    allowed = Q(seat=None) | Q(seat__player=request.player) if request.player else Q(seat=None)
    found = get_object_or_404(Puzzle.objects.filter(allowed).select_related("seat__table"), pk=puzzle_id)
    if mistakes.is_sealed(found):
        raise SealedError
    return found


def _theme(request: Request) -> str:
    return theme if (theme := request.GET.get("theme", "")) in THEME_NAMES else ""


def _frame(request: Request) -> dict[str, Any]:
    return {
        "in_puzzles": True,
        "solver": solver_of(request.player),
        "theme": _theme(request),
        "themes": THEME_NAMES,
    }


def _next(request: Request, found: Puzzle | None, context: dict[str, Any]) -> HttpResponse:
    """While one is awaited the page asks again, and is reloaded when there is news."""
    if "HX-Request" in request.headers:
        return HttpResponse(status=204) if context["awaited"] and not found else HttpResponseClientRefresh()
    return _show(request, found, context) if found else render(request, "puzzles/none.html", context)


def _show(request: Request, shown: Puzzle, context: dict[str, Any]) -> HttpResponse:
    player, rules = request.player, shown.view.rules
    attempt = shown.attempts.filter(player=player).first() if player and not shown.is_due else None
    context |= {
        "puzzle": shown,
        "own": shown.seat_id is not None,
        "position": position_of(shown),
        "solution": attempt and solution_of(shown, attempt),
        "theme_name": THEME_NAMES[Theme(shown.theme)],
        "preset_name": PRESET_NAMES.get(shown.preset, ""),
        "main_rules": trick_lines(rules),
        "all_rules": rule_lines(write_rules(rules)) if shown.seat_id else deal_lines(rules),
        "link": request.build_absolute_uri(shown.get_absolute_url()),
    }
    return render(request, "puzzles/puzzle.html", context)
