"""One sprint against par: for its table's page while it is played, and as a page of its own."""

from dataclasses import asdict
from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import Request
from accounts.notices import outbox
from games.bots import precompile
from games.bots.sprint import DEALS, SEAT
from games.refusals import RefusedError
from games.solo import challenges, previews
from games.solo.daily import days
from games.solo.models import Kind, Sprint
from games.solo.sprints import scoring
from games.solo.sprints.field import Field
from games.solo.views.common import answer_to_poll, page
from games.solo.views.daily import day_result
from games.table.deal_source import table_to_show
from games.table.pages.decorators import table_command
from ratings.formulas import elo, ladder
from ratings.leaderboards import boards
from ratings.models import Placing
from ratings.pools import LADDERS


@require_safe
@never_cache
def par(request: Request, table_id: str) -> HttpResponse:
    sprint = _sprint(request, table_id)
    return JsonResponse(
        {
            "kind": sprint.kind,
            "rules": sprint.deals.preset,
            "deals": [asdict(deal) for deal in scoring.scored(sprint)],
            "score": sprint.score,
            "penalty": scoring.PENALTY,
            "waking": not precompile.is_compiled(),
        }
    )


@require_safe
@never_cache
def result(request: Request, table_id: str) -> HttpResponse:
    sprint = _sprint(request, table_id)
    assert sprint.table is not None
    if not sprint.finished and not sprint.left:
        return redirect(sprint.table)
    if answer := answer_to_poll(request, not sprint.settled):
        return answer
    own = request.player is not None and request.player == sprint.player
    seat = sprint.table.seats.select_related("player").get(number=SEAT)
    context = {
        "preview": previews.sprint_preview(sprint, seat),
        "sprint": sprint,
        "table": sprint.table,
        "rules": sprint.deals.preset,
        "name": seat,
        "own": own,
        "deals": list(zip(scoring.scored(sprint), scoring.lines_of(sprint), strict=False)),
        "penalty": scoring.PENALTY,
        "sealed_day": sprint.day is not None and sprint.day.is_sealed(),
    }
    if sprint.settled:
        context |= (
            _on_the_ladder(sprint) if sprint.kind == Kind.LADDER else _in_its_field(request, sprint, own)
        )
    if own and request.player:
        outbox.mark_seen(request.player, table_id)
        context["daily_waits"] = not request.player.sprints.filter(day__date=days.utc_today()).exists()
    return page(request, "solo/result.html", context, awaits_bots=not sprint.settled)


@table_command
def send(request: Request, table_id: str) -> HttpResponse:
    sprint = _sprint(request, table_id)
    if request.player is None or request.player != sprint.player:
        raise RefusedError("no_seat", _("You have no seat at this table."))
    return redirect(challenges.from_sprint(request.player, sprint))


def _sprint(request: Request, table_id: str) -> Sprint:
    sprints = Sprint.objects.select_related("table", "deals", "day", "challenge", "player")
    return get_object_or_404(sprints, table=table_to_show(table_id, request.player))


def _on_the_ladder(sprint: Sprint) -> dict[str, Any]:
    assert sprint.score is not None
    pool = LADDERS[sprint.deals.preset]
    board = boards.all_time(pool)
    if placing := Placing.objects.filter(result__match=sprint.table_id).select_related("result").first():
        return {
            "pool": pool,
            "placing": placing,
            "rating": elo.shown(placing.after),
            "row": board.row_of(sprint.player),
        }
    performed = ladder.performance(sprint.score / DEALS, sprint.deals.bots_version)
    rating = elo.START + ladder.change(elo.START, 0, performed)
    return {"would_be": {"rating": elo.shown(rating), "place": board.place_for(rating)}}


def _in_its_field(request: Request, sprint: Sprint, own: bool) -> dict[str, Any]:
    assert sprint.total is not None
    if sprint.day and own:
        return day_result(request, sprint.day, sprint, Field(sprint.day))
    if sprint.kind == Kind.PRACTICE:
        day = sprint.deals.days.get()
        return {"practised": day, "standing": Field(day).standing(sprint.total, entered=False)}
    return (
        {"standing": Field(sprint.contest).standing(sprint.total)} if sprint.contest and sprint.player else {}
    )
