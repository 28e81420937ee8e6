"""The worked examples. The engine plays them, so they cannot break a rule or miscount."""

from dataclasses import dataclass
from functools import cache

from games.engine.actions import parse_action
from games.engine.cards import Card, Hand, Suit, card_points, parse_cards
from games.engine.deal import Deal, Layout, Played, Trick
from games.engine.match import Match
from games.engine.options import PRESETS
from games.engine.settlement import Entry
from games.engine.tricks import playable

# The page tells this deal's story in words: change them together. The reader sits at seat 0.
_HANDS = ("AH KH QH AC 9C JD 9S", "9H QC AD KD AS TS KS", "JH TC KC TD QD 9D QS")
_TALON = "TH JC JS"
_ACTIONS = (
    "bid 100, bid 105, pass, bid 110, pass, contract 160, give 9C JD",
    "play AC, play 9C, play KC",
    "marry QH, play 9H, play JH",
    "play JC, play QC, play TC",
    "play JD, play KH, play KD",
    "play 9S, play AS, play QS",
    "play TS, play 9D, play JS",
    "play AD, play QD, play TH",
    "play AH, play KS, play TD",
)


@dataclass(frozen=True, slots=True)
class Choice:
    """What a hand may answer to a lead, in each tradition."""

    trump: Suit
    lead: Card
    hand: Hand
    classic: Hand
    polish: Hand


@dataclass(frozen=True, slots=True)
class CountedTrick:
    trick: Trick
    points: int
    marriage: int  # the value of the one announced with its lead, or 0


@dataclass(frozen=True, slots=True)
class WholeDeal:
    deal: Deal
    hand: Hand
    ceiling: int
    marriage: int
    tricks: tuple[CountedTrick, ...]
    entries: tuple[Entry, ...]


def choices() -> list[Choice]:
    trump, lead = Suit.HEARTS, Card("KC")
    trick = [Played(0, lead)]
    return [
        Choice(
            trump,
            lead,
            hand,
            classic=playable(PRESETS["classic"], hand, trick, trump),
            polish=playable(PRESETS["polish"], hand, trick, trump),
        )
        for hand in map(parse_cards, ("QH TC 9C AS", "QH AD 9D AS"))
    ]


@cache
def whole_deal() -> WholeDeal:
    rules = PRESETS["classic"]
    match = Match.begin(rules).deal_cards(Layout(tuple(map(parse_cards, _HANDS)), (parse_cards(_TALON),)))
    for action in ", ".join(_ACTIONS).split(", "):
        match, _ = match.apply(parse_action(action))
    deal, result = match.deal, match.last_result
    assert deal is not None
    assert result is not None
    announced = {marriage.trick: rules.marriage_values[marriage.suit] for marriage in deal.marriages}
    tricks = tuple(
        CountedTrick(trick, card_points(played.card for played in trick.plays), announced.get(number, 0))
        for number, trick in enumerate(deal.tricks)
    )
    hand = deal.dealt.hands[0]
    return WholeDeal(deal, hand, rules.ceiling(hand), rules.marriage_points(hand), tricks, result.entries)
