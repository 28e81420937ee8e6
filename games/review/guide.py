"""The guided first deal. `templates/table/guide.html` tells its story in words: change them together."""

from games.engine.actions import Action, parse_action
from games.engine.cards import parse_cards
from games.engine.deal import Layout
from games.engine.match import Match
from games.engine.options import PRESETS
from games.engine.record import Record, RecordedDeal
from games.review.play_again import SetDeal

_HANDS = ("AH KH QH AC TS JS 9D", "9H KC JC AS KS AD QD", "JH TC QC QS 9S TD KD")
_TALON = "TH 9C JD"
_ACTIONS = (
    "bid 100, bid 105, pass, bid 110, pass, contract 160, give 9D JD",
    "play AC, play JC, play QC",
    "marry QH, play 9H, play JH",
    "play JS, play AS, play 9S",
    "play KS, play QS, play TS",
    "play 9C, play KC, play TC",
    "play TD, play KH, play 9D",
    "play AH, play QD, play JD",
    "play TH, play AD, play KD",
)

LESSON = Record(
    Match.begin(PRESETS["classic"]),
    (
        RecordedDeal(
            Layout(tuple(map(parse_cards, _HANDS)), (parse_cards(_TALON),)),
            tuple(map(parse_action, ", ".join(_ACTIONS).split(", "))),
        ),
    ),
)


class Lesson(SetDeal):
    """Everybody follows the record's actions."""

    scripted = True

    def step(self, match: Match) -> int | None:
        if not (deal := match.deal):
            return None
        plays = sum(len(trick.plays) for trick in deal.tricks) + len(deal.trick)
        return len(deal.calls) + (deal.contract is not None) + bool(deal.gifts) + plays

    def prescribed(self, match: Match) -> Action | None:
        return self.record.deals[0].actions[self.step(match) or 0] if match.in_play else None
