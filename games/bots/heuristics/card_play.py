"""Choosing a card: cash what is sure, announce marriages, and give the others as little as possible."""

from math import prod

from games.bots.heuristics import four_aces
from games.bots.heuristics.knowledge import Knowledge
from games.engine.actions import Action, Marry, Play
from games.engine.cards import Card, card_points, marriages_in, married_cards
from games.engine.deal import Played
from games.engine.tricks import beats, winning

SURE = 0.8  # a chance of taking the trick that is treated as certain
THROWN_IN = 3  # what each opponent adds to a trick that they cannot take
ACES_TOGETHER = 40  # what each of four aces is worth for the chance of announcing them


def choose(known: Knowledge) -> Action:
    view = known.view
    cards = [action.card for action in view.legal if isinstance(action, Play)]
    if view.trick:
        return Play(max(cards, key=lambda card: _following(known, card)))
    return _lead(known, cards)


def _lead(known: Knowledge, cards: list[Card]) -> Action:
    view = known.view
    marriages = [action for action in view.legal if isinstance(action, Marry)]
    if aces := [marry for marry in marriages if marry.card.rank == "A"]:
        return max(aces, key=lambda marry: known.wins_if_led(marry.card))
    if ten := four_aces.way_in(view.rules, view.hand):
        return Play(ten)
    married = married_cards(view.hand)
    cash = [card for card in cards if card not in married and known.wins_if_led(card) > SURE]
    # With a second marriage to come, the last winner is kept as a way back into the lead.
    if cash and (len(cash) > 1 or len(marriages_in(view.hand)) < 2 or not marriages):
        return Play(
            max(cash, key=lambda card: (card.suit == view.trump, known.wins_if_led(card), card.points))
        )
    if marriages:
        # One that keeps the lead comes first, because another can then follow.
        return max(marriages, key=lambda marry: _announcing(known, marry.card))
    return Play(max(cards, key=lambda card: _leading(known, card)))


def _announcing(known: Knowledge, card: Card) -> tuple[bool, int, bool]:
    keeps_lead = known.above(card) == 0
    return keeps_lead, known.view.rules.marriage_values[card.suit], card.rank == "Q"


def _leading(known: Knowledge, card: Card) -> float:
    chance = known.wins_if_led(card)
    length = sum(held.suit == card.suit for held in known.view.hand)
    gain = card.points + THROWN_IN * len(known.others)
    return chance * gain - (1 - chance) * card.points - _keeping(known, card) + length


def _following(known: Knowledge, card: Card) -> float:
    view = known.view
    best = winning((*view.trick, Played(known.seat, card)), view.trump).card
    behind = known.others[: len(known.others) - len(view.trick)]
    led = view.trick[0].card.suit
    chance = prod(1 - known.can_beat(other, card, led) for other in behind) if best == card else 0
    points = card_points(played.card for played in view.trick) + card.points + THROWN_IN * len(behind)
    rest = [held for held in view.hand if held != card]
    # The lead is worth most to someone with a marriage to announce.
    lead = 4 + max((view.rules.marriage_values[suit] for suit in marriages_in(rest)), default=0) / 2
    return chance * (points + lead) - (1 - chance) * card.points - _keeping(known, card)


def _keeping(known: Knowledge, card: Card) -> float:
    """What this card is likely to bring later, if it stays in the hand."""
    view = known.view
    worth = view.rules.marriage_values[card.suit] / 2 if card in married_cards(view.hand) else 0.0
    if card.rank == "A" and view.rules.has_ace_marriage(view.hand):
        worth += ACES_TOGETHER
    lower = [held for held in view.hand if held != card and beats(card, held, None)]
    guarded = len(lower) >= known.above(card)
    if guarded:
        worth += (card.points + THROWN_IN * len(known.others)) * 0.6 / (1 + known.above(card))
    ten = Card("T" + card.suit)
    suit = [held for held in view.hand if held.suit == card.suit]
    if len(suit) == 2 and ten in suit and card != ten and known.above(ten):
        worth += 6  # the ten's last guard
    return worth + (4 if card.suit == view.trump else 0)
