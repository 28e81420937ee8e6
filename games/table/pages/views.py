from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import Request
from games.table.actions import moves, ready_check
from games.table.change import changing
from games.table.deal_source import table_to_review, table_to_show
from games.table.pages.decorators import table_command
from games.table.pages.story import tell
from games.table.storage import history


@require_safe
@never_cache
def record(request: Request, table_id: str) -> HttpResponse:
    table = table_to_review(table_id, request.player)
    return JsonResponse(history.public_record(table), json_dumps_params={"indent": 1, "ensure_ascii": False})


@require_safe
@never_cache
def sheet(request: Request, table_id: str) -> HttpResponse:
    table = table_to_show(table_id, request.player)
    return JsonResponse({"deals": list(table.sheet.values_list("result", flat=True))})


@require_safe
@never_cache
def story(request: Request, table_id: str) -> HttpResponse:
    table = table_to_show(table_id, request.player)
    asked = request.GET.get("since", "")
    since = int(asked) if asked.isdecimal() and len(asked) < 10 else 0
    if not (lines := tell(table, request.player, since)):
        return HttpResponse(status=204)
    # A table may be set up in the middle of a deal, and whoever first comes to it has not been away.
    return render(request, "table/story.html", {"lines": lines, "set_up": table.set_deal and not since})


@table_command
def ready(request: Request, table_id: str) -> None:
    with changing(table_id) as change:
        ready_check.confirm(change, request.player)


@table_command
def resign(request: Request, table_id: str) -> None:
    with changing(table_id) as change:
        moves.resign(change, request.player)
