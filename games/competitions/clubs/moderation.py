"""Reports on a club's name or description, and the moderators' page for them."""

from django.contrib import admin
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest

from accounts.database.advisory_lock import advisory_lock
from accounts.models import User
from accounts.safety.admin import ReadOnlyAdmin
from accounts.safety.moderation import LONGEST_REPORT, OPEN_REPORTS, TOO_MANY_REPORTS
from games.competitions.clubs import membership, occasions
from games.competitions.clubs.models import Club, ClubReport, Membership
from games.refusals import RefusedError


def file_report(club: Club, by: User, details: str) -> None:
    """More about the same words joins the report that is open."""
    with advisory_lock(f"reports by {by.pk}"):
        unread = ClubReport.objects.filter(by=by, handled=False)
        report = unread.filter(club=club, name=club.name, about=club.about).first()
        if report is None and unread.count() < OPEN_REPORTS:
            club.reports.create(by=by, name=club.name, about=club.about, details=details)
        elif report is None or len(report.details) + len(details) > LONGEST_REPORT:
            raise RefusedError("too_many", TOO_MANY_REPORTS)
        elif details not in report.details.split("\n\n"):
            report.details += f"\n\n{details}"
            report.save(update_fields=["details"])


def take_name_away(club: Club) -> None:
    with membership.clubs_lock():
        club.set_name("")
        club.about = ""
        club.save(update_fields=["name", "name_key", "about"])
        occasions.notices_of(club).update(details={"club": ""})
        admins = [one.player for one in club.memberships.admins().select_related("player")]
        occasions.tell(admins, occasions.NameTakenAway, club)


@admin.register(ClubReport)
class ClubReportAdmin(ReadOnlyAdmin[ClubReport]):
    """For whoever handles the reports on players."""

    list_display = ["created_at", "name", "about", "details", "by", "called_now", "admins", "handled"]
    fields = ["created_at", "name", "about", "details", "by", "called_now", "admins", "handled"]
    list_filter = ["handled"]
    ordering = ["handled", "-created_at"]
    actions = ["mark_handled", "remove_names", "close_clubs"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[ClubReport]:
        admins = Prefetch("club__memberships", Membership.objects.admins().select_related("player"))
        return super().get_queryset(request).select_related("club", "by").prefetch_related(admins)

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.change_report")

    def has_view_permission(self, request: HttpRequest, obj: ClubReport | None = None) -> bool:
        return self.has_moderate_permission(request)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_moderate_permission(request)

    def called_now(self, report: ClubReport) -> str:
        return "(closed)" if report.club.closed else str(report.club)

    def admins(self, report: ClubReport) -> str:
        return ", ".join(str(one.player) for one in report.club.memberships.all())

    @admin.action(description="Mark as handled", permissions=["moderate"])
    def mark_handled(self, request: HttpRequest, reports: QuerySet[ClubReport]) -> None:
        self._handle(request, reports, "Handled")

    @admin.action(description="Remove the clubs' names and descriptions", permissions=["moderate"])
    def remove_names(self, request: HttpRequest, reports: QuerySet[ClubReport]) -> None:
        for club in _clubs_in(reports):
            take_name_away(club)
        self._handle(request, reports, "Name removed")

    @admin.action(description="Close the clubs, for good", permissions=["moderate"])
    def close_clubs(self, request: HttpRequest, reports: QuerySet[ClubReport]) -> None:
        for club in _clubs_in(reports):
            membership.close(club)
        self._handle(request, reports, "Club closed")

    def _handle(self, request: HttpRequest, reports: QuerySet[ClubReport], what: str) -> None:
        self.log(request, reports, what)
        reports.update(handled=True)


def _clubs_in(reports: QuerySet[ClubReport]) -> QuerySet[Club]:
    return Club.objects.open().filter(pk__in=reports.values("club"))
