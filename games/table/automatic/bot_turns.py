"""What a bot or a stand-in does on its turn. It is chosen before the table is locked."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Lock

from django.conf import settings

from games.bots import levels, precompile, sprint, stand_in
from games.bots.levels import Level
from games.bots.processes.process_pool import for_moves
from games.engine.actions import Action, Pass
from games.engine.match import Match
from games.engine.view import seat_view
from games.realtime.database_threads import release_connection
from games.table.deal_source import source_of
from games.table.models import Mover, Seat, Table

logger = logging.getLogger(__name__)

with_the_expert: set[tuple[str, int]] = set()  # tables, by id and version
_asking = Lock()
# Beside people's moves, a process rests while its move is saved, so that experts cannot crowd them out.
# A worker of its own has a low priority instead, and saves moves while the next is thought about.
expert_threads = ThreadPoolExecutor(for_moves.size + (3 if settings.REDIS_URL else 0), "expert")


def choose(table: Table, seat: Seat, match: Match, play: Callable[[Action], None]) -> None:
    """Calls `play` with the action: at once, or for a compiled bot later, so that no task waits for it."""
    source = source_of(table)
    if prescribed := source.prescribed(match):
        play(prescribed)
    elif seat.bot and source.duplicate:
        if precompile.expert_ready():  # until then, and if it fails, the move stays due
            view = seat_view(match, seat.number)
            _in_the_experts_thread(table, lambda: play(for_moves.run(sprint.expert_choice, view)))
    elif seat.bot_level and seat.bot_level.compiled and precompile.expert_ready():
        ask = partial(
            for_moves.run, levels.choose, seat.bot_level, seat_view(match, seat.number), table.version
        )
        _in_the_experts_thread(table, lambda: play(_checked(match, seat, ask)))
    else:
        play(choose_quickly(match, seat))


def choose_quickly(match: Match, seat: Seat) -> Action:
    """The medium bot also plays for an absent friend, and for a level that is not compiled yet."""
    view = seat_view(match, seat.number)
    if seat.mover == Mover.STAND_IN:
        return _checked(match, seat, lambda: stand_in.choose(view))
    level = Level.EASY if seat.bot == Level.EASY else Level.MEDIUM
    return _checked(match, seat, lambda: levels.choose(level, view, 0))


def _in_the_experts_thread(table: Table, move: Callable[[], None]) -> None:
    key = table.id, table.version

    def think_and_play() -> None:
        try:
            move()
        except Exception:
            logger.exception("The expert's move at table %s is left to the sweep", table.id)
        finally:
            with_the_expert.discard(key)
            release_connection()

    with _asking:
        if key not in with_the_expert:
            with_the_expert.add(key)
            expert_threads.submit(think_and_play)


def _checked(match: Match, seat: Seat, choice: Callable[[], Action]) -> Action:
    """The stand-in makes up for a bot that fails, for it risks nothing."""
    for attempt in (choice, lambda: stand_in.choose(seat_view(match, seat.number))):
        try:
            match.apply(action := attempt())
        except Exception:
            logger.exception("A move for the %s at table %s could not be chosen", seat.mover, seat.table_id)
        else:
            return action
    legal = match.legal()  # even so the table goes on
    return Pass() if Pass() in legal else legal[0]
