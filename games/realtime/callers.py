"""Who is at the other end of a socket, and whether they still may be."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import connection
from django.http import HttpRequest, parse_cookie

from accounts.guests import find_player
from accounts.limits.client_address import socket_mark
from accounts.models import User

_STILL_IN = """
    SELECT 1 FROM django_session, accounts_user
    WHERE session_key = %s AND accounts_user.id = %s AND password = %s AND is_active
"""


@dataclass(frozen=True, slots=True, eq=False)
class Caller:
    """Nothing else of the request or the session is kept, because a socket may stay for hours."""

    player: User | None
    session_key: str
    address: str

    @classmethod
    def of(cls, scope: Any) -> "Caller":
        cookies = parse_cookie(dict(scope["headers"]).get(b"cookie", b"").decode("latin-1"))
        request = HttpRequest()
        request.session = session = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
        player = find_player(auth.get_user(request), session)
        return cls(player, session.session_key or "", socket_mark(scope))

    def is_signed_out(self) -> bool:
        """`signed_out` for one caller. It is asked before every move, where the ORM would be slow."""
        if self.player is None:
            return False
        with connection.cursor() as cursor:
            cursor.execute(_STILL_IN, [self.session_key, self.player.pk, self.player.password])
            return cursor.fetchone() is None


def signed_out(callers: Iterable[Caller]) -> set[Caller]:
    """Those whose session has ended, or whose player has been suspended or has changed their password."""
    known = {caller: caller.player for caller in callers if caller.player}
    sessions = Session.objects.filter(pk__in=[caller.session_key for caller in known])
    players = User.objects.filter(pk__in=[player.pk for player in known.values()], is_active=True)
    alive, passwords = set(sessions.values_list("pk", flat=True)), dict(players.values_list("pk", "password"))
    return {
        caller
        for caller, player in known.items()
        if caller.session_key not in alive or passwords.get(player.pk) != player.password
    }
