"""Reading the log: the match that it comes to, and its record."""

from collections.abc import Iterator
from typing import Any

from games.engine.actions import Action, parse_action
from games.engine.match import Match
from games.engine.record import Record, RecordedDeal, write_record
from games.table.deal_source import source_of
from games.table.models import Move, Status, Table


def walk(table: Table) -> Iterator[tuple[Move, Match]]:
    """Each line of the log up to this version of the table, with the match after it."""
    source = source_of(table)
    match = source.beginning()
    for move in table.moves.filter(version__lte=table.version):
        if move.text == Move.DEAL:
            match = match.deal_cards(source.next_layout(match))
        elif move.text == Move.FORFEIT:
            assert move.seat is not None
            match = match.forfeit(move.seat)
        elif move.text == Move.STOP:
            match = match.stop()
        else:
            match, _ = match.apply(parse_action(move.text))
        yield move, match


def replay_log(table: Table) -> tuple[Match, list[RecordedDeal]]:
    """The match that the log comes to, which the snapshot equals, and its finished deals."""
    match, finished = source_of(table).beginning(), []
    actions: list[Action] = []
    for move, match in walk(table):
        if move.text == Move.DEAL:
            actions = []
        elif move.text not in (Move.FORFEIT, Move.STOP):
            actions.append(parse_action(move.text))
            if match.deal and match.deal.ending:
                finished.append(RecordedDeal(match.deal.dealt, tuple(actions)))
    return match, finished


def record_of(table: Table) -> Record:
    """Anybody may have this, so it holds no unfinished deal, and no secret before the end."""
    match, deals = replay_log(table)
    return Record(
        start=source_of(table).beginning(),
        deals=tuple(deals),
        forfeits=match.forfeits,
        stopped=match.over and table.moves.filter(text=Move.STOP).exists(),
        shuffle=source_of(table).shuffle(match),
        names=tuple(str(seat) for seat in table.seats.select_related("player")),
    )


def public_record(table: Table) -> dict[str, Any]:
    about = {
        "started": table.started_at,
        "ended": table.ended_at,
        "pool": table.pool,
        "aborted": table.status == Status.ABORTED,
    }
    return write_record(record_of(table)) | {key: value for key, value in about.items() if value}
