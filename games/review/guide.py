"""The guided first deal. `templates/table/guide.html` tells its story in words: change them together."""

from games.engine.actions import parse_action
from games.engine.cards import parse_cards
from games.engine.deal import Layout
from games.engine.match import Match
from games.engine.options import PRESETS
from games.engine.record import Record, RecordedDeal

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
