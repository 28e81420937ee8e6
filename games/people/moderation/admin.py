"""The moderators' pages: reports, flagged matches and accounts."""

from typing import Any

import allauth.mfa.admin  # noqa: F401  (so that there is something to unregister)
from allauth.mfa.models import Authenticator
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from accounts.models import Report, User
from accounts.safety.admin import ReadOnlyAdmin
from games.people.moderation.suspension import reinstate, suspend
from games.review.analysis.jobs import agreement_of
from games.table.models import Table
from ratings.ledger import set_voided
from ratings.models import Result

admin.site.unregister(Authenticator)  # its page shows the secret from which a player's codes are made


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin[Report]):
    list_display = ["created_at", "profile", "reason", "details", "by", "agreement", "handled"]
    list_filter = ["handled", "reason"]
    list_select_related = ["player", "by"]
    search_fields = ["=player__username", "=by__username"]
    ordering = ["handled", "-created_at"]
    actions = ["mark_handled", "suspend_reported"]

    @admin.display(description="player")
    def profile(self, report: Report) -> str:
        if report.player.is_guest:  # who has no profile
            return str(report.player)
        return format_html('<a href="{}">{}</a>', report.player.get_absolute_url(), report.player)

    @admin.display(description="agrees with the expert")
    def agreement(self, report: Report) -> str:
        found = agreement_of(report.player)
        if not found.decisions:
            return "no rated match analysed"
        return (
            f"{found.agreed / found.decisions:.0%} of {found.decisions} choices that mattered, "
            f"in {found.matches} rated {'match' if found.matches == 1 else 'matches'}"
        )

    @admin.action(description="Mark as handled", permissions=["moderate"])
    def mark_handled(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self.log(request, reports, "Handled")
        reports.update(handled=True)

    @admin.action(description="Suspend the reported players", permissions=["suspend"])
    def suspend_reported(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        _suspend(self, request, User.objects.filter(reports__in=reports).distinct())
        self.mark_handled(request, reports)

    def has_suspend_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(["accounts.change_user", "accounts.change_report"])


@admin.register(Table)
class RatedMatchAdmin(ReadOnlyAdmin[Table]):
    # Listed by name: the snapshot and the secret would show a moderator everybody's cards.
    fields = ["id", "pool", "origin", "players", "status", "started_at", "shared_address"]
    list_display = ["id", "pool", "origin", "players", "status", "started_at", "shared_address"]
    list_filter = ["shared_address", "pool", "status"]
    search_fields = ["=id", "=seats__player__username"]
    ordering = ["-started_at"]
    actions = ["void"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        rated = super().get_queryset(request).exclude(pool="").exclude(started_at=None)
        return rated.prefetch_related("seats__player")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """A filter in the address could spell out the secret, letter by letter."""
        return lookup.split("__")[0] in self.list_filter

    def players(self, table: Table) -> str:
        return ", ".join(f"{seat} ({seat.place or '–'})" for seat in table.seats.all())

    @admin.action(description="Void the results, and work out the ratings again", permissions=["void"])
    def void(self, request: HttpRequest, tables: QuerySet[Table]) -> None:
        finished = tables.filter(pk__in=Result.objects.values("match"))
        self.log(request, finished, "Voided")
        set_voided(Result.objects.filter(match__in=[table.pk for table in finished]), True)

    def has_void_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("ratings.change_result")


@admin.register(User)
class AccountAdmin(UserAdmin[User]):
    list_display = ["username", "email", "date_joined", "times_reported", "is_active"]
    list_filter = ["is_active", "is_staff"]
    search_fields = ["username", "email"]
    fieldsets = [
        (None, {"fields": ["username", "email", "is_active", "date_joined", "last_login"]}),
        ("Moderator", {"fields": ["is_staff", "is_superuser", "groups", "user_permissions"]}),
    ]
    actions = ["suspend", "reinstate"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        accounts = super().get_queryset(request).filter(is_guest=False, is_deleted=False)
        return accounts.annotate(times_reported=Count("reports"))

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        rights = (
            [] if request.user.is_superuser else ["is_staff", "is_superuser", "groups", "user_permissions"]
        )
        return ["username", "email", "is_active", "date_joined", "last_login", *rights]

    def get_urls(self) -> list[Any]:
        return admin.ModelAdmin.get_urls(self)  # without the page that sets another's password

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False

    @admin.display(ordering="times_reported")
    def times_reported(self, player: Any) -> Any:
        return player.times_reported

    @admin.action(description="Suspend", permissions=["change"])
    def suspend(self, request: HttpRequest, players: QuerySet[User]) -> None:
        _suspend(self, request, players)

    @admin.action(description="Lift the suspension", permissions=["change"])
    def reinstate(self, request: HttpRequest, players: QuerySet[User]) -> None:
        for player in players:
            reinstate(player)
            self.log_change(request, player, "Suspension lifted")


def _suspend(page: admin.ModelAdmin[Any], request: HttpRequest, players: QuerySet[User]) -> None:
    for player in players:
        if player.is_staff:
            page.message_user(request, f"{player} is a moderator, and was not suspended.", "warning")
        else:
            suspend(player)
            page.log_change(request, player, "Suspended")
            page.message_user(request, f"{player} is suspended.")
