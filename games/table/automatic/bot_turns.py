"""What a bot or a stand-in does on its turn. It is chosen before the table is locked."""

import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from threading import Lock

from games.bots import levels, precompile, process_pool, stand_in
from games.bots.levels import Level
from games.engine.actions import Action
from games.engine.match import Match
from games.engine.view import seat_view
from games.realtime import database_threads
from games.table.deal_source import source_of
from games.table.models import Mover, Seat, Table

logger = logging.getLogger(__name__)

with_the_expert: set[tuple[str, int]] = set()  # tables, by id and version
_asking = Lock()


def choose(table: Table, seat: Seat, play: Callable[[Action], None]) -> None:
    """Calls `play` with the action: at once, or when the expert's process answers."""
    match = table.load_match()
    if prescribed := source_of(table).prescribed(match):
        play(prescribed)
    elif seat.bot == Level.EXPERT and precompile.expert_ready():
        _ask_the_expert(table, seat, match, play)
    else:
        play(choose_quickly(match, seat))


def choose_quickly(match: Match, seat: Seat) -> Action:
    """The medium bot also plays for an absent friend, and for an expert that cannot be had."""
    view = seat_view(match, seat.number)
    if seat.mover == Mover.STAND_IN:
        return _checked(match, seat, lambda: stand_in.choose(view))
    level = Level.EASY if seat.bot == Level.EASY else Level.MEDIUM
    return _checked(match, seat, lambda: levels.choose(level, view, 0))


def _ask_the_expert(table: Table, seat: Seat, match: Match, play: Callable[[Action], None]) -> None:
    """It returns at once, so that the worker's threads stay free for timeouts."""
    key = table.id, table.version

    def answered(answer: Future[Action]) -> None:
        try:
            if not answer.cancelled():  # else the move is still due in the database
                killed = isinstance(answer.exception(), BrokenExecutor)
                play(choose_quickly(match, seat) if killed else _checked(match, seat, answer.result))
        except Exception:
            logger.exception("The expert's move at table %s is left to the sweep", table.id)
        finally:
            with_the_expert.discard(key)

    with _asking:
        if key in with_the_expert:
            return
        view = seat_view(match, seat.number)
        answer = process_pool.for_moves.submit(levels.choose, Level.EXPERT, view, table.version)
        with_the_expert.add(key)
    # The pool has one thread for all its answers, which must not wait for a locked table.
    answer.add_done_callback(lambda answer: database_threads.submit(answered, answer))


def _checked(match: Match, seat: Seat, choice: Callable[[], Action]) -> Action:
    try:
        match.apply(action := choice())
    except Exception:
        logger.exception(
            "The %s at table %s failed; it makes some legal move instead", seat.mover, seat.table_id
        )
        return match.legal()[0]
    return action
