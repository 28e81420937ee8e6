"""The replay viewer, for a table's finished deals and for uploads."""

from collections.abc import Sequence
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import Request, player_or_new_guest
from games.bots.levels import Level
from games.lobby.forms import LevelForm
from games.lobby.rooms.starting import Visitor
from games.lobby.views.common import bad_form
from games.review import play_again, uploads
from games.review.analysis.findings import findings_of
from games.review.board import board, steps
from games.review.deals import PlayedDeal, table_deals, upload_deals
from games.review.graph import graph
from games.review.guide import FIRST, LESSONS, SEAT
from games.review.models import Analysis, Upload
from games.review.wording.reasons import worded
from games.table.deal_source import source_of, table_to_review
from games.table.models import seat_of
from games.table.pages.decorators import table_command
from games.templatetags.players import Name


@require_safe
@never_cache
def table_deal(request: Request, table_id: str, number: int) -> HttpResponse:
    table = table_to_review(table_id, request.player)
    seats = list(table.seats.select_related("player"))
    names, own = [Name(seat, seat.player) for seat in seats], seat_of(request.player, seats)
    context = _viewer(request, table_deals(table), number, names)
    analysis = own and Analysis.objects.filter(seat=own, for_moderators=False).first()
    found = findings_of(analysis)[number - 1 : number] if analysis else []
    decisions = {decision.step: decision for deal in found for decision in deal.decisions}
    decision = decisions.get(context["step"])
    explanation = decision and decision.explanation
    context |= {
        "table": table,
        "own": own,
        "back": reverse("review", args=[table.id]),
        "decision": decision,
        "why": explanation and decision and worded(explanation, context["deal"].dealt.rules, decision.played),
        "mistakes": {step + 1 for step, decision in decisions.items() if decision.mistake},
        "again": [(seat, names[seat]) for seat in play_again.seats_with_cards(context["deal"])],
        "sealed": source_of(table).is_sealed(),
    }
    return render(request, "review/viewer.html", context)


@table_command
def replay_deal(request: Request, table_id: str, number: int) -> HttpResponse:
    table, form = table_to_review(table_id, request.player), LevelForm(request.POST)
    if not form.is_valid():
        return bad_form(request, form)
    deal = _deal(table_deals(table), number)
    if "step" in request.POST:
        step, seat = play_again.checked_step(deal, _below(len(deal.actions), request.POST["step"]))
    else:
        seat = play_again.checked_seat(deal, _below(deal.dealt.rules.players, request.POST.get("seat", "")))
        step = play_again.first_step(table, deal) if "once_more" in request.POST else 0
    level = form.cleaned_data["level"]
    return redirect(play_again.play_again(Visitor.of(request), table, deal, seat, level, step))


@require_POST
def guide(request: Request) -> HttpResponse:
    name = request.POST.get("lesson", FIRST)
    if not (script := LESSONS.get(name)):
        raise Http404
    visitor = Visitor.of(request)
    return redirect(play_again.set_table(visitor, script.preset, name, script.record, SEAT, Level.EASY))


def new_upload(request: Request) -> HttpResponse:
    form = uploads.UploadForm(*((request.POST, request.FILES) if request.method == "POST" else ()))
    if form.is_valid():
        return redirect("upload_deal", uploads.keep(player_or_new_guest(request), form.record).id, 1)
    return render(request, "review/upload.html", {"form": form, "days": uploads.KEPT_FOR.days})


@require_safe
def upload(request: Request, upload_id: str) -> HttpResponse:
    deals, names = _uploaded(upload_id)
    context = {"upload_id": upload_id, "deals": deals, "names": names, "graph": graph(deals, names)}
    return render(request, "review/uploaded.html", context)


@require_safe
def upload_deal(request: Request, upload_id: str, number: int) -> HttpResponse:
    deals, names = _uploaded(upload_id)
    context = _viewer(request, deals, number, names) | {"back": reverse("upload", args=[upload_id])}
    return render(request, "review/viewer.html", context)


def _uploaded(upload_id: str) -> tuple[Sequence[PlayedDeal], list[str]]:
    record, deals = upload_deals(get_object_or_404(Upload, pk=upload_id))
    names = record.names or [""] * record.start.rules.players
    return deals, [name or _("Seat %(number)s") % {"number": seat} for seat, name in enumerate(names)]


def _viewer(
    request: HttpRequest, deals: Sequence[PlayedDeal], number: int, names: Sequence[str]
) -> dict[str, Any]:
    deal = _deal(deals, number)
    positions, last = deal.positions(), len(deal.actions)
    step = _below(last + 1, request.GET.get("step", "")) or 0
    seat = _below(len(names), request.GET.get("seat", ""))
    told = steps(positions, deal.actions, seat, names)
    return {
        "deal": deal,
        "earlier": number - 1,
        "later": number + 1 if number < len(deals) else 0,
        "step": step,
        "last": last,
        "seat": seat,
        "names": names,
        "board": board(positions[step], seat, names, scored=deal.scored and step == last),
        "steps": told,
        "latest": told[step - 1] if step else None,
    }


def _deal(deals: Sequence[PlayedDeal], number: int) -> PlayedDeal:
    if not 1 <= number <= len(deals):
        raise Http404
    return deals[number - 1]


def _below(bound: int, text: str) -> int | None:
    return next((number for number in range(bound) if str(number) == text), None)
