"""What has happened since a player last looked, told from their seat's view."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from accounts.models import User
from games.engine.actions import Bid, Bomb, Contract, Dark, Give, Look, Marry, Pass, parse_action
from games.engine.deal import Played
from games.engine.settlement import Note
from games.engine.view import SeatView, seat_view
from games.rulebook.redeal_grounds import why_redealt
from games.table.models import Departure, Move, Table, seat_of
from games.table.storage.history import walk
from games.templatetags.cards import suit_name

MOST_LINES = 80


@dataclass(frozen=True, slots=True)
class Line:
    who: str
    what: str
    cards: Sequence[tuple[str, str]] = ()  # each with its caption
    weighty: bool = False


def tell(table: Table, player: User | None, since: int) -> list[Line]:
    seats = list(table.seats.select_related("player"))
    own, names = seat_of(player, seats), [str(seat) for seat in seats]
    on_time = {seat.number for seat in seats if seat.departure == Departure.TIME}
    lines: list[Line] = []
    view, had_talon, told = None, False, []
    for move, match in walk(table):
        if move.version > since:
            view = seat_view(match, own.number if own else None)
            lines += _lines(move, view, names, had_talon, on_time)
            told.append(move.text)
        had_talon = match.deal is not None and match.deal.talon_taken is not None
    if view and view.trick:
        lines.append(Line("", _("On the table"), _plays(view.trick, names)))
    only_dealt = view is not None and view.deals_dealt == 1 and told == [Move.DEAL]
    return [] if only_dealt else lines[-MOST_LINES:]


def _lines(
    move: Move, view: SeatView, names: list[str], had_talon: bool, on_time: set[int]
) -> Iterator[Line]:
    if move.text == Move.DEAL:
        yield Line("", _("New cards are dealt"), weighty=True)
        if view.golden:
            yield Line(names[view.declarer or 0], _("must play a golden deal, which counts double"))
        if view.talon_taken is not None:
            yield _talon(view, names)
    elif move.text == Move.FORFEIT:
        yield Line(
            names[move.seat or 0], _("loses on time") if move.seat in on_time else _("leaves the match")
        )
    elif move.seat is not None:
        yield from _action(move.text, move.seat, view, names)
        if view.talon_taken is not None and not had_talon:
            yield _talon(view, names)
        if why := view.redealt:
            what = _("gets a redeal. %(ground)s") % {"ground": why_redealt(why)}
            yield Line(names[why.seat], what, [("", card) for card in why.cards])
        elif view.ending:
            yield from _result(view, names)


def _talon(view: SeatView, names: list[str]) -> Line:
    return Line(names[view.declarer or 0], _("takes the talon"), [("", card) for card in view.talon])


def _action(text: str, seat: int, view: SeatView, names: list[str]) -> Iterator[Line]:
    who = names[seat]
    match parse_action(text):
        case Look():
            yield Line(who, _("looks at their cards"))
        case Dark():
            yield Line(who, _("bids %(amount)s in the dark") % {"amount": view.bid})
        case Bid(amount):
            yield Line(who, _("bids %(amount)s") % {"amount": amount})
        case Pass():
            yield Line(who, _("passes"))
        case Give():  # the log's cards are secret; the view has those that this seat may know
            gifts = [("" if gift.to is None else names[gift.to], gift.card) for gift in view.gifts]
            yield Line(who, _("parts with two cards"), gifts)
        case Contract(amount):
            yield Line(who, _("plays for %(amount)s") % {"amount": amount})
        case Bomb():
            yield Line(who, _("writes the deal off") if view.rules.writes_off else _("throws a bomb"))
        case Marry(card) if card.rank == "A":
            yield Line(who, _("announces the ace marriage"))
        case Marry(card):
            yield Line(who, _("announces a marriage: %(suit)s") % {"suit": suit_name(card.suit)})
    if view.tricks and not view.trick:
        trick = view.tricks[-1]
        yield Line(names[trick.winner], _("takes the trick"), _plays(trick.plays, names))


def _result(view: SeatView, names: list[str]) -> Iterator[Line]:
    result = view.last_result
    assert result is not None
    if not result.bombed:
        what = _("makes %(contract)s") if result.made else _("falls short of %(contract)s")
        yield Line(names[result.declarer], what % {"contract": result.contract})
    if result.dark:
        yield Line("", _("A dark bid counts double."))
    blows = {
        Note.KNOCKED_OFF: _("is knocked off the barrel"),
        Note.THIRD_FALL: _("falls off the barrel a third time: back to 0"),
        Note.DUMP_TRUCK: _("meets the dump truck: back to 0"),
    }
    for name, entry in zip(names, result.entries, strict=True):
        yield from (Line(name, blows[note]) for note in entry.notes if note in blows)
    if Note.WIPED in result.entries[0].notes:
        yield Line("", _("Nobody made a golden contract, so all start again from 0."))
    scores = (
        f"{name} {e.standing.score} ({e.change:+})" for name, e in zip(names, result.entries, strict=True)
    )
    yield Line("", ", ".join(scores), weighty=True)


def _plays(plays: Sequence[Played], names: list[str]) -> list[tuple[str, str]]:
    return [(names[played.seat], played.card) for played in plays]
