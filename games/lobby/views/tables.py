"""A table's page, and what happens there before the first deal and after the last."""

from functools import cache
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.forms import NicknameForm
from accounts.guests import Request
from accounts.notices import outbox
from accounts.notices.wording import Worded
from games.engine.options import read_rules
from games.house_rules.models import set_at
from games.lobby import listing
from games.lobby.forms import LevelForm
from games.lobby.previews import table_preview
from games.lobby.rooms import challenges, room_notices, seating
from games.lobby.rooms.starting import Visitor
from games.lobby.views.common import bad_form, basis_of, fresh_part, is_guest, still_shown, take_nickname
from games.previews import full_link
from games.refusals import RefusedError
from games.rulebook.pages import views as rulebook
from games.rulebook.summary import rule_lines
from games.table.deal_source import source_of, table_to_show
from games.table.models import Origin, Status, Table
from games.table.pages.decorators import table_command


@require_safe
@never_cache
def table(request: Request, table_id: str) -> HttpResponse:
    context = _context(request, table_id)
    table = context["table"]
    in_room = table.status in (Status.OPEN, Status.CANCELLED)
    if request.player and (in_room or table.live):  # at other tables the socket says so
        outbox.mark_seen(request.player, table_id, table.version)
    if not in_room:
        return render(request, "table/table.html", context)
    form = NicknameForm(initial={"nickname": request.player and request.player.nickname})
    return render(request, "lobby/room.html", context | {"form": form})


@require_safe
def room_part(request: Request, table_id: str) -> HttpResponse:
    version = Table.objects.filter(pk=table_id).values_list("version", flat=True).first()
    if still_shown(request, basis := basis_of(request, table_id, version, request.GET.get("seated"))):
        return HttpResponse(status=204)
    context = _context(request, table_id)
    if context["table"].started_at or bool(context["seat"]) != bool(request.GET.get("seated")):
        return HttpResponseClientRefresh()
    return fresh_part(request, "lobby/room_part.html", context, basis)


@require_safe
def rules(request: Request, table_id: str) -> HttpResponse:
    table = table_to_show(table_id, request.player)
    return rulebook.rules_page(request, read_rules(table.rules), _("Rules at this table"))


@table_command
def sit(request: Request, table_id: str) -> HttpResponse | None:
    context = _context(request, table_id)
    if is_guest(request) and not context["seat"]:
        form = NicknameForm(request.POST)
        if not form.is_valid():
            return render(request, "lobby/room.html", context | {"form": form})
        seating.free_seat(context["table"], context["table"].seats.all())  # before a guest is made
        take_nickname(request, form)
    seating.sit(table_id, Visitor.of(request))
    return None


@table_command
def leave(request: Request, table_id: str) -> HttpResponse:
    seating.leave(table_id, request.player)
    return redirect("lobby")


@table_command
def start(request: Request, table_id: str) -> HttpResponse | None:
    form = LevelForm(request.POST)
    if not form.is_valid():
        return bad_form(request, form)
    seating.start(table_id, request.player, form.cleaned_data["level"])
    return None


@table_command
def remove(request: Request, table_id: str, player_id: int) -> None:
    seating.remove(table_id, request.player, player_id)


@table_command
def cancel(request: Request, table_id: str) -> None:
    seating.cancel(table_id, request.player)


@table_command
def rematch(request: Request, table_id: str) -> HttpResponse:
    if not request.player:  # a guest made now would have no seat either
        get_object_or_404(Table, pk=table_id)
        raise RefusedError("no_seat", _("You have no seat at this table."))
    return redirect(challenges.rematch(table_id, Visitor.of(request)))


def _context(request: Request, table_id: str) -> dict[str, Any]:
    table = table_to_show(table_id, request.player, listing.with_seats(Table.objects.all()))
    [game] = listing.listed([table], request.player)
    by_link = table.origin in (Origin.LINK, Origin.LOBBY)
    seated = sum(seat.player_id is not None and not seat.kept for seat in table.seats.all())
    account_sits = any(seat.player and not seat.player.is_guest for seat in table.seats.all())
    return {
        "table": table,
        "game": game,
        "preview": cache(lambda: table_preview(game)),
        "set_name": cache(lambda: set_at(table) or ""),  # asked for by whole pages, but not at every poll
        "guided": source_of(table).scripted,
        "seat": game.own,
        "no_match": _why_no_match(request, game),
        "removed": request.player is not None and request.player.pk in table.removed,
        "rating_dropped": _is_unrated_rematch_of_rated(table),
        "offer_sign_in": account_sits and is_guest(request) and not game.own,
        "return_to": table.get_absolute_url(),  # after signing in, even from the answer to a form
        "hosting": game.own is not None and game.own.player_id == table.host_id,
        "free_seats": sum(seat.empty for seat in table.seats.all()),
        "seats_for_bots": any(seat.empty or seat.kept for seat in table.seats.all()),
        "by_link": by_link,
        "leaving_cancels": not by_link or (seated == 1 and not table.stays_open),
        "link": full_link(request, table.get_absolute_url()),
        "rule_lines": rule_lines(table.rules),
    }


def _why_no_match(request: Request, game: listing.Listed) -> Worded | None:
    still_waiting = game.own and game.table.status != Status.CANCELLED
    if request.player is None or game.table.started_at or still_waiting:
        return None
    return room_notices.why_no_match(request.player, game.table)


def _is_unrated_rematch_of_rated(table: Table) -> bool:
    offered = table.status == Status.OPEN and table.origin == Origin.CHALLENGE and not table.rated
    return offered and Table.objects.filter(rematch=table).exclude(pool="").exists()
