from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import Request
from accounts.limits import rate_limits
from accounts.limits.client_address import address_mark
from accounts.lookup import account, named_account
from accounts.models import User
from games.lobby.online import who
from games.lobby.rooms import challenges
from games.lobby.rooms.starting import Visitor
from games.lobby.terms import Terms
from games.lobby.views.common import bad_form, fresh_part, is_guest
from games.people.friends import contacts, finding, friendships
from games.people.friends.forms import SearchForm, VisibilityForm
from games.refusals import RefusedError
from games.rulebook.presets import usual_preset
from games.table.pages.decorators import table_command
from games.table.timing.clocks import Pace


@require_safe
@never_cache
def community(request: Request) -> HttpResponse:
    context = _found(request) | _friends(request)
    if not is_guest(request):
        player = account(request)
        friendships.mark_seen(player)
        context["suggested"] = contacts.contacts(finding.recent_opponents(player), player)
    return render(request, "friends/community.html", context)


@require_safe
@never_cache
def found_part(request: Request) -> HttpResponse:
    return render(request, "friends/found.html", _found(request))


@require_safe
def friends_part(request: Request) -> HttpResponse:
    return fresh_part(request, "friends/friends.html", _friends(request))


def _found(request: Request) -> dict[str, Any]:
    form = SearchForm(request.GET)
    if not form.is_valid() or not (typed := form.cleaned_data["q"]):
        return {"search": form}
    rate_limits.SEARCHES.spend(request.player, address_mark(request))
    found = finding.search(typed, request.player)
    shown = contacts.contacts(found[: finding.MOST_FOUND], request.player)
    return {"search": form, "typed": typed, "found": shown, "more_found": len(found) > len(shown)}


def _friends(request: Request) -> dict[str, Any]:
    if is_guest(request):
        return {}
    player = account(request)
    requests = {"asking": contacts.asking(player), "asked": contacts.asked_by(player)}
    return {"friends": contacts.friends_of(player)} | requests


def _back(request: Request) -> HttpResponse:
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back if is_ours else "community")


def _about_player(view: Callable[[Request, User], HttpResponse | None]) -> Callable[..., HttpResponse]:
    """A POST about a named player. It goes back unless the view says where, and shows a refusal there."""

    @require_POST
    @login_required
    @wraps(view)
    def command(request: Request, name: str) -> HttpResponse:
        try:
            return view(request, named_account(name)) or _back(request)
        except RefusedError as refusal:
            messages.error(request, refusal.message)
            return _back(request)

    return command


@_about_player
def add(request: Request, other: User) -> None:
    if friendships.ask(Visitor.of(request), other):
        messages.success(request, _("You and %(name)s are now friends.") % {"name": other})
    else:
        messages.success(request, _("Your friend request is sent."))


@_about_player
def accept(request: Request, other: User) -> None:
    friendships.accept(account(request), other)
    messages.success(request, _("You and %(name)s are now friends.") % {"name": other})


@_about_player
def decline(request: Request, other: User) -> None:
    friendships.decline(account(request), other)


@_about_player
def withdraw(request: Request, other: User) -> None:
    friendships.withdraw(account(request), other)


@_about_player
def remove(request: Request, other: User) -> None:
    friendships.unfriend(account(request), other)


@_about_player
def invite(request: Request, other: User) -> HttpResponse:
    """A challenge with nothing to fill in. One who appears offline gets what the offline get."""
    terms = Terms.of(usual_preset(), Pace.LIVE if who.online_among([other]) else Pace.DAYS, players=2)
    return redirect(challenges.challenge(Visitor.of(request), other, terms))


@login_required
@table_command
def invite_to_table(request: Request, table_id: str, name: str) -> None:
    challenges.keep_seat(table_id, Visitor.of(request), named_account(name))


@require_POST
@login_required
def visibility(request: Request) -> HttpResponse:
    form = VisibilityForm(request.POST)
    if not form.is_valid():
        return bad_form(request, form)
    User.objects.filter(pk=account(request).pk).update(**form.cleaned_data)
    who.draw_again()
    messages.success(request, _("Your settings are saved."))
    return _back(request)
