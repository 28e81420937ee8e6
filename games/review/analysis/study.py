"""One seat's play in one deal, put to the expert."""

from games.bots import judging
from games.bots.processes import process_pool
from games.engine.deal import Phase
from games.engine.view import seat_view
from games.review.analysis.findings import DealFindings, Decision
from games.review.deals import PlayedDeal
from games.table.deal_source import source_of
from games.table.models import Move, Mover, Seat


def study(seat: Seat, deal: PlayedDeal) -> DealFindings:
    decisions, for_points = [], source_of(seat.table).duplicate
    moves = zip(deal.positions(), deal.actions, _movers(seat, deal), strict=False)
    for step, (match, action, mover) in enumerate(moves):
        view = seat_view(match, seat.number)
        if mover != Mover.PLAYER or len(view.legal) < 2 or view.phase is Phase.TALON:
            continue
        seed = 1000 * deal.index + step
        verdict = process_pool.for_analyses.run(
            judging.judge, view, action, seed, explained=True, for_points=for_points
        )
        decisions.append(
            Decision(
                deal=deal.index,
                step=step,
                played=str(verdict.played),
                best=str(verdict.best),
                cost=round(verdict.cost),
                noise=round(verdict.noise),
                mistake=verdict.mistake,
                mattered=verdict.mattered,
                explanation=verdict.explanation,
            )
        )
    luck = process_pool.for_analyses.run(judging.luck, deal.dealt, seat.number) if deal.scored else 0
    return DealFindings(round(luck), tuple(decisions))


def _movers(seat: Seat, deal: PlayedDeal) -> list[str]:
    """Who made each of the deal's actions: what a stand-in or an order did is not the player's choice."""
    deals: list[list[str]] = []
    for text, mover in seat.table.moves.values_list("text", "mover"):
        if text == Move.DEAL:
            deals.append([])
        elif text not in (Move.FORFEIT, Move.STOP):
            deals[-1].append(mover)
    return deals[deal.index - 1]
