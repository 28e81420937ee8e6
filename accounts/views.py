from allauth.account import views as allauth_views
from allauth.account.decorators import reauthentication_required
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from accounts.forms import AvatarForm, LanguageForm
from accounts.guests import Request, player_or_new_guest
from accounts.lookup import account
from accounts.notices import push
from accounts.profile.preferences import PreferencesForm
from accounts.signin import proof


def signup(request: HttpRequest) -> HttpResponse:
    response: HttpResponse
    try:
        response = allauth_views.signup(request)
    except IntegrityError:
        # Someone took the name between the form's check and the insert; now the check will say so.
        response = allauth_views.signup(request)
    return response


# Whoever sets the address can set the password, so a browser that was left open is not enough.
change_address = reauthentication_required(allauth_views.email, enabled=proof.is_needed)


def confirm_address(request: HttpRequest, key: str) -> HttpResponse:
    response: HttpResponse
    try:
        response = allauth_views.confirm_email(request, key=key)
    except Http404:  # the button was pressed twice, or on a page left open
        response = render(request, "account/email_confirm.html", status=404)
    return response


@login_required
def preferences(request: HttpRequest) -> HttpResponse:
    player = account(request)
    form = PreferencesForm(request.POST if request.method == "POST" else None, player)
    if form.is_valid():
        form.save()
        messages.success(request, _("Your settings are saved."))
        return redirect("preferences")
    blocks = player.blocks.select_related("blocked").order_by("blocked__name_key")
    context = {"form": form, "blocks": blocks, "push_key": push.public_key()}
    return render(request, "account/preferences.html", context)


def choose_avatar(request: Request) -> HttpResponse:
    form = AvatarForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "account/avatar.html", {"form": form}, status=400 if form.is_bound else 200)
    player = player_or_new_guest(request)
    player.avatar = form.cleaned_data["avatar"]
    player.save(update_fields=["avatar"])
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back if is_ours else "avatar")


@require_POST
def choose_language(request: Request) -> HttpResponse:
    form = LanguageForm(request.POST)
    if request.player and form.is_valid():
        request.player.language = form.cleaned_data["language"]
        request.player.save(update_fields=["language"])
    return set_language(request)
