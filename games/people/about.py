"""The privacy, fair-play and contact pages. Their figures come from the code that acts on them."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import IDLE_GUEST_KEPT
from games.lobby.rooms.housekeeping import STALE_AFTER
from games.people.personal_data.expiry import GUEST_KEPT
from games.review import uploads


@require_safe
def page(request: HttpRequest, name: str) -> HttpResponse:
    context = {
        "operator": settings.OPERATOR,
        "operator_address": settings.OPERATOR_ADDRESS,
        "contact_email": settings.CONTACT_EMAIL,
        "idle_guest_days": IDLE_GUEST_KEPT.days,
        "guest_days": GUEST_KEPT.days,
        "upload_days": uploads.KEPT_FOR.days,
        "notice_days": STALE_AFTER.days,
        "rated_games": settings.RATED_GAMES_A_DAY,
    }
    return render(request, f"about/{name}.html", context)
