from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.guests import Request
from accounts.lookup import named_account
from ratings.leaderboards import boards
from ratings.models import GAMES_TO_BE_RANKED
from ratings.pools import LADDERS, Pool

TOP = 10
PAGE = 50
_RULES = {pool: preset for preset, pool in LADDERS.items()}


@require_safe
def leaderboard(request: Request) -> HttpResponse:
    """One pool's board, or without a pool the top of each."""
    monthly = request.GET.get("period") == "month"
    board_of = boards.this_month if monthly else boards.all_time
    chosen = request.GET.get("pool", "")
    if chosen and chosen not in Pool.values:
        raise Http404
    shown, page = [], None
    for pool in [Pool(chosen)] if chosen else Pool:
        board = board_of(pool)
        if chosen:
            page = Paginator(board, PAGE).get_page(request.GET.get("page"))
            rows = list(page)
        else:
            rows = board[:TOP]
        own = board.row_of(request.player)
        listed = own and any(row.rating == own.rating for row in rows)
        lines = rows if monthly else boards.with_landmarks(pool, rows)
        shown.append(
            {"pool": pool, "rules": _RULES.get(pool), "players": len(rows), "rows": lines}
            | {"own": None if listed else own}
        )
    context = {"boards": shown, "page": page, "pools": list(Pool), "chosen": chosen, "monthly": monthly}
    return render(request, "ratings/leaderboard.html", context | {"games_to_be_ranked": GAMES_TO_BE_RANKED})


@require_safe
def ratings_json(request: HttpRequest, name: str) -> HttpResponse:
    ratings = named_account(name).ratings.order_by("pool")
    return JsonResponse({rating.pool: {"rating": rating.shown, "games": rating.games} for rating in ratings})
