"""The one way out for chat: which lines a person may read, and as what messages."""

from collections.abc import Collection
from dataclasses import dataclass, field

from django.db import connection
from django.db.models import Exists, Q, QuerySet

from accounts.database.prepared import prepared
from accounts.database.raw_sql import among
from accounts.models import User
from games.table.chat.models import ChatLine
from games.table.models import Seat
from games.table.socket.messages import Line

HISTORY = 50


@dataclass(frozen=True, slots=True)
class Standpoint:
    """All that matters about a reader, so that those who share it can share the messages too."""

    seated: bool
    own: int | None  # their id, if they wrote any of the lines
    muted: frozenset[int]
    blocked: frozenset[int]


@dataclass(frozen=True, slots=True)
class Conversation:
    """Some lines of a table, with what it takes to show them to anybody."""

    last: int  # the id to go on from
    history: bool
    lines: list[ChatLine] = field(default_factory=list)  # the oldest first
    authors: Collection[int] = ()
    seated: Collection[int] = ()
    muted: dict[int, frozenset[int]] = field(default_factory=dict)  # authors, by reader
    blocked: dict[int, frozenset[int]] = field(default_factory=dict)

    def standpoint(self, reader: int | None) -> Standpoint:
        return Standpoint(
            seated=reader in self.seated,
            own=reader if reader in self.authors else None,
            muted=self.muted.get(reader or 0, frozenset()),
            blocked=self.blocked.get(reader or 0, frozenset()),
        )

    def seen_from(self, reader: Standpoint) -> list[Line]:
        """In the active language."""
        lines = [line for line in self.lines if not (line.spectator and reader.seated)]
        return [self._message(line, reader) for line in lines[-HISTORY:]]

    def _message(self, line: ChatLine, reader: Standpoint) -> Line:
        silent = line.author_id in reader.muted or line.author_id in reader.blocked
        return Line(
            id=line.pk,
            at=line.at.isoformat(),
            author=line.author_id,
            name=line.author.unmarked_name,
            guest=line.author.is_guest,
            own=line.author_id == reader.own,
            spectator=line.spectator,
            phrase=None if silent else line.phrase or None,
            text="" if silent else str(line),
            muted=silent,
            blocked=line.author_id in reader.blocked,
            history=self.history,
        )


def readable(table_id: str, reader: User | None) -> QuerySet[ChatLine]:
    """The seat is looked up each time, because a spectator may sit down with their socket open."""
    lines = ChatLine.objects.filter(table=table_id).select_related("author")
    if reader is None:
        return lines
    return lines.filter(Q(spectator=False) | ~Exists(Seat.objects.filter(table=table_id, player=reader)))


def latest(table_ids: Collection[str]) -> dict[str, int]:
    """The id of the last line, for each of these tables that has any."""
    wanted, ids = among(table_ids)
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT table_id, MAX(id) FROM games_chatline WHERE table_id {wanted} GROUP BY 1", [ids]
        )
        return dict(cursor.fetchall())


def recent(table_id: str, after: int | None = None) -> Conversation:
    """The lines after that id, or the history. The queries are the same for any number of readers."""
    history, after = after is None, after or 0
    if not (lines := _newest(table_id, after)):
        return Conversation(after, history)
    if len(lines) == HISTORY and (unseen := sum(line.spectator for line in lines)):
        # The players' history goes back further.
        older = readable(table_id, None).filter(pk__gt=after, pk__lt=lines[-1].pk, spectator=False)
        lines += older.order_by("-pk")[:unseen]
    authors = {line.author_id for line in lines}
    return Conversation(lines[0].pk, history, lines[::-1], authors, *_audience(table_id, authors))


@prepared
def _newest(table_id: str, after: int) -> QuerySet[ChatLine]:
    return readable(table_id, None).filter(pk__gt=after).order_by("-pk")[:HISTORY]


def _audience(
    table_id: str, authors: Collection[int]
) -> tuple[set[int], dict[int, frozenset[int]], dict[int, frozenset[int]]]:
    """Who has a seat, and who has muted and who blocked which of these authors."""
    wanted, ids = among(authors)
    found: dict[str, dict[int, frozenset[int]]] = {"seat": {}, "mute": {}, "block": {}}
    with connection.cursor() as cursor:
        cursor.execute(
            f"""
            SELECT 'seat', player_id, 0 FROM games_seat WHERE table_id = %s AND player_id IS NOT NULL
            UNION ALL SELECT 'mute', by_id, muted_id FROM games_mute WHERE muted_id {wanted}
            UNION ALL SELECT 'block', by_id, blocked_id FROM accounts_block WHERE blocked_id {wanted}
            """,
            [table_id, ids, ids],
        )
        for kind, reader, author in cursor.fetchall():
            found[kind][reader] = found[kind].get(reader, frozenset()) | {author}
    return set(found["seat"]), found["mute"], found["block"]
