"""One position of a deal, as the viewer shows it: with all cards open, or as one seat saw it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from games.engine.actions import Action, Give
from games.engine.cards import Card
from games.engine.deal import Phase, Played
from games.engine.match import Match
from games.engine.settlement import Entry
from games.engine.view import SeatView, seat_view
from games.review.wording.phrases import Phrase, phrase
from games.rulebook.redeal_grounds import why_redealt

Cards = Sequence[Card | None]  # None lies face down


@dataclass(frozen=True, slots=True)
class Place:
    name: str
    cards: Cards
    doing: str
    score: int
    to_act: bool
    entry: Entry | None  # once the deal is scored


@dataclass(frozen=True, slots=True)
class Pile:
    caption: str
    cards: Cards
    winning: bool = False


@dataclass(frozen=True, slots=True)
class Board:
    view: SeatView
    places: list[Place]
    middle: list[Pile]
    note: str  # what sets this deal apart, if anything


@dataclass(frozen=True, slots=True)
class Step:
    number: int  # of actions taken, this one included
    who: str
    phrase: Phrase
    group: str


def board(match: Match, seat: int | None, names: Sequence[str], *, scored: bool) -> Board:
    """No `seat` opens all cards."""
    assert match.deal is not None
    view = _view(match, seat)
    all_open = seat is None or view.redealt is not None
    places = [
        Place(
            name,
            hand if all_open or (number == seat and seat != view.blind) else [None] * len(hand),
            _doing(view, number),
            view.scores[number],
            number == view.to_act,
            view.last_result.entries[number] if scored and view.last_result else None,
        )
        for number, (name, hand) in enumerate(zip(names, match.deal.hands, strict=True))
    ]
    return Board(view, places, _middle(match, view, names, all_open=all_open), _note(view, names))


def steps(
    positions: Sequence[Match], actions: Sequence[Action], seat: int | None, names: Sequence[str]
) -> list[Step]:
    found = []
    for number, (action, before) in enumerate(zip(actions, positions, strict=False), 1):
        assert before.deal is not None
        said = phrase(action, before.rules.bomb_costs)
        if isinstance(action, Give):
            said = replace(said, cards=tuple(gift.card for gift in _view(positions[number], seat).gifts))
            said = said if said.cards else Phrase(_("Two cards face down"))
        if before.phase is Phase.PLAY:
            group = _("Trick %(number)s") % {"number": len(before.deal.tricks) + 1}
        else:
            group = _("Auction") if before.phase in (Phase.DARK, Phase.AUCTION) else _("Talon")
        found.append(Step(number, names[before.deal.to_act], said, group))
    return found


def _view(match: Match, seat: int | None) -> SeatView:
    """With all cards open, the declarer's view has the talon and both gifts."""
    assert match.deal is not None
    view = seat_view(match, match.deal.declarer if seat is None else seat)
    return replace(view, trump=match.deal.trump)


def _note(view: SeatView, names: Sequence[str]) -> str:
    if why := view.redealt:
        return f"{names[why.seat]} · {why_redealt(why)}"
    if view.golden:
        return _("A golden deal counts double.")
    return _("A dark bid counts double.") if view.dark else ""


def _doing(view: SeatView, seat: int) -> str:
    if seat == view.sitting_out:
        return _("Sits out")
    if view.declarer is None:
        calls = [call for call in view.calls if call.seat == seat]
        if not calls:
            return _("Dealer") if seat == view.dealer and not view.ending else ""
        if calls[-1].bid is None:
            return _("Passed")
        return (_("%(bid)s in the dark") if calls[-1].dark else _("Bid %(bid)s")) % {"bid": calls[-1].bid}
    blanks = {"total": view.totals[seat], "contract": view.contract or view.bid}
    return _("%(total)s of %(contract)s") % blanks if seat == view.declarer else _("Took %(total)s") % blanks


def _middle(match: Match, view: SeatView, names: Sequence[str], *, all_open: bool) -> list[Pile]:
    assert match.deal is not None

    def trick(plays: Sequence[Played], winner: int | None) -> list[Pile]:
        return [Pile(names[played.seat], [played.card], played.seat == winner) for played in plays]

    if view.trick:
        return trick(view.trick, None)
    if view.tricks:
        return trick(view.tricks[-1].plays, view.tricks[-1].winner)
    piles = []
    for number, talon in enumerate(match.deal.dealt.talons):
        taken = number == view.talon_taken
        cards = talon if all_open or (taken and view.talon) else [None] * len(talon)
        piles.append(Pile(_("Talon, taken") if taken else _("Talon"), cards))
    return piles
