"""What the simple bots know of the ace marriage where it may not be announced on the first trick."""

from collections.abc import Collection

from games.engine.cards import Card
from games.engine.rules import ACE_MARRIAGE, Rules

WITHOUT_A_TEN = 0.2  # the chance of taking a trick and keeping all four aces


def expected(rules: Rules, hand: Collection[Card]) -> float:
    """What a declarer's aces will bring as a marriage. Beside them, any ten takes the first trick."""
    if not rules.has_ace_marriage(hand):
        return 0
    sure = rules.marriage_on_first_lead or any(card.rank == "T" for card in hand)
    return ACE_MARRIAGE * (1 if sure else WITHOUT_A_TEN)


def way_in(rules: Rules, hand: Collection[Card]) -> Card | None:
    """For a player on lead who may not announce yet: a winner that keeps the aces together."""
    return next((card for card in hand if card.rank == "T"), None) if rules.has_ace_marriage(hand) else None
