"""One deal of a day or a challenge: what everybody made of it, and one playing beside another."""

from datetime import date

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import Request
from games.bots.levels import Level
from games.bots.sprint import DEALS, SEAT, dealt
from games.solo.models import Contest, Sprint
from games.solo.sprints import scoring, side_by_side
from games.solo.sprints.field import Field
from games.solo.views.daily import find_day
from games.solo.views.same_cards import find_challenge
from games.table.deal_source import SealedError
from games.table.models import Seat
from games.templatetags.players import Name

PAGE = 50


@require_safe
@never_cache
def of_day(request: Request, when: date, preset: str, number: int, beside: int | None = None) -> HttpResponse:
    return _deal(request, find_day(when, preset), number, beside)


@require_safe
@never_cache
def of_challenge(request: Request, challenge_id: str, number: int, beside: int | None = None) -> HttpResponse:
    return _deal(request, find_challenge(challenge_id), number, beside)


def _deal(request: Request, contest: Contest, number: int, beside: int | None) -> HttpResponse:
    if not contest.shows_cards_to(request.player):
        raise SealedError
    if not 1 <= number <= DEALS:
        raise Http404
    sprints = Field(contest).sprints
    if beside is not None:
        return _beside(request, contest, number, get_object_or_404(sprints, pk=beside))
    deals, own = contest.deals, _own(request, contest)
    listed = Paginator(sprints.order_by(f"-lines__{number - 1}__margin", "id"), PAGE).get_page(
        request.GET.get("page")
    )
    deal = dealt(deals.rules, deals.secret, number - 1).deal
    assert deal is not None
    shown = [*listed, *([own] if own and own not in listed else [])]
    context = {
        "contest": contest,
        "number": number,
        "deal_numbers": range(1, DEALS + 1),
        "hand": deal.hands[SEAT],
        "talon": deal.dealt.talons[0],
        "par": deals.pars[number - 1] if number <= len(deals.pars) else None,
        "own": own,
        "page": listed,
        "rows": [(one, scoring.lines_of(one)[number - 1], scoring.scored(one)[number - 1]) for one in shown],
    }
    return render(request, "solo/deal.html", context)


def _beside(request: Request, contest: Contest, number: int, other: Sprint) -> HttpResponse:
    """The viewer's own playing comes first; for one who has none, the expert's."""
    first = _own(request, contest) or contest.sprints.filter(bot=Level.EXPERT).first()
    sprints = [first, other] if first and first != other else [other]
    deals = [scoring.played_deals(sprint)[number - 1] for sprint in sprints]
    last = max(len(side_by_side.stops(deal)) for deal in deals) - 1
    step = next((step for step in range(last + 1) if str(step) == request.GET.get("step")), 0)
    experts = [str(Seat(number=seat, bot=Level.EXPERT)) for seat in (1, 2)]
    context = {
        "contest": contest,
        "number": number,
        "step": step,
        "last": last,
        "caption": side_by_side.caption(step),
        "sides": [
            side_by_side.side(deal, step, [Name(sprint.name, sprint.player), *experts])
            for sprint, deal in zip(sprints, deals, strict=True)
        ],
    }
    return render(request, "solo/side_by_side.html", context)


def _own(request: Request, contest: Contest) -> Sprint | None:
    """Their attempt, or else their latest practice."""
    if request.player is None:
        return None
    if (own := contest.sprint_of(request.player)) and own.finished:
        return own
    return request.player.sprints.filter(deals=contest.deals, total__isnull=False).order_by("id").last()
