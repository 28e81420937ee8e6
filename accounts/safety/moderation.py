"""What a player can do about another: block, and report."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from accounts.database.advisory_lock import advisory_lock
from accounts.forms import ReportForm
from accounts.lookup import account, named_account
from accounts.models import Report

OPEN_REPORTS = 10
LONGEST_REPORT = 10_000  # characters, with all that was added to it
TOO_MANY_REPORTS = gettext_lazy("The moderators have yet to read your earlier reports. Please wait for that.")


def file_report(report: Report) -> bool:
    """Unless its writer has said enough for now. More about one player joins the report that is open."""
    with advisory_lock(f"reports by {report.by_id}"):
        unread = Report.objects.filter(by=report.by, handled=False)
        if unread.count() >= OPEN_REPORTS:
            return False
        if not (earlier := unread.filter(player=report.player).first()):
            report.save()
            return True
        more = report.details if report.reason == earlier.reason else f"({report.reason}) {report.details}"
        if f"\n\n{more}\n\n" in f"\n\n{earlier.details}\n\n":
            return True
        earlier.details += f"\n\n{more}"
        if len(earlier.details) > LONGEST_REPORT:
            return False
        earlier.save(update_fields=["details"])
        return True


@require_POST
@login_required
def block(request: HttpRequest, name: str) -> HttpResponse:
    player = named_account(name)
    if player == request.user:
        messages.error(request, _("You cannot block yourself."))
    else:
        account(request).blocks.get_or_create(blocked=player)
        for handle in map(import_string, settings.BLOCK_HANDLERS):
            handle(account(request))
        messages.success(request, _("You will not be seated with %(name)s again.") % {"name": player})
    return redirect(player)


@require_POST
@login_required
def unblock(request: HttpRequest, name: str) -> HttpResponse:
    player = named_account(name)
    account(request).blocks.filter(blocked=player).delete()
    return redirect(player)


@login_required
def report(request: HttpRequest, name: str) -> HttpResponse:
    player, by = named_account(name), account(request)
    if player == by:
        messages.error(request, _("You cannot report yourself."))
        return redirect(player)
    form = ReportForm(
        request.POST if request.method == "POST" else None, instance=Report(by=by, player=player)
    )
    if form.is_valid() and not file_report(form.instance):
        form.add_error(None, TOO_MANY_REPORTS)
    if not form.is_valid():
        reported = player.reports.filter(by=by, handled=False).exists()
        return render(request, "people/report.html", {"player": player, "form": form, "reported": reported})
    messages.success(request, _("Thank you. A moderator will read your report."))
    return redirect(player)
