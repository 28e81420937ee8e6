from collections.abc import Callable

from django.http import HttpResponse
from django.utils import timezone, translation

from accounts.guests import Request, find_player


def player_middleware(respond: Callable[[Request], HttpResponse]) -> Callable[[Request], HttpResponse]:
    """Finds who is playing, and uses their language and time zone on whatever device."""

    def middleware(request: Request) -> HttpResponse:
        request.player = find_player(request.user, request.session)
        if request.player and request.player.language:
            translation.activate(request.player.language)
            request.LANGUAGE_CODE = request.player.language
        with timezone.override(request.player.zone if request.player else None):
            return respond(request)

    return middleware
