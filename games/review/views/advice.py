"""A match's review with its analysis, and hints."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.guests import Request
from games.engine.actions import parse_action
from games.lobby.listing import Listed
from games.refusals import RefusedError
from games.review import hints
from games.review.analysis import jobs
from games.review.analysis.findings import findings_of
from games.review.analysis.moments import moment
from games.review.analysis.report import report
from games.review.analysis.trends import analysed_matches, trends
from games.review.deals import table_deals
from games.review.graph import graph
from games.review.models import Analysis
from games.review.wording.phrases import in_a_line, phrase
from games.review.wording.reasons import KIND_NAMES, worded
from games.table.deal_source import source_of, table_to_review, table_to_show
from games.table.models import Table, seat_of
from games.templatetags.players import Name


@require_safe
@never_cache
def review(request: Request, table_id: str) -> HttpResponse:
    context = _context(request, table_id)
    deals, analysis = context["deals"], context["analysis"]
    context["graph"] = graph(deals, context["names"])
    if analysis and not analysis.due_at and not analysis.failed:
        seat = context["own"].number
        context["report"] = found = report(deals, findings_of(analysis), seat)
        context["moments"] = [moment(*pair, seat, context["names"]) for pair in found.weightiest]
        context["sealed"] = source_of(context["table"]).is_sealed()
    return render(request, "review/review.html", context)


@require_safe
@never_cache
def progress(request: Request, table_id: str) -> HttpResponse:
    context = _context(request, table_id)
    if not context["analysis"] or not context["analysis"].due_at:
        return HttpResponseClientRefresh()
    return render(request, "review/progress.html", context)


@require_safe
@never_cache
def own_trends(request: Request) -> HttpResponse:
    matches = analysed_matches(request.player) if request.player else []
    listed = [(match, zip(KIND_NAMES.values(), match.costs, strict=True)) for match in reversed(matches)]
    return render(request, "review/trends.html", {"trends": trends(matches), "matches": listed})


@require_POST
def analyse(request: Request, table_id: str) -> HttpResponse:
    try:
        jobs.ask(table_to_review(table_id, request.player), request.player)
    except RefusedError as refusal:
        messages.error(request, refusal.message)
    return redirect("review", table_id)


@require_safe
@never_cache
def hint(request: Request, table_id: str) -> HttpResponse:
    table = table_to_show(table_id, request.player)
    try:
        view, explanation = hints.hint(table, request.player, request.GET.get("version", ""))
    except RefusedError as refusal:
        status = {"no_hints": 403, "warming": 202}.get(refusal.code, 409)
        return JsonResponse({"code": refusal.code, "message": refusal.message}, status=status)
    action, why = explanation.options[0].action, worded(explanation, view.rules)
    said = phrase(parse_action(action), view.rules.bomb_costs)
    return JsonResponse(
        {
            "action": action,
            "text": said.text,
            "cards": said.cards,
            "reason": why.briefly,
            "reasons": why.sentences,
            "alternatives": [
                {
                    "action": option.action,
                    "text": in_a_line(row.phrase),
                    "value": row.value,
                    "noise": row.noise,
                    "unclear": row.unclear,
                }
                for option, row in zip(explanation.options, why.rows, strict=False)
            ],
        }
    )


def _context(request: Request, table_id: str) -> dict[str, Any]:
    table = table_to_review(table_id, request.player, Table.objects.defer("snapshot"))
    seats = list(table.seats.select_related("player"))
    own = seat_of(request.player, seats)
    return {
        "table": table,
        "game": Listed(table, [], own),
        "names": [Name(seat, seat.player) for seat in seats],
        "own": own,
        "deals": table_deals(table),
        "analysis": own and Analysis.objects.filter(seat=own, for_moderators=False).first(),
    }
