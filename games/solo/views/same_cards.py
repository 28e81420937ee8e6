from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.forms import NicknameForm
from accounts.guests import Request
from accounts.notices import outbox
from games.bots.sprint import DEALS
from games.lobby.rooms.starting import Visitor
from games.lobby.views.common import bad_form, is_guest, take_nickname
from games.previews import full_link
from games.refusals import RefusedError
from games.solo import challenges, previews
from games.solo.forms import InviteForm, RulesForm
from games.solo.models import Challenge, Sprint
from games.solo.sprints import scoring, starting
from games.solo.sprints.field import Field
from games.solo.views.common import answer_to_poll, chosen_rules, page, to_the_table

PAGE = 20


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def same_cards(request: Request) -> HttpResponse:
    if request.method == "POST":
        form = RulesForm(request.POST)
        if not form.is_valid():
            return bad_form(request, form)
        return redirect(challenges.afresh(Visitor.of(request), form.cleaned_data["rules"]))
    player = request.player
    theirs = challenges.of_player(player) if player else Challenge.objects.none()
    listed = Paginator(theirs, PAGE).get_page(request.GET.get("page"))
    entries: dict[str | None, list[Sprint]] = {one.pk: [] for one in listed}
    for sprint in Sprint.objects.filter(challenge__in=entries, player__is_active=True).select_related(
        "player", "deals"
    ):
        entries[sprint.challenge_id].append(sprint)
    rows = [
        (one, next((sprint for sprint in entries[one.pk] if sprint.player == player), None), entries[one.pk])
        for one in listed
    ]
    context = {"rules": chosen_rules(request), "page": listed, "rows": rows, "days": challenges.OPEN_FOR.days}
    return page(request, "solo/same_cards.html", context)


@require_safe
@never_cache
def challenge(request: Request, challenge_id: str) -> HttpResponse:
    found = find_challenge(challenge_id)
    if answer := answer_to_poll(request, _awaits_par(found)):
        return answer
    if request.player:
        outbox.mark_seen(request.player, challenge_id)
    return _page(request, found)


@require_POST
def play(request: Request, challenge_id: str) -> HttpResponse:
    found = find_challenge(challenge_id)
    try:
        if _needs_a_name(request):
            form = NicknameForm(request.POST)
            if not form.is_valid():
                return _page(request, found, name_form=form)
            challenges.check_may_enter(found, request.player)  # before a guest is made
            take_nickname(request, form)
        return to_the_table(request, starting.take_up(Visitor.of(request), found), found.deals)
    except RefusedError as refusal:
        messages.error(request, refusal.message)
        return redirect(found)


@require_POST
def invite(request: Request, challenge_id: str) -> HttpResponse:
    found, form = find_challenge(challenge_id), InviteForm(request.POST)
    if not request.player or request.player != found.by:
        messages.error(request, _("Only the challenger can do that."))
        return redirect(found)
    if form.is_valid():
        try:
            challenges.invite(Visitor.of(request), found, form.cleaned_data["name"])
            return redirect(found)
        except RefusedError as refusal:
            form.add_error("name", str(refusal.message))
    return _page(request, found, invite_form=form)


@require_POST
def decline(request: Request, challenge_id: str) -> HttpResponse:
    found = find_challenge(challenge_id)
    if request.player:
        challenges.decline(request.player, found)
    return redirect("same_cards")


def find_challenge(challenge_id: str) -> Challenge:
    return get_object_or_404(Challenge.objects.select_related("deals", "by"), pk=challenge_id)


def _needs_a_name(request: Request) -> bool:
    return is_guest(request) and not (request.player and request.player.nickname)


def _awaits_par(found: Challenge) -> bool:
    return found.deals.par is None and Field(found).sprints.exists()


def _page(request: Request, found: Challenge, **forms: Any) -> HttpResponse:
    player, field, own = request.player, Field(found), found.sprint_of(request.player)
    shown, invited = (
        found.shows_cards_to(player),
        [one.player for one in found.invitations.select_related("player")],
    )
    rows = [
        (sprint, standing, scoring.scored(sprint) if shown else [])
        for sprint, standing in field.with_standings(field.sprints)
    ]
    context = {
        "challenge": found,
        "preview": previews.challenge_preview(found, field),
        "own": own,
        "rows": rows,
        "deal_numbers": range(1, DEALS + 1) if shown else (),
        "playing": found.sprints.filter(total=None, player__is_active=True).select_related("player"),
        "invited": invited,
        "is_invited": player in invited,
        "is_challenger": player is not None and player == found.by,
        "is_public": found.deals.days.exists(),
        "link": full_link(request, found.get_absolute_url()),
        "name_form": NicknameForm() if _needs_a_name(request) else None,
        "invite_form": InviteForm(),
        "penalty": scoring.PENALTY,
        "finish_by": own.due_at if own else min(timezone.now() + starting.KEPT_FOR, found.finish_by),
    }
    return page(request, "solo/challenge.html", context | forms, awaits_bots=_awaits_par(found))
