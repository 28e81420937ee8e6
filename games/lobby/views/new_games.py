"""The ways into a game: bots, a table of one's own, a challenge, a queue."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import Request
from accounts.lookup import named_account
from games.house_rules.models import RuleSet, find_set, sets_of
from games.lobby.forms import BotsForm, ChallengeForm, LevelForm, PoolForm, TableForm
from games.lobby.length import estimate
from games.lobby.ranked import queue
from games.lobby.rooms import challenges, seating
from games.lobby.rooms.starting import Visitor
from games.lobby.terms import Terms
from games.lobby.views.common import bad_form, is_guest, take_nickname
from games.refusals import RefusedError
from games.table.actions import own_pace
from games.table.timing.clocks import Pace


@require_POST
def play(request: Request) -> HttpResponse:
    form = BotsForm(request.POST)
    if not form.is_valid():
        return bad_form(request, form)
    visitor = Visitor.of(request)
    if speed := form.cleaned_data["speed"]:
        own_pace.remember_speed(visitor.player, speed)
    return redirect(seating.play_bots(visitor, form.terms(), form.cleaned_data["level"]))


@require_POST
def play_rule_set(request: Request, set_id: str) -> HttpResponse:
    rule_set, form = get_object_or_404(RuleSet, pk=set_id), LevelForm(request.POST)
    if not form.is_valid():
        return bad_form(request, form)
    terms = Terms(rule_set.preset, rule_set.rules, Pace.NONE, rule_set=rule_set)
    return redirect(seating.play_bots(Visitor.of(request), terms, form.cleaned_data["level"]))


def new_table(request: Request) -> HttpResponse:
    initial = {"nickname": request.player and request.player.nickname, "public": "public" in request.GET}
    data = request.POST if request.method == "POST" else None
    form = TableForm(data, guest=is_guest(request), sets=_sets(request), initial=initial)
    if terms := form.set_terms().get(linked := request.GET.get("rules", "")):
        form.initial = {**initial, **terms, "preset": linked}
    if form.is_valid():
        take_nickname(request, form)
        try:
            return redirect(
                seating.open_table(Visitor.of(request), form.terms(), public=form.cleaned_data["public"])
            )
        except RefusedError as refusal:
            form.add_error(None, str(refusal.message))
    return render(request, "lobby/new_table.html", {"form": form})


@require_safe
def table_length(request: Request) -> HttpResponse:
    form = TableForm(request.GET, guest=False, sets=_sets(request))
    lines = estimate(form.terms()) if form.is_valid() else []
    return render(request, "lobby/length.html", {"lines": lines})


@login_required
def challenge(request: Request, name: str) -> HttpResponse:
    opponent = named_account(name)
    form = ChallengeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            return redirect(challenges.challenge(Visitor.of(request), opponent, form.terms()))
        except RefusedError as refusal:
            form.add_error(None, str(refusal.message))
    return render(request, "lobby/challenge.html", {"form": form, "opponent": opponent})


@require_POST
def join_queue(request: Request) -> HttpResponse:
    form = PoolForm(request.POST)
    if not form.is_valid():
        return bad_form(request, form)
    if is_guest(request):
        messages.info(request, _("Rated games need an account. Sign in, or sign up in a minute."))
        return redirect_to_login(reverse("lobby"))
    try:
        return redirect(queue.join(Visitor.of(request), form.cleaned_data["pool"]) or "lobby")
    except RefusedError as refusal:
        messages.error(request, refusal.message)
        return redirect("lobby")


@require_POST
def leave_queue(request: Request) -> HttpResponse:
    form = PoolForm(request.POST)
    if not form.is_valid():
        return bad_form(request, form)
    if request.player:
        queue.leave(request.player, form.cleaned_data["pool"])
    return redirect("lobby")


def _sets(request: Request) -> list[RuleSet]:
    """The player's own, and somebody else's if they came by its link."""
    sets = sets_of(request.player)
    linked = find_set(request.GET.get("rules", ""))
    return [*sets, linked] if linked and linked not in sets else sets
