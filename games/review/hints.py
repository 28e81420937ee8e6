"""The expert's advice, for a person alone with bots."""

from django.core.cache import cache
from django.utils.translation import gettext as _

from accounts.models import User
from games.bots import precompile
from games.bots.explaining.advice import advice
from games.bots.explaining.facts import Explanation
from games.bots.processes import process_pool
from games.bots.processes.watchdog import HungError
from games.engine.plain import from_plain, to_plain
from games.engine.view import SeatView, seat_view
from games.realtime.database_threads import release_connection
from games.refusals import RefusedError
from games.table.change import STALE
from games.table.deal_source import source_of
from games.table.models import Table, against_bots, seat_of


def hint(table: Table, player: User | None, version: str) -> tuple[SeatView, Explanation]:
    seats = list(table.seats.all())
    if not (seat := seat_of(player, seats)) or not against_bots(table, seats):
        raise RefusedError("no_hints", _("Hints are only for your own games against bots."))
    if source_of(table).duplicate:
        raise RefusedError("no_hints", _("There are no hints in a sprint."))
    if version != str(table.version):
        raise RefusedError("stale", STALE)
    view = seat_view(table.load_match(), seat.number)
    if not view.legal:
        raise RefusedError("not_your_turn", _("It is not your turn."))
    if not precompile.expert_ready():
        raise RefusedError("warming", _("The expert is waking up…"))

    def think() -> object:
        release_connection()
        # In the bots' processes, so that however many ask, a core is left for moves.
        try:
            return to_plain(process_pool.for_moves.run(advice, view, table.version))
        except (HungError, process_pool.DiedError):
            raise RefusedError("warming", _("The expert is waking up…")) from None

    return view, from_plain(Explanation, cache.get_or_set(f"advice:{table.id}:{version}", think))
