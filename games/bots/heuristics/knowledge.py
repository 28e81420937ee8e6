"""What an attentive player knows of the cards in the other hands, during the tricks."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import prod

from games.engine.cards import ACES, COUPLES, DECK, Card, Suit
from games.engine.deal import Played, trump_after
from games.engine.tricks import beats, playable
from games.engine.view import SeatView

Place = int | None  # a seat, or None for the cards left aside with two players
_GIVEN_AWAY = 0.1  # how likely a shown talon card is to have left the declarer, against staying


@dataclass(frozen=True, slots=True)
class Knowledge:
    view: SeatView
    seat: int
    others: tuple[int, ...]  # the seats that hold cards, clockwise from this one
    chances: dict[Card, dict[Place, float]]  # of each card not yet seen to be in each place
    out: dict[Suit, list[Card]]  # the cards that the others may still hold

    @classmethod
    def of(cls, view: SeatView) -> "Knowledge":
        seat, players = view.seat, view.rules.players
        assert seat is not None
        clockwise = ((seat + step) % players for step in range(1, players))
        others = tuple(other for other in clockwise if other != view.sitting_out)
        chances = _locate(view, others)
        out: dict[Suit, list[Card]] = defaultdict(list)
        for card, at in chances.items():
            if at.get(None) != 1:
                out[card.suit].append(card)
        return cls(view, seat, others, chances, out)

    def above(self, card: Card) -> int:
        return sum(other.strength > card.strength for other in self.out[card.suit])

    def holds_any(self, seat: int, cards: list[Card]) -> float:
        return 1 - prod(1 - self.chances[card].get(seat, 0) for card in cards)

    def can_beat(self, seat: int, best: Card, led: Suit) -> float:
        """The chance that this seat can take a trick from its best card so far."""
        trump = self.view.trump
        follow = self.out[led]
        chance = self.holds_any(seat, [card for card in follow if beats(card, best, trump)])
        if trump is not None and trump != led:
            trumps = [card for card in self.out[trump] if beats(card, best, trump)]
            chance += (1 - self.holds_any(seat, follow)) * self.holds_any(seat, trumps)
        return chance

    def wins_if_led(self, card: Card) -> float:
        return prod(1 - self.can_beat(other, card, card.suit) for other in self.others)


def _locate(view: SeatView, others: tuple[int, ...]) -> dict[Card, dict[Place, float]]:
    tricks = [*(trick.plays for trick in view.tricks), view.trick]
    seen = {*view.hand, *(played.card for trick in tricks for played in trick)}
    unseen = [card for card in DECK if card not in seen]
    room: dict[Place, int] = {other: view.hand_sizes[other] for other in others}
    room[None] = len(unseen) - sum(room.values())

    chances = {
        card: {
            place: _GIVEN_AWAY if card in view.talon and place != view.declarer else 1.0
            for place in room
            if room[place]
        }
        for card in unseen
    }
    for number, trick in enumerate(tricks):
        for seat, card in _denied(view, number, trick, unseen):
            chances[card].pop(seat, None)
    for place, card in _placed(view):
        if card in chances:
            chances[card] = {place: 1.0}
    _balance(chances, room)
    return chances


def _placed(view: SeatView) -> Iterator[tuple[Place, Card]]:
    """The gifts, and the rest of each marriage."""
    for gift in view.gifts:
        yield gift.to, gift.card
    for marriage in view.marriages:
        for card in COUPLES[marriage.suit] if marriage.suit else ACES:
            yield marriage.seat, card


def _denied(
    view: SeatView, number: int, trick: tuple[Played, ...], unseen: list[Card]
) -> Iterator[tuple[int, Card]]:
    """A seat cannot hold a card that would have made its play illegal: it is void, or could not beat."""
    trump = trump_after([marriage for marriage in view.marriages if marriage.trick <= number])
    for turn, played in enumerate(trick[1:], 1):
        if played.seat == view.seat:
            continue
        for card in unseen:
            if card.suit in (trick[0].card.suit, trump) and played.card not in playable(
                view.rules, (played.card, card), trick[:turn], trump
            ):
                yield played.seat, card


def _balance(chances: dict[Card, dict[Place, float]], room: dict[Place, int]) -> None:
    """Scale by turns, towards each place being full and each card being somewhere."""
    for _ in range(3):
        load = {place: sum(at.get(place, 0) for at in chances.values()) for place in room}
        for card, at in chances.items():
            scaled = {place: chance * room[place] / load[place] for place, chance in at.items()}
            total = sum(scaled.values())
            chances[card] = {place: chance / total for place, chance in scaled.items()}
