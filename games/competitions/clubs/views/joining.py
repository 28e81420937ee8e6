"""Finding a club, founding one, and getting in and out."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import Request
from accounts.lookup import account
from accounts.names import name_key
from accounts.safety.text import clean
from games.competitions.clubs import membership, moderation
from games.competitions.clubs.forms import ClubForm, ClubReportForm
from games.competitions.clubs.models import NAME_LENGTH, Club
from games.competitions.clubs.views.common import Visit, club_command, club_page
from games.house_rules.models import sets_of
from games.lobby.rooms.starting import Visitor
from games.previews import Picture, Preview
from games.refusals import RefusedError

PAGE = 30


@require_safe
@never_cache
def directory(request: Request) -> HttpResponse:
    player, sought = request.player, clean(request.GET.get("q", "")[:NAME_LENGTH])
    clubs = Club.objects.open().annotate(
        size=Count("memberships", filter=Q(memberships__player__is_active=True))
    )
    own = clubs.filter(pk__in=player.club_memberships.values("club")).order_by("name_key") if player else ()
    public = clubs.filter(private=False, name_key__contains=name_key(sought)).order_by("-size", "created_at")
    page = Paginator(public, PAGE).get_page(request.GET.get("page"))
    return render(request, "clubs/directory.html", {"own": own, "page": page, "sought": sought})


@login_required
def found(request: Request) -> HttpResponse:
    form = ClubForm(request.POST if request.method == "POST" else None, Club(), sets_of(request.player))
    if form.is_valid():
        try:
            return redirect(membership.found(form.filled_in(), Visitor.of(request)))
        except RefusedError as refusal:
            form.add_error(None, str(refusal.message))
    return render(request, "clubs/found.html", {"form": form})


@never_cache
def invitation(request: Request, invitation: str) -> HttpResponse:
    """Signing up or in comes back here, so the invitation is not lost on the way."""
    if not (club := _invited_to(invitation)):
        return _dead_link(request)
    if club.membership_of(request.player):
        return redirect(club)
    if request.method == "POST":
        if not request.user.is_authenticated:
            return redirect_to_login(request.path)
        try:
            return _join(request, club, invitation)
        except RefusedError as refusal:
            messages.error(request, refusal.message)
            return redirect(request.path)
    preview = Preview(
        str(club), _("You are invited to join this club of Thousand players."), Picture.INVITATION
    )
    context = {"club": club, "size": club.memberships.active().count(), "preview": preview}
    return render(request, "clubs/invitation.html", context)


@club_command("club")
def join(visit: Visit) -> HttpResponse:
    return _join(visit.request, visit.club)


@club_command("club")
def leave(visit: Visit) -> HttpResponse:
    membership.leave(visit.club, account(visit.request))
    return redirect("clubs")


@login_required
@club_page
def report(visit: Visit) -> HttpResponse:
    return _report(visit, visit.club.get_absolute_url())


@login_required
def report_invitation(request: Request, invitation: str) -> HttpResponse:
    """Whoever is sent a private club's link reads its name, and need not join to report it."""
    if not (club := _invited_to(invitation)):
        return _dead_link(request)
    return _report(Visit(request, club, None), club.invitation_path)


def _join(request: Request, club: Club, invitation: str = "") -> HttpResponse:
    membership.join(club, account(request), invitation)
    messages.success(request, _("Welcome to the club."))
    return redirect(club)


def _report(visit: Visit, back: str) -> HttpResponse:
    form = ClubReportForm(visit.posted)
    if form.is_valid():
        try:
            moderation.file_report(visit.club, account(visit.request), form.cleaned_data["details"])
        except RefusedError as refusal:
            form.add_error(None, str(refusal.message))
        else:
            messages.success(visit.request, _("Thank you. A moderator will read your report."))
            return redirect(back)
    return visit.page("clubs/report.html", {"form": form})


def _invited_to(invitation: str) -> Club | None:
    return Club.objects.open().filter(invitation=invitation).first()


def _dead_link(request: Request) -> HttpResponse:
    message = _("This invitation no longer works. Ask an admin of the club for a new link.")
    return render(request, "refused.html", {"message": message}, status=404)
