"""Playing a record through, checking every card and action."""

from collections import Counter
from dataclasses import dataclass

from games.engine.cards import DECK, Hand
from games.engine.deal import Layout, hand_sizes, talon_sizes
from games.engine.errors import RecordError
from games.engine.events import DealScored, Redealt
from games.engine.fields import at
from games.engine.match import Match
from games.engine.record import Record
from games.engine.settlement import DealResult
from games.engine.shuffle import commitment, next_layout


@dataclass(frozen=True, slots=True)
class Replay:
    record: Record
    match: Match  # the position reached
    endings: tuple[DealScored | Redealt, ...]  # one for each finished deal of the record

    @property
    def results(self) -> tuple[DealResult, ...]:
        return tuple(ending.result for ending in self.endings if isinstance(ending, DealScored))


def replay(record: Record) -> Replay:
    """Where the record leads, or `RecordError` names its first fault."""
    secret = _checked_secret(record)
    match = record.start
    endings: list[DealScored | Redealt] = []
    for number, deal in enumerate(record.deals, 1):
        match = _deal_cards(match, deal.layout, secret, f"deal {number}")
        for count, action in enumerate(deal.actions, 1):
            with at(f"deal {number}, action {count}"):
                match, events = match.apply(action)
            endings += [event for event in events if isinstance(event, DealScored | Redealt)]
    for seat in record.forfeits:
        match = match.forfeit(seat)
    return Replay(record, match.stop() if record.stopped else match, tuple(endings))


def _checked_secret(record: Record) -> str | None:
    if not record.shuffle or record.shuffle.secret is None:
        return None
    if commitment(record.shuffle.secret) != record.shuffle.commitment:
        raise RecordError("shuffle: the secret does not match the commitment")
    return record.shuffle.secret


def _deal_cards(match: Match, layout: Layout, secret: str | None, place: str) -> Match:
    with at(place):
        # A deal that is out of turn has no dealer to judge its hands by, so that is said first.
        match.check_awaits_cards()
        _check_sizes(match, layout)
        _check_deck(layout)
        if secret is not None:
            _check_shuffle(layout.in_order(), next_layout(match, secret))
        return match.deal_cards(layout)


def _check_sizes(match: Match, layout: Layout) -> None:
    players = match.rules.players
    hands, talons = hand_sizes(players, match.dealer), talon_sizes(players)
    if len(layout.hands) != players:
        raise RecordError(f"there must be {players} hands, one a seat, not {len(layout.hands)}")
    if len(layout.talons) != len(talons):
        wanted = "one talon" if len(talons) == 1 else "two talons"
        raise RecordError(f"{players} players have {wanted}, not {len(layout.talons)}")
    if not hands[match.dealer] and layout.hands[match.dealer]:
        raise RecordError(f'seat {match.dealer} deals and sits out, so its hand must be ""')
    for (name, cards), size in zip(_piles(layout).items(), hands + talons, strict=True):
        if len(cards) != size:
            raise RecordError(f"{name} must have {size} cards, not {len(cards)}")


def _check_deck(layout: Layout) -> None:
    piles = _piles(layout)
    counts = Counter(card for cards in piles.values() for card in cards)
    if missing := [card for card in DECK if card not in counts]:
        [(repeated, _)] = counts.most_common(1)
        holders = " and ".join(name for name, cards in piles.items() if repeated in cards)
        raise RecordError(f"{repeated} is dealt more than once, in {holders}; missing: {' '.join(missing)}")


def _check_shuffle(layout: Layout, shuffled: Layout) -> None:
    wanted = _piles(shuffled)
    for name, cards in _piles(layout).items():
        if cards != wanted[name]:
            raise RecordError(f"{name} does not match the shuffle, which gives {' '.join(wanted[name])}")


def _piles(layout: Layout) -> dict[str, Hand]:
    hands = {f"the hand of seat {seat}": hand for seat, hand in enumerate(layout.hands)}
    return hands | {f"talon {number}": talon for number, talon in enumerate(layout.talons, 1)}
