from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from accounts.guests import Request
from games.lobby.rooms.starting import Visitor
from games.lobby.views.common import bad_form
from games.rulebook.presets import usual_preset
from games.solo.forms import RULES, RulesForm
from games.solo.models import DealSet, Sprint


def chosen_rules(request: Request) -> str:
    """Those in the address, or else of the player's last sprint, or else of their language."""
    if (asked := request.GET.get("rules", "")) in RULES:
        return asked
    sprints = request.player.sprints if request.player else Sprint.objects.none()
    return sprints.order_by("-id").values_list("deals__preset", flat=True).first() or usual_preset()


def start_by_rules(request: Request, start: Callable[[Visitor, str], Sprint]) -> HttpResponse:
    form = RulesForm(request.POST)
    if not form.is_valid():
        return bad_form(request, form)
    return redirect("table", start(Visitor.of(request), form.cleaned_data["rules"]).table_id)


def to_the_table(request: Request, sprint: Sprint, wanted: DealSet) -> HttpResponse:
    if sprint.deals_id != wanted.pk:
        messages.info(request, _("You have begun this sprint already. Finish it, and then take the other."))
    return redirect("table", sprint.table_id)


def answer_to_poll(request: Request, awaits_bots: bool) -> HttpResponse | None:
    """Nothing new, or an order to reload. Asked before the page is built; None if this is no poll."""
    if "HX-Request" not in request.headers:
        return None
    return HttpResponse(status=204) if awaits_bots else HttpResponseClientRefresh()


def page(
    request: Request, template: str, context: dict[str, Any], *, awaits_bots: bool = False
) -> HttpResponse:
    """While the page awaits the bots' work it polls its own address: see `answer_to_poll`."""
    return render(
        request, template, context | {"awaits_bots": awaits_bots, "all_rules": RULES, "in_sprints": True}
    )
