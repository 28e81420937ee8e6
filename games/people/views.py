from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.guests import Request
from accounts.lookup import named_account
from games.lobby import listing
from games.people import figures
from games.table.models import Origin
from ratings.graph import graphs

PAGE = 20


@require_safe
def profile(request: Request, name: str) -> HttpResponse:
    player, viewer = named_account(name), request.player
    history = listing.past(player).exclude(ended_at=None)
    if viewer != player:
        history = history.exclude(origin=Origin.LINK)  # the link is its key
    page = Paginator(history, PAGE).get_page(request.GET.get("page"))
    context = {
        "player": player,
        "graphs": graphs(player),
        "tallies": [figures.tally(player, rated_only=rated) for rated in (True, False)],
        "rivals": figures.rivals(player),
        "own_score": figures.against(viewer, player) if viewer and viewer != player else None,
        "blocked": viewer and viewer.blocks.filter(blocked=player).exists(),
        "games": listing.listed(page, player),
        "page": page,
    }
    return render(request, "people/profile.html", context)
