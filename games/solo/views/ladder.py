from django.http import HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.guests import Request
from games.solo.models import Kind, Sprint
from games.solo.sprints import scoring, starting
from games.solo.views.common import chosen_rules, page, start_by_rules
from ratings.leaderboards import boards
from ratings.pools import LADDERS

TOP = 10
RECENT = 5


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def ladder(request: Request) -> HttpResponse:
    if request.method == "POST":
        return start_by_rules(request, starting.ladder)
    player, rules = request.player, chosen_rules(request)
    pool = LADDERS[rules]
    board = boards.all_time(pool)
    rows, own = board[:TOP], board.row_of(player)
    sprints = player.sprints if player else Sprint.objects.none()
    finished = sprints.filter(kind=Kind.LADDER, deals__preset=rules, total__isnull=False)
    context = {
        "rules": rules,
        "pool": pool,
        "open": starting.open_sprint(player, Kind.LADDER, rules),
        "own": own,
        "board": {"rows": boards.with_landmarks(pool, rows), "own": None if own in rows else own},
        "players": len(rows),
        "recent": finished.select_related("deals", "table").order_by("-id")[:RECENT],
        "penalty": scoring.PENALTY,
    }
    return page(request, "solo/ladder.html", context)
