from datetime import timedelta

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts.guests import Request
from accounts.lookup import account, named_account
from games.lobby import listing
from games.people import statistics, vacation
from games.people.forms import VacationForm
from ratings.graph import graphs

PAGE = 20


@require_safe
def profile(request: Request, name: str) -> HttpResponse:
    player, viewer = named_account(name), request.player
    history = listing.past(player).exclude(ended_at=None)
    if viewer != player:
        history = history.exclude(private=True)  # the link is its key
    page = Paginator(history, PAGE).get_page(request.GET.get("page"))
    context = {
        "player": player,
        "graphs": graphs(player),
        "tallies": [statistics.tally(player, rated_only=rated) for rated in (True, False)],
        "rivals": statistics.rivals(player),
        "own_score": statistics.against(viewer, player) if viewer and viewer != player else None,
        "blocked": viewer and viewer.blocks.filter(blocked=player).exists(),
        "games": listing.listed(page, player),
        "page": page,
    }
    return render(request, "people/profile.html", context)


@login_required
def vacation_page(request: Request) -> HttpResponse:
    player = account(request)
    form = VacationForm(request.POST if request.method == "POST" else None, vacation.days_left(player))
    if "end" in request.POST:
        vacation.end(player)
    elif form.is_valid():
        vacation.begin(player, timedelta(days=form.cleaned_data["days"]))
    else:
        context = {"form": form, "away": vacation.is_away(player), "days_left": vacation.days_left(player)}
        return render(request, "people/vacation.html", context | {"allowance": vacation.A_YEAR.days})
    return redirect("vacation")
