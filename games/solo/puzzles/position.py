"""A puzzle's position for its page. But for `as_it_lay`, all of it is what the seat to act may know."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.bots.explaining.facts import Kind
from games.engine.actions import Give, Marry, Play, parse_action
from games.engine.cards import Card
from games.engine.deal import Phase
from games.engine.view import SeatView
from games.review.board import Board, Place, board
from games.review.wording.phrases import Phrase, phrase
from games.review.wording.reasons import KIND_NAMES
from games.solo.puzzles.models import Puzzle


@dataclass(frozen=True, slots=True)
class HeldCard:
    face: Card
    offered: bool
    marries: bool


@dataclass(frozen=True, slots=True)
class Entry:
    who: str
    phrase: Phrase
    wins: bool = False


@dataclass(frozen=True, slots=True)
class Position:
    board: Board  # the other seats, from the left, and the middle
    own: Place
    hand: list[HeldCard]
    question: str
    contract: str  # who plays for what
    buttons: list[tuple[str, Phrase]]  # the options that need no card
    history: list[tuple[str, list[Entry]]]

    @property
    def gives(self) -> bool:
        return self.board.view.phase is Phase.GIVE

    @property
    def plays(self) -> bool:
        return self.board.view.phase is Phase.PLAY

    @property
    def may_marry(self) -> bool:
        return any(card.marries for card in self.hand)


def position_of(puzzle: Puzzle) -> Position:
    view, names = puzzle.view, _names(puzzle.view)
    whole = board(puzzle.match, view.seat, names, scored=False)
    own, *others = _from_own(whole.places, view)
    # The review leaves a finished trick lying, which here would pass for one to play to.
    middle = whole.middle if view.trick or view.phase is not Phase.PLAY else []
    options = [parse_action(option) for option in puzzle.options]
    offered = {one.card for one in options if isinstance(one, Play)}
    offered |= {card for one in options if isinstance(one, Give) for card in (one.first, one.second)}
    plain = [one for one in options if not isinstance(one, Play | Marry | Give)]
    carried = _carried(view, names) if puzzle.seat_id else ()
    return Position(
        board=replace(whole, places=others, middle=middle),
        own=own,
        hand=[HeldCard(card, card in offered, Marry(card) in options) for card in view.hand],
        question=_question(view),
        contract=_contract(view, names),
        buttons=[(str(one), phrase(one, view.rules.bomb_costs)) for one in plain],
        history=[(title, entries) for title, entries in (*carried, *_history(view, names)) if entries],
    )


def as_it_lay(puzzle: Puzzle) -> Board:
    """Every hand, for one who has answered."""
    whole = board(puzzle.match, None, _names(puzzle.view), scored=False)
    middle = whole.middle if puzzle.view.declarer is None else []
    return replace(whole, places=_from_own(whole.places, puzzle.view)[1:], middle=middle)


def _from_own(places: list[Place], view: SeatView) -> list[Place]:
    return places[view.seat :] + places[: view.seat]


def _names(view: SeatView) -> list[str]:
    """By seat. Play goes to the left."""
    assert view.seat is not None
    left, right = pgettext("a seat", "Left"), pgettext("a seat", "Right")
    others = {2: [_("Opponent")], 3: [left, right], 4: [left, pgettext("a seat", "Opposite"), right]}
    clockwise = [pgettext("a seat", "You"), *others[view.rules.players]]
    return [clockwise[seat - view.seat] for seat in range(view.rules.players)]


def _question(view: SeatView) -> str:
    if view.phase is Phase.PLAY:
        return _("Which card do you play?") if view.trick else _("What do you lead?")
    asked = {Phase.GIVE: _("Which two cards do you part with?"), Phase.CONTRACT: _("Which contract is best?")}
    return asked.get(view.phase, _("What is your call?"))


def _contract(view: SeatView, names: list[str]) -> str:
    if view.declarer is None:
        return ""
    if view.declarer != view.seat:
        text = _("You defend against %(amount)s. Declarer: %(who)s.")
    else:
        text = _("You play for %(amount)s.") if view.contract else _("You won the auction at %(amount)s.")
    return text % {"amount": view.contract or view.bid, "who": names[view.declarer]}


def _carried(view: SeatView, names: list[str]) -> Iterator[tuple[str, list[Entry]]]:
    """What a match has brought into the deal, besides the scores."""
    for title, counts, shown in (
        (_("Bolts"), view.bolts, view.bolts),
        (_("Barrel: tries used"), view.barrel_tries, view.on_barrel),
        (_("Deals given up"), view.bombs, view.bombs),
    ):
        yield (
            title,
            [Entry(name, Phrase(str(counts[seat]))) for seat, name in enumerate(names) if shown[seat]],
        )


def _history(view: SeatView, names: list[str]) -> Iterator[tuple[str, list[Entry]]]:
    calls = [Entry(names[call.seat], Phrase(str(call.bid or _("Pass")))) for call in view.calls]
    yield _("Auction"), calls
    talon = [Entry(names[view.declarer or 0], Phrase("", view.talon))] if view.talon else []
    yield _("Talon"), talon
    gifts = [
        Entry("" if gift.to is None else f"→ {names[gift.to]}", Phrase("", (gift.card,)))
        for gift in view.gifts
    ]
    yield str(KIND_NAMES[Kind.GIFTS]), gifts
    announced = {marriage.trick for marriage in view.marriages}
    tricks = [*((trick.plays, trick.winner) for trick in view.tricks), (view.trick, None)]
    for number, (plays, winner) in enumerate(tricks):
        entries = [Entry(names[one.seat], Phrase("", (one.card,)), one.seat == winner) for one in plays]
        if number in announced:
            entries[0] = replace(entries[0], phrase=Phrase(_("Marriage"), (plays[0].card,)))
        yield _("Trick %(number)s") % {"number": number + 1}, entries
