from collections.abc import Callable

from django.http import HttpResponse
from django.utils import translation

from accounts.guests import Request, find_player


def player_middleware(respond: Callable[[Request], HttpResponse]) -> Callable[[Request], HttpResponse]:
    """Finds who is playing, and speaks their language on whatever device they use."""

    def middleware(request: Request) -> HttpResponse:
        request.player = find_player(request.user, request.session)
        if request.player and request.player.language:
            translation.activate(request.player.language)
            request.LANGUAGE_CODE = request.player.language
        return respond(request)

    return middleware
