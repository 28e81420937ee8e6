"""The page tells the examples in words, and these are the facts that the words rely on."""

from games.engine.cards import Card, Suit, parse_cards
from games.engine.deal import Gift
from games.engine.settlement import Note
from games.rulebook import examples


def test_only_polish_demands_the_ten() -> None:
    choice = examples.choices()[0]
    assert choice.lead == "KC"
    assert choice.classic == parse_cards("TC 9C")
    assert choice.polish == parse_cards("TC")


def test_both_traditions_demand_the_trump() -> None:
    choice = examples.choices()[1]
    assert choice.classic == choice.polish == parse_cards("QH")


def test_the_story_before_the_first_lead() -> None:
    deal = examples.whole_deal().deal
    assert [call.seat for call in deal.calls if call.bid is None] == [2, 1]
    assert deal.declarer == 0
    assert "TH" in deal.dealt.talons[0]
    assert deal.gifts == (Gift(1, Card("9C")), Gift(2, Card("JD")))


def test_the_reader_makes_the_contract_and_taras_gets_a_bolt() -> None:
    example = examples.whole_deal()
    you, _, taras = example.entries
    assert you.haul.marriages == (Suit.HEARTS,)
    assert you.haul.total > you.result == example.deal.contract
    assert taras.notes == (Note.BOLT,)


def test_the_tricks_add_up_to_the_totals() -> None:
    example = examples.whole_deal()
    for seat, entry in enumerate(example.entries):
        won = [counted for counted in example.tricks if counted.trick.winner == seat]
        assert sum(counted.points + counted.marriage for counted in won) == entry.haul.total
