"""The rules page. Its numbers come from the engine, so that it says what the tables do."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.engine.cards import DECK, Suit
from games.engine.deal import hand_sizes, talon_sizes
from games.engine.options import PRESETS
from games.engine.rules import DECK_POINTS
from games.engine.scoring import DEALERS_ACE, bomb_points, rounded
from games.engine.settlement import BARREL_CONTRACT, BOLTS_FOR_PENALTY
from games.rulebook import examples
from games.rulebook.differences import differences
from games.rulebook.presets import PRESET_NAMES


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    classic, polish = PRESETS["classic"], PRESETS["polish"]
    marriages = [(suit, classic.marriage_values[suit]) for suit in Suit]
    context = {
        **PRESETS,
        "names": PRESET_NAMES,
        "differences": differences(),
        "deck_size": len(DECK),
        "deck_points": DECK_POINTS,
        "ranks": [card for card in DECK if card.suit is Suit.HEARTS],
        "marriages": sorted(marriages, key=lambda marriage: -marriage[1]),
        "layouts": [(players, max(hand_sizes(players, 0)), talon_sizes(players)) for players in (2, 3, 4)],
        "bomb_points": bomb_points(polish),
        "bomb_points_for_four": bomb_points(replace(polish, players=4)),
        "dealers_ace": DEALERS_ACE,
        "barrel_contract": BARREL_CONTRACT,
        "bolts": BOLTS_FOR_PENALTY,
        "roundings": [(n, rounded(n, classic.rounding), rounded(n, polish.rounding)) for n in (33, 45, 62)],
        "choices": examples.choices(),
        "example": examples.whole_deal(),
    }
    return render(request, "rulebook/rules.html", context)
