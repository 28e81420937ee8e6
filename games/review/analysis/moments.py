"""A decision with its position, as the seat saw it, and its explanation."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.engine.cards import Card
from games.engine.deal import Phase
from games.engine.view import SeatView, seat_view
from games.review.analysis.findings import Decision
from games.review.board import Cards
from games.review.deals import PlayedDeal
from games.review.wording.reasons import KIND_NAMES, Worded, worded


@dataclass(frozen=True, slots=True)
class Moment:
    deal: PlayedDeal
    decision: Decision
    view: SeatView
    hand: Cards
    trick: list[tuple[str, Card]]
    situation: str
    kind: str
    why: Worded | None


def moment(deal: PlayedDeal, decision: Decision, seat: int, names: Sequence[str]) -> Moment:
    view, explanation = seat_view(deal.positions()[decision.step], seat), decision.explanation
    return Moment(
        deal=deal,
        decision=decision,
        view=view,
        hand=view.hand or [None] * view.hand_sizes[seat],
        trick=[(names[played.seat], played.card) for played in view.trick],
        situation=_situation(view, names),
        kind=str(KIND_NAMES[explanation.kind]) if explanation else "",
        why=worded(explanation, view.rules, decision.played) if explanation else None,
    )


def _situation(view: SeatView, names: Sequence[str]) -> str:
    if view.declarer is None:
        calls = [f"{names[call.seat]}: {call.bid or _('Pass')}" for call in view.calls[-3:]]
        return " · ".join(calls) or _("You open the auction.")
    total, amount = view.totals[view.declarer], view.contract or view.bid
    blanks = {"name": names[view.declarer], "amount": amount, "total": total}
    if view.phase is not Phase.PLAY:
        return (_("Your contract is %(amount)s.") if view.contract else _("Your bid is %(amount)s.")) % blanks
    if view.declarer == view.seat:
        return _("You have %(total)s of your %(amount)s.") % blanks
    return _("%(name)s declares, and has %(total)s of %(amount)s.") % blanks
