"""The page tells the examples in words, and these are the facts that the words rely on."""

from dataclasses import replace

import pytest
from hypothesis import given

from games.engine.cards import Suit, parse_cards
from games.engine.deal import Ending
from games.engine.options import PRESETS
from games.engine.rules import MarriageValues, Rules
from games.engine.settlement import Note, Standing, settle, winning_contract
from games.rulebook.pages import examples
from tests.engine.chance import any_rules, seeded


def test_only_must_beat_demands_the_ten() -> None:
    assert examples.choices(Rules())[0].allowed == parse_cards("TC 9C")
    assert examples.choices(Rules(must_beat=True))[0].allowed == parse_cards("TC")


@pytest.mark.parametrize("must_beat", [True, False])
def test_a_hand_without_clubs_must_trump_with_the_queen(must_beat: bool) -> None:
    with_clubs, without = examples.choices(Rules(must_beat=must_beat))
    assert (with_clubs.must_trump, without.must_trump, without.allowed) == (False, True, parse_cards("QH"))


@seeded(150)
@given(any_rules())
def test_the_story_holds_under_any_rules(rules: Rules) -> None:
    example = examples.whole_deal(rules)
    deal = example.deal
    assert (deal.ending, deal.declarer, deal.tricks[-1].winner) == (Ending.PLAYED, 0, 0)
    assert "TH" in deal.dealt.talons[deal.talon_taken]
    gifts = [(None, "JD"), (None, "9D")] if rules.players == 2 else [(1, "9C"), (2, "JD")]
    assert [(gift.to, gift.card) for gift in deal.gifts] == gifts
    assert [(marriage.seat, marriage.suit) for marriage in deal.marriages] == [(0, Suit.HEARTS)]
    mine = [played.card for trick in deal.tricks for played in trick.plays if played.seat == 0]
    assert Suit.DIAMONDS not in {card.suit for card in mine}
    for seat, entry in enumerate(example.entries):
        won = sum(each.points + each.marriage for each in example.tricks if each.trick.winner == seat)
        assert won + (example.left_aside if seat == 0 else 0) == entry.haul.total


def test_the_contract_follows_the_worth_of_the_marriage() -> None:
    rich, poor = (examples.whole_deal(Rules(marriage_values=MarriageValues(H=value))) for value in (100, 10))
    assert [call.bid for call in rich.deal.calls] == [100, 105, None, 110, None]
    assert (rich.entries[0].result, rich.entries[0].result_reasons[-1]) == (160, "made")
    assert (poor.entries[0].result, poor.entries[0].result_reasons[-1]) == (-110, "failed")


def test_a_defender_stops_at_the_barrel_but_crosses_the_lock() -> None:
    def scores(rules: Rules) -> list[tuple[int, int]]:
        return examples.near_the_end(rules, examples.whole_deal(rules).deal)

    assert scores(PRESETS["classic"]) == [(780, 805), (870, 880), (880, 880)]
    assert scores(PRESETS["polish"]) == [(700, 730), (790, 820), (800, 800)]


@pytest.mark.parametrize("target", [950, 1000, 1003, 1041])
def test_the_quoted_contract_is_the_lowest_that_wins_from_the_barrel(target: int) -> None:
    rules = Rules(target=target)
    deal, quoted = examples.whole_deal(rules).deal, winning_contract(rules)

    def wins(contract: int) -> bool:
        result = settle(rules, replace(deal, contract=contract), (Standing(880),) * 3, 1)
        return Note.FINISHED in result.entries[0].notes

    assert quoted == next(filter(wins, range(100, 300, rules.bid_step)))
