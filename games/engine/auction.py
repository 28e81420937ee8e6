"""Bidding for the talon."""

from dataclasses import replace

from games.engine import talon
from games.engine.actions import Action, Bid, Pass, Redeal
from games.engine.deal import Call, Deal, Ending, Phase
from games.engine.errors import Breach
from games.engine.rules import Rules


def legal(rules: Rules, deal: Deal) -> list[Action]:
    actions: list[Action] = [Bid(amount) for amount in _amounts(rules, deal)]
    if deal.calls:
        actions.append(Pass())
    if _may_redeal(rules, deal):
        actions.append(Redeal())
    return actions


def bid(rules: Rules, deal: Deal, amount: int) -> Deal:
    if not deal.calls and not rules.opening_jump and amount != rules.min_bid:
        raise deal.breach(Breach.OPENING_FIXED, amount=rules.min_bid)
    talon.check_amount(deal, amount, _amounts(rules, deal))
    return _call(rules, deal, amount)


def pass_(rules: Rules, deal: Deal) -> Deal:
    if not deal.calls:
        raise deal.breach(Breach.MUST_OPEN)
    return _call(rules, deal, None)


def redeal(rules: Rules, deal: Deal) -> Deal:
    if not _may_redeal(rules, deal):
        raise deal.breach(Breach.NO_REDEAL)
    return replace(deal, phase=Phase.DEAL, ending=Ending.REDEALT)


def _amounts(rules: Rules, deal: Deal) -> range:
    lowest = deal.bid + rules.bid_step if deal.calls else rules.min_bid
    highest = rules.ceiling(deal.hand) if deal.calls or rules.opening_jump else rules.min_bid
    return range(lowest, highest + 1, rules.bid_step)


def _may_redeal(rules: Rules, deal: Deal) -> bool:
    first_turn = all(call.seat != deal.to_act for call in deal.calls)
    return rules.four_nines_redeal and first_turn and sum(card.rank == "9" for card in deal.hand) == 4


def _call(rules: Rules, deal: Deal, amount: int | None) -> Deal:
    calls = (*deal.calls, Call(deal.to_act, amount))
    passed = {call.seat for call in calls if call.bid is None}
    still_in = [seat for seat in (*deal.opponents(deal.to_act), deal.to_act) if seat not in passed]
    deal = replace(deal, calls=calls, to_act=still_in[0])
    return deal if len(still_in) > 1 else talon.offer(rules, deal)
