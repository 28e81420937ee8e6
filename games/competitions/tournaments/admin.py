"""The operator's recurring tournaments, and what a moderator can do about anybody's."""

import calendar
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.profile.time_zones import zone_names
from accounts.safety.admin import ReadOnlyAdmin
from games.competitions.tournaments.locking import locked
from games.competitions.tournaments.models import MOST_DEALS, MOST_ROUNDS, UNFINISHED, Series, Tournament
from games.competitions.tournaments.personal_data import take_name_away
from games.competitions.tournaments.running import recurring, stages
from games.rulebook.presets import PRESET_NAMES


class SeriesForm(forms.ModelForm[Series]):
    preset = forms.ChoiceField(label="Rules", choices=PRESET_NAMES)
    players = forms.IntegerField(label="Players at a table", min_value=2, max_value=4, initial=3)
    rounds = forms.IntegerField(min_value=1, max_value=MOST_ROUNDS, initial=3)
    deals = forms.IntegerField(
        min_value=1, max_value=MOST_DEALS, initial=6, required=False, help_text="Empty for whole matches."
    )
    weekdays = forms.TypedMultipleChoiceField(
        choices=list(enumerate(calendar.day_name)), coerce=int, widget=forms.CheckboxSelectMultiple
    )
    zone = forms.ChoiceField(label="Time zone", choices=lambda: [(z, z) for z in zone_names()], initial="UTC")


@admin.register(Series)
class SeriesAdmin(admin.ModelAdmin[Series]):
    form = SeriesForm
    list_display = ["name", "preset", "pace", "time", "zone", "active"]

    def save_model(self, request: HttpRequest, obj: Series, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        recurring.apply(obj)


@admin.register(Tournament)
class TournamentAdmin(ReadOnlyAdmin[Tournament]):
    list_display = ["__str__", "organiser", "public", "status", "created_at"]
    fields = ["name", "organiser", "series", "public", "status", "starts_at", "ended_at"]
    list_filter = ["status", "public"]
    list_select_related = ["organiser"]
    search_fields = ["name", "=organiser__username", "=id"]
    ordering = ["-created_at"]
    actions = ["cancel", "remove_name"]

    @admin.action(description="Cancel", permissions=["moderate"])
    def cancel(self, request: HttpRequest, tournaments: QuerySet[Tournament]) -> None:
        self.log(request, tournaments, "Cancelled")
        for pk in list(tournaments.values_list("pk", flat=True)):
            with locked(pk) as tournament:
                if tournament.status in UNFINISHED:
                    stages.cancel(tournament)

    @admin.action(description="Take the name away", permissions=["moderate"])
    def remove_name(self, request: HttpRequest, tournaments: QuerySet[Tournament]) -> None:
        self.log(request, tournaments, "Name taken away")
        take_name_away(tournaments)
