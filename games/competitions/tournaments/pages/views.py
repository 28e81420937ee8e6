from typing import Any

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import Request
from accounts.notices import outbox
from games.competitions.tournaments import access, creating, entering, listing, terms
from games.competitions.tournaments.models import UNFINISHED, Entry, Pairing, Stage, Tournament
from games.competitions.tournaments.pages import shared
from games.competitions.tournaments.pages.forms import TournamentForm
from games.competitions.tournaments.pages.previews import preview
from games.house_rules.models import find_set, sets_of
from games.lobby.rooms.starting import Visitor
from games.lobby.status import refresh_status
from games.previews import full_link
from games.refusals import RefusedError
from games.rulebook.differences import changed_options
from games.rulebook.pages import views as rulebook
from games.table.deal_source import table_to_show

OWN_A_PAGE = 10


@require_safe
def index(request: Request) -> HttpResponse:
    viewer = request.player
    context: dict[str, Any] = {
        stage.value: listing.public(viewer, stage) for stage in (Stage.OPEN, Stage.PLAYING, Stage.FINISHED)
    }
    if request.user.is_authenticated:
        context["page"] = Paginator(listing.own(request.user), OWN_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "tournaments/index.html", context | {"in_community": True})


@login_required
def new(request: Request) -> HttpResponse:
    sets = sets_of(request.player)
    linked = find_set(request.POST.get("preset") or request.GET.get("rules", ""))
    form = TournamentForm(
        request.POST if request.method == "POST" else None,
        sets=[*sets, linked] if linked and linked not in sets else sets,
        initial={"preset": linked.id, "players": linked.rules.players} if linked else {},
    )
    if form.is_valid():
        try:
            return redirect(creating.create(Visitor.of(request), form.tournament()))
        except RefusedError as refusal:
            form.add_error(None, str(refusal.message))
    return render(request, "tournaments/new.html", {"form": form}, status=400 if form.errors else 200)


@require_safe
@never_cache
def tournament(request: Request, tournament_id: str) -> HttpResponse:
    in_private_club = Tournament.objects.filter(pk=tournament_id, club__private=True)
    if not request.user.is_authenticated and in_private_club.exists():  # perhaps a member, from a mail
        return redirect_to_login(request.get_full_path())
    found = _find(request, tournament_id)
    if request.player and outbox.mark_seen(request.player, found.id):
        refresh_status([request.player.pk])
    said_apart = ("players", "deal_limit", *(terms.REDEAL_OPTIONS if found.duplicate else ()))
    changes = changed_options(found.preset, found.rules)
    context = {
        "link": full_link(request, found.get_absolute_url()),
        "preview": preview(found),
        "changes": [change for change in changes if change.name not in said_apart],
        "in_community": True,
    }
    return render(request, "tournaments/tournament.html", context | _shared(found) | _own(request, found))


@require_safe
@never_cache
def television(request: Request, tournament_id: str) -> HttpResponse:
    found = _find(request, tournament_id)
    return render(request, "tournaments/tv.html", _on_television(request, found))


@require_safe
@never_cache
def part(request: Request, tournament_id: str) -> HttpResponse:
    """While nothing changes, a poll reads the tournament's row and draws nothing."""
    found = _find(request, tournament_id)
    if request.GET.get("version") == str(found.version):
        return HttpResponse(status=204)
    if "tv" in request.GET:
        return render(request, "tournaments/tv_part.html", _on_television(request, found))
    return render(request, "tournaments/part.html", _shared(found) | _own(request, found))


@require_safe
@never_cache
def round_page(request: Request, tournament_id: str, number: int) -> HttpResponse:
    found = _find(request, tournament_id)
    if not 1 <= number <= found.round_number:
        raise Http404
    context = {"tournament": found, "number": number, "tables": shared.round_html(found, number)}
    return render(request, "tournaments/round.html", context | {"in_community": True})


@require_safe
def rules(request: Request, tournament_id: str) -> HttpResponse:
    return rulebook.rules_page(request, _find(request, tournament_id).rules, _("Rules of this tournament"))


@require_safe
@never_cache
def standings_json(request: Request, tournament_id: str) -> HttpResponse:
    return HttpResponse(shared.standings_json(_find(request, tournament_id)), content_type="application/json")


@require_safe
@never_cache
def standings_csv(request: Request, tournament_id: str) -> HttpResponse:
    return HttpResponse(
        shared.standings_csv(_find(request, tournament_id)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="thousand-standings.csv"'},
    )


@require_safe
def of_table(request: Request, table_id: str) -> HttpResponse:
    """A table's link is not the key to a tournament that is by link, except for those who sat there."""
    table, found = table_to_show(table_id, request.player), access.visible_to(request.player)
    if not (request.player and table.seats.filter(player=request.player).exists()):
        found = found.filter(public=True)
    return redirect(get_object_or_404(found, rounds__pairings__table=table))


def _find(request: Request, tournament_id: str) -> Tournament:
    return get_object_or_404(access.visible_to(request.player), pk=tournament_id)


def _shared(tournament: Tournament) -> dict[str, Any]:
    number = tournament.round_number
    return {
        "tournament": tournament,
        "unfinished": tournament.status in UNFINISHED,
        "standings": shared.standings_html(tournament),
        "tables": shared.round_html(tournament, number) if number else "",
        "round": tournament.rounds.filter(ended_at=None).first() if number else None,
    }


def _on_television(request: Request, tournament: Tournament) -> dict[str, Any]:
    return _shared(tournament) | {"link": full_link(request, tournament.get_absolute_url())}


def _own(request: Request, tournament: Tournament) -> dict[str, Any]:
    player = request.player
    entry = tournament.entries.filter(player=player).first() if player else None
    organising = access.may_run(tournament, player)
    table = None
    if entry and entry.seated:
        playing = Pairing.objects.filter(round__tournament=tournament, state=Pairing.State.PLAYING)
        own = playing.filter(table__seats__player=player, table__seats__forfeited=False)
        table = own.values_list("table", flat=True).first()
    away = entry is not None and entry.state in (Entry.State.ABSENT, Entry.State.WITHDRAWN)
    return {
        "entry": entry,
        "own_table": table,
        "may_enter": entry is None and entering.takes_entries(tournament, player),
        "may_return": away and entering.has_rounds_left(tournament),
        "organising": organising,
        "inviting": organising and tournament.status == Stage.OPEN,  # so the link comes first
        "refereeing": organising and entry is None,
    }
