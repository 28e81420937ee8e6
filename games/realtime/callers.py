"""Who is at the other end of a socket, and whether they still may be."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.http import HttpRequest, parse_cookie

from accounts.database.raw_sql import among
from accounts.guests import find_player
from accounts.limits.client_address import socket_mark
from accounts.models import User

# Written out, because heartbeats ask the first and every move the second, where the ORM would be slow.
_STILL_IN = """
    SELECT session_key FROM django_session WHERE session_key {0}
    UNION ALL SELECT id || ' ' || password FROM accounts_user WHERE id {0} AND is_active
"""
_THIS_ONE_IS = """
    EXISTS (SELECT 1 FROM django_session WHERE session_key = %s)
    AND EXISTS (SELECT 1 FROM accounts_user WHERE id = %s AND password = %s AND is_active)
"""


@dataclass(frozen=True, slots=True, eq=False)
class Caller:
    """Nothing else of the request or the session is kept, because a socket may stay for hours."""

    player: User | None
    session_key: str
    address: str

    @property
    def player_id(self) -> int | None:
        return self.player.id if self.player else None

    def still_in(self) -> tuple[str, tuple[Any, ...]]:
        """The opposite of `signed_out`, as a condition for another statement, and its parameters."""
        if not self.player:
            return "TRUE", ()
        return _THIS_ONE_IS, (self.session_key, self.player.id, self.player.password)

    @classmethod
    def of(cls, scope: Any) -> "Caller":
        cookies = parse_cookie(dict(scope["headers"]).get(b"cookie", b"").decode("latin-1"))
        request = HttpRequest()
        request.session = session = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
        player = find_player(auth.get_user(request), session)
        return cls(player, session.session_key or "", socket_mark(scope))


def signed_out(callers: Iterable[Caller]) -> set[Caller]:
    """Those whose session has ended, or whose player has been suspended or has changed their password."""
    if not (known := {caller: caller.player for caller in callers if caller.player}):
        return set()
    wanted, sessions = among([caller.session_key for caller in known])
    _, ids = among([player.id for player in known.values()])
    with connection.cursor() as cursor:
        cursor.execute(_STILL_IN.format(wanted), [sessions, ids])
        valid = {text for (text,) in cursor.fetchall()}
    return {
        one
        for one, player in known.items()
        if one.session_key not in valid or f"{player.id} {player.password}" not in valid
    }
