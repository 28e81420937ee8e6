"""The day's deals: today, a past day, the calendar and the standings."""

from datetime import date
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.guests import Request
from accounts.lookup import account
from games.bots.sprint import DEALS
from games.lobby.rooms.starting import Visitor
from games.lobby.views.common import bad_form
from games.previews import full_link
from games.solo import previews
from games.solo.daily import days, reminders, standings
from games.solo.daily.standings import Period
from games.solo.forms import ReminderForm
from games.solo.models import DailyReminder, Day, Kind, Sprint
from games.solo.sprints import scoring, starting
from games.solo.sprints.field import Field
from games.solo.views.common import answer_to_poll, chosen_rules, page, start_by_rules, to_the_table
from games.templatetags.figures import difference

PAGE = 50


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def daily(request: Request) -> HttpResponse:
    if request.method == "POST":
        return start_by_rules(request, starting.daily)
    return _day_page(request, days.today(chosen_rules(request)), dated=False)


@require_safe
@never_cache
def day(request: Request, when: date, preset: str) -> HttpResponse:
    return _day_page(request, find_day(when, preset), dated=True)


@require_POST
def practise(request: Request, when: date, preset: str) -> HttpResponse:
    past = find_day(when, preset)
    if past.is_sealed():
        messages.error(request, _("These cards cannot be played again while others have yet to play them."))
        return redirect(past)
    return to_the_table(request, starting.practice(Visitor.of(request), past), past.deals)


@require_safe
@never_cache
def calendar(request: Request) -> HttpResponse:
    rules, month = chosen_rules(request), Period.month_of(_asked_date(request))
    weeks = days.calendar(month.first, rules, request.player)
    context = {
        "weeks": weeks,
        "weekdays": [cell.date for cell in weeks[1] if cell],
        "today": days.utc_today(),
    }
    return page(request, "solo/calendar.html", context | _browsing(month, rules))


@require_safe
@never_cache
def table_of_period(request: Request) -> HttpResponse:
    rules, monthly = chosen_rules(request), request.GET.get("period") == "month"
    period = (Period.month_of if monthly else Period.week_of)(_asked_date(request))
    rows = standings.top(period, rules, PAGE)
    own = standings.row_of(request.player, period, rules) if request.player else None
    context = {"monthly": monthly, "rows": rows, "own": None if own in rows else own}
    return page(request, "solo/standings.html", context | _browsing(period, rules))


@require_POST
@login_required
def reminder(request: Request) -> HttpResponse:
    form = ReminderForm(request.POST)
    if not form.is_valid():
        return bad_form(request, form)
    hour = form.cleaned_data["hour"]
    reminders.choose(account(request), hour)
    on = _("You will be reminded each day on which you have not played by then.")
    messages.success(request, _("The reminder is off.") if hour is None else on)
    return redirect("daily")


def find_day(when: date, preset: str) -> Day:
    return get_object_or_404(Day.objects.select_related("deals"), date=when, preset=preset)


def day_result(request: Request, day: Day, sprint: Sprint | None, field: Field) -> dict[str, Any]:
    """What follows a player's attempt, here and on the page of its result."""
    player = request.player
    hour = (
        DailyReminder.objects.filter(player=player).values_list("hour", flat=True).first() if player else None
    )
    context = {
        "streak": days.streak(player) if player else 0,
        "reminder": ReminderForm(initial={"hour": hour}),
    }
    if sprint is None or sprint.total is None or sprint.score is None:
        return context
    standing = field.standing(sprint.total)
    result = _("%(score)s against par, place %(place)s of %(entrants)s")
    lines = (
        previews.day_heading(day),
        days.squares(sprint),
        result % {"score": difference(sprint.score), "place": standing.place, "entrants": standing.entrants},
        full_link(request, f"{_daily_path()}?rules={day.preset}"),
    )
    return context | {"standing": standing, "share": "\n".join(lines)}


def _day_page(request: Request, day: Day, *, dated: bool) -> HttpResponse:
    awaits_bots = day.deals.due_at is not None
    if answer := answer_to_poll(request, awaits_bots):
        return answer
    player, field, sealed = request.player, Field(day), day.is_sealed()
    own, listed = day.sprint_of(player), Paginator(field.sprints, PAGE).get_page(request.GET.get("page"))
    in_progress = starting.open_sprint(player, Kind.DAILY, day.preset)
    context = {
        "day": day,
        "preview": previews.day_preview(day, field) if dated else previews.TODAY,
        "rules": day.preset,
        "own": own,
        "in_progress": in_progress if day.is_open or in_progress == own else None,
        "penalty": scoring.PENALTY,
        "sealed": sealed,
        "secret": None if sealed else day.deals.secret,
        "deal_numbers": range(1, DEALS + 1) if day.shows_cards_to(player) else (),
        "page": listed,
        "rows": field.with_standings(listed),
        "own_row": field.with_standings([own] if own and own not in listed else []),
    }
    context |= day_result(request, day, own, field)
    return page(request, "solo/day.html", context, awaits_bots=awaits_bots)


def _daily_path() -> str:
    """The address that names the reader's language, so that the link unfolds in it."""
    language, plain = get_language(), reverse("daily", settings.ROOT_URLCONF)
    return plain if language == settings.LANGUAGE_CODE else f"/{language}{plain}"


def _asked_date(request: Request) -> date:
    today = days.utc_today()
    try:
        asked = date.fromisoformat(request.GET.get("date", str(today)))
    except ValueError:
        raise Http404 from None
    if not 2000 < asked.year <= today.year:
        raise Http404
    return asked


def _browsing(period: Period, rules: str) -> dict[str, Any]:
    return {
        "rules": rules,
        "period": period,
        "earlier": Day.objects.filter(date__lt=period.first, preset=rules).exists(),
        "later": period.after <= days.utc_today(),
    }
