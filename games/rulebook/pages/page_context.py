"""Every number that a rules page quotes, taken from the engine."""

from games.engine.cards import DECK, Suit
from games.engine.deal import hand_sizes, talon_sizes
from games.engine.redeals import for_talons
from games.engine.rules import ACE_MARRIAGE, DECK_POINTS, Rules
from games.engine.scoring import DEALERS_ACE, bomb_points, rounded
from games.engine.settlement import BOLTS_FOR_PENALTY, winning_contract
from games.rulebook.agreements import in_force
from games.rulebook.no_effect import in_effect
from games.rulebook.pages import agreement_examples, examples

RANKS = tuple(card for card in DECK if card.suit is Suit.HEARTS)


def page_context(chosen: Rules) -> dict[str, object]:
    rules = in_effect(chosen)
    marriages = [(suit, rules.marriage_values[suit]) for suit in Suit]
    example = examples.whole_deal(rules)
    return {
        "rules": rules,
        "deck_size": len(DECK),
        "deck_points": DECK_POINTS,
        "ranks": RANKS,
        "marriages": sorted(marriages, key=lambda marriage: -marriage[1]),
        "hand_size": max(hand_sizes(rules.players, 0)),
        "talons": [range(size) for size in talon_sizes(rules.players)],
        "bomb_points": bomb_points(rules),
        "dealers_ace": DEALERS_ACE,
        "barrel_contract": winning_contract(rules),
        "bolts": BOLTS_FOR_PENALTY,
        "roundings": [(total, rounded(total, rules.rounding)) for total in (33, 45, 62)],
        "choices": examples.choices(rules),
        "agreements": in_force(rules),
        "write_off": rules.bomb_limit != 0 and chosen.writes_off,  # as the table calls it
        "talon_redeals": for_talons(rules),
        "ace_marriage": ACE_MARRIAGE,
        "golden": agreement_examples.doubled(rules, golden=True),
        "dark": agreement_examples.doubled(rules, golden=False),
        "given_up": agreement_examples.given_up(rules),
        "dumped": agreement_examples.dumped(rules),
        "knocked_off_to": agreement_examples.knocked_off_to(rules),
        "least_that_makes": agreement_examples.least_that_makes(rules),
        "weak_talon": agreement_examples.weak_talon(rules),
        "example": example,
        "near_the_end": examples.near_the_end(rules, example.deal),
    }
