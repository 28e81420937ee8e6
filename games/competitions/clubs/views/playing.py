"""A club's own page, its tables, and its standings."""

from datetime import date, timedelta
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import Http404, HttpResponse, HttpResponseForbidden
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.guests import Request
from accounts.notices import outbox
from accounts.safety.blocks import avoided_by
from games.competitions.clubs import occasions, score_pads, standings, tables, tournaments
from games.competitions.clubs.forms import ClubTableForm, ClubTournamentForm
from games.competitions.clubs.models import Club, ClubPlacing, Membership
from games.competitions.clubs.standings import Season
from games.competitions.clubs.views.common import Visit, admins_page, club_command, club_page, members_page
from games.competitions.tournaments.listing import newest_first
from games.house_rules.models import sets_of
from games.lobby.rooms.starting import Visitor
from games.lobby.views.common import basis_of, fresh_part, still_shown
from games.previews import full_link
from games.refusals import RefusedError
from games.rulebook.pages import views as rulebook
from games.solo.daily.days import utc_today
from games.solo.forms import RULES
from games.solo.models import Day

TOP = 5  # rows of each table on the club's own page
PAGE = 50


@require_safe
@club_page
def home(visit: Visit) -> HttpResponse:
    club, season = visit.club, Season.of(visit.club, utc_today())
    if visit.member:
        outbox.mark_seen(visit.member.player, occasions.topic_of(club))
    context = {
        "size": club.memberships.active().count(),
        "link": full_link(visit.request, club.invitation_path) if visit.is_admin else None,
        "pads_wait": visit.is_admin and score_pads.offered_to(club).exists(),
        "tournaments": newest_first(club.tournaments.all())[:TOP],
        "set": club.rule_set,
        "season": season,
        "season_rows": standings.standings(club, season)[:TOP],
        "all_time_rows": standings.standings(club, None)[:TOP],
        **_day(visit, utc_today(), TOP),
    }
    return visit.page("clubs/home.html", context | (_tables(visit.member) if visit.member else {}))


@require_safe
def tables_part(request: Request, club_id: str) -> HttpResponse:
    member = Membership.objects.select_related("club").filter(club=club_id, player=request.player).first()
    if not member:  # any longer
        return HttpResponseForbidden(headers={"HX-Refresh": "true"})
    facts = member.is_admin, tables.outline(member.club), sorted(avoided_by(member.player))
    if still_shown(request, basis := basis_of(request, *facts)):
        return HttpResponse(status=204)
    return fresh_part(request, "clubs/tables.html", {"club": member.club, **_tables(member)}, basis)


@members_page
def open_table(visit: Visit) -> HttpResponse:
    request, club = visit.request, visit.club
    form = ClubTableForm(visit.posted, club, sets_of(request.player))
    if form.is_valid():
        sit = form.cleaned_data["sit"]
        try:
            table = tables.open_table(club, Visitor.of(request), form.terms(), sit=sit)
        except RefusedError as refusal:
            form.add_error(None, str(refusal.message))
        else:
            if not sit:
                messages.success(request, _("The table is open, and the members can take their seats."))
            return redirect(table if sit else club)
    return visit.page("clubs/open_table.html", {"form": form})


@club_command("club")
def cancel_table(visit: Visit, table_id: str) -> None:
    if not visit.member:
        raise RefusedError("not_member", _("Only members of the club can do that."))
    tables.cancel(visit.member, table_id)


@require_safe
@club_page
def all_tournaments(visit: Visit) -> HttpResponse:
    page = Paginator(newest_first(visit.club.tournaments.all()), PAGE).get_page(visit.request.GET.get("page"))
    return visit.page("clubs/tournaments.html", {"page": page})


@admins_page
def organise(visit: Visit) -> HttpResponse:
    form = ClubTournamentForm(visit.posted, visit.club, sets_of(visit.request.player))
    if form.is_valid():
        try:
            return redirect(tournaments.organise(visit.club, Visitor.of(visit.request), form.tournament()))
        except RefusedError as refusal:
            form.add_error(None, str(refusal.message))
    return visit.page("clubs/organise.html", {"form": form})


@require_safe
@club_page
def rules(visit: Visit) -> HttpResponse:
    return rulebook.rules_page(visit.request, visit.club.rule_set.rules, str(visit.club))


@require_safe
@club_page
def table_of_points(visit: Visit) -> HttpResponse:
    club, request = visit.club, visit.request
    season = None if "all" in request.GET else Season.of(club, _asked_date(request, club))
    rows = standings.standings(club, season)
    page = Paginator(rows, PAGE).get_page(request.GET.get("page"))
    context = {
        "season": season,
        "earlier": season.before if season and season.before >= club.created_at.date() else None,
        "later": season.after if season and season.is_over else None,
        "page": page,
        "own_row": [one for one in rows if one[1].player == request.player and one not in page.object_list],
    }
    return visit.page("clubs/standings.html", context)


@require_safe
@members_page
def results(visit: Visit) -> HttpResponse:
    placings = Prefetch("placings", ClubPlacing.objects.select_related("player"))
    matches = standings.matches_of(visit.club, None).order_by("-played_at", "-id").prefetch_related(placings)
    page = Paginator(matches, PAGE).get_page(visit.request.GET.get("page"))
    ids = [match.table_id for match in page if match.table_id]
    # The link to any other table may be its players' secret.
    linked = set(visit.club.tables.filter(table__in=ids).values_list("table", flat=True))
    return visit.page(
        "clubs/results.html", {"page": page, "linked": linked, "offers": score_pads.offers(visit.club)}
    )


@require_safe
@club_page
def daily(visit: Visit) -> HttpResponse:
    when = _asked_date(visit.request, visit.club)
    context = {
        "earlier": when - timedelta(days=1) if when > visit.club.created_at.date() else None,
        "later": when + timedelta(days=1) if when < utc_today() else None,
    }
    return visit.page("clubs/daily.html", context | _day(visit, when))


def _tables(member: Membership) -> dict[str, Any]:
    waiting, in_play = tables.shown_to(member.club, member.player)
    return {"waiting": waiting, "in_play": in_play, "cancellable": tables.cancellable_by(member)}


def _day(visit: Visit, when: date, most: int | None = None) -> dict[str, Any]:
    """Under the rules in the address, or else those nearest to the club's."""
    nearest = next((preset for preset in RULES if visit.club.preset.startswith(preset)), "classic")
    preset = asked if (asked := visit.request.GET.get("rules", "")) in RULES else nearest
    rows = standings.of_day(visit.club, Day.objects.filter(date=when, preset=preset).first())
    return {"date": when, "rules": preset, "all_rules": RULES, "day_rows": rows[:most]}


def _asked_date(request: Request, club: Club) -> date:
    try:
        asked = date.fromisoformat(request.GET.get("date", str(utc_today())))
    except ValueError:
        raise Http404 from None
    return min(max(asked, club.created_at.date()), utc_today())
