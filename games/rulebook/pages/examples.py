"""The worked examples. The engine plays them under the page's rules, so they cannot cheat or miscount."""

from dataclasses import dataclass, replace

from games.engine.actions import Action, Bid, Contract, Give, Look, Pass, TakeTalon, parse_action
from games.engine.cards import Card, Hand, Suit, card_points, parse_cards
from games.engine.deal import Deal, Layout, Phase, Played, Trick
from games.engine.match import Match
from games.engine.rules import DECK_POINTS, Rules
from games.engine.settlement import Entry, Standing, settle
from games.engine.tricks import playable

_READER, _OLA = 0, 1
_SAFE_POINTS = 60  # what the reader counts on taking in cards


@dataclass(frozen=True, slots=True)
class _Script:
    """Legal under any options: low gifts, no marriage on the first lead, and whoever can beat does."""

    hands: tuple[str, ...]
    talons: tuple[str, ...]
    gifts: str
    tricks: tuple[str, ...]


# The page tells these deals' story in words: change them together.
_FOR_THREE = _Script(
    hands=("AH KH QH AC 9C JD 9S", "9H QC AD KD AS TS KS", "JH TC KC TD QD 9D QS"),
    talons=("TH JC JS",),
    gifts="9C JD",
    tricks=(
        "play AC, play 9C, play KC",
        "marry QH, play 9H, play JH",
        "play JC, play QC, play TC",
        "play JD, play KH, play KD",
        "play 9S, play AS, play QS",
        "play TS, play 9D, play JS",
        "play AD, play QD, play TH",
        "play AH, play KS, play TD",
    ),
)
_FOR_TWO = _Script(
    hands=("AH KH QH AC TC QC 9C JD JS 9S", "JH 9H KC JC AD TD KD AS TS KS"),
    talons=("TH 9D", "QD QS"),
    gifts="JD 9D",
    tricks=(
        "play AC, play JC",
        "marry QH, play 9H",
        "play 9C, play KC",
        "play AS, play 9S",
        "play TS, play JS",
        "play KD, play KH",
        "play AH, play JH",
        "play TC, play KS",
        "play QC, play TD",
        "play TH, play AD",
    ),
)


@dataclass(frozen=True, slots=True)
class Choice:
    """What a hand may answer to a lead."""

    trump: Suit
    lead: Card
    hand: Hand
    allowed: Hand

    @property
    def must_trump(self) -> bool:
        return self.allowed[0].suit is self.trump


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
    tricks: tuple[CountedTrick, ...]
    left_aside: int  # the card points that nobody played
    entries: tuple[Entry, ...]


def choices(rules: Rules) -> list[Choice]:
    trump, lead = Suit.HEARTS, Card("KC")
    return [
        Choice(trump, lead, hand, playable(rules, hand, [Played(0, lead)], trump))
        for hand in map(parse_cards, ("QH TC 9C AS", "QH AD 9D AS"))
    ]


def whole_deal(rules: Rules) -> WholeDeal:
    match = _played(rules)
    deal, result = match.deal, match.last_result
    assert deal is not None
    assert result is not None
    announced = {marriage.trick: rules.marriage_value(marriage.suit) for marriage in deal.marriages}
    tricks = tuple(
        CountedTrick(trick, card_points(played.card for played in trick.plays), announced.get(number, 0))
        for number, trick in enumerate(deal.tricks)
    )
    hand = deal.dealt.hands[_READER]
    left_aside = DECK_POINTS - sum(counted.points for counted in tricks)
    return WholeDeal(deal, hand, rules.ceiling(hand), tricks, left_aside, result.entries)


def near_the_end(rules: Rules, deal: Deal) -> list[tuple[int, int]]:
    """Ola's score before and after this deal, had she begun it short of the barrel or lock, or at it."""
    return [
        (score, settle(rules, deal, (Standing(score),) * rules.players, 1).entries[_OLA].standing.score)
        for score in (rules.end_zone_at - 100, rules.end_zone_at - 10, rules.end_zone_at)
    ]


def _played(rules: Rules) -> Match:
    script = _FOR_TWO if rules.players == 2 else _FOR_THREE
    hands = (*script.hands, "")[: rules.players]  # a fourth player deals and sits out
    layout = Layout(tuple(map(parse_cards, hands)), tuple(map(parse_cards, script.talons)))
    match = replace(Match.begin(rules), golden_left=0).deal_cards(layout)  # an ordinary deal
    while match.phase is not Phase.PLAY:
        match, _ = match.apply(_before_play(match, script))
    for action in ", ".join(script.tricks).split(", "):
        match, _ = match.apply(parse_action(action))
    return match


def _before_play(match: Match, script: _Script) -> Action:
    rules, deal, legal = match.rules, match.deal, match.legal()
    assert deal is not None
    match deal.phase:
        case Phase.DARK:
            return Look()
        case Phase.AUCTION if deal.to_act == _READER:
            return legal[0]
        case Phase.AUCTION:
            # Ola raises once, if she may and the reader is able to answer.
            raised = Bid(rules.min_bid + rules.bid_step)
            answerable = raised.amount < rules.ceiling(deal.hands[_READER])
            return raised if deal.to_act == _OLA and raised in legal and answerable else Pass()
        case Phase.TALON:
            return TakeTalon(1)
        case Phase.GIVE:
            return Give(*parse_cards(script.gifts))
        case _:
            hope = min(_SAFE_POINTS + rules.marriage_points(deal.hand), rules.ceiling(deal.hand))
            return Contract(max(deal.bid, hope))
