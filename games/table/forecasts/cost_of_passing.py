"""The penalty that a pass makes certain, so that the table can warn of it."""

from dataclasses import replace

from games.engine.deal import Phase
from games.engine.match import Match
from games.engine.scoring import Part, Role, is_voluntary, outcome
from games.engine.settlement import Note, write_down
from games.table.socket.messages import PassCost


def cost_of_passing(match: Match, seat: int) -> PassCost | None:
    """Only while the seat is in the auction. A bolt for taking no trick is not certain, so it is left out."""
    deal, rules, before = match.in_play, match.rules, match.standings[seat]
    if deal is None or deal.phase is not Phase.AUCTION or deal.sits_out(seat):
        return None
    calls = [call for call in deal.calls if call.seat == seat]
    if any(call.bid is None for call in calls):
        return None
    if rules.dump_truck != "none" and not rules.on_barrel(before.score):
        rules = replace(rules, dump_truck="none")  # the points still to be taken decide that
    volunteered = any(is_voluntary(rules, call) for call in calls)
    part = Part(Role.DEFENDER, took_trick=True, volunteered=volunteered, silenced=seat in deal.silenced)
    after, reasons = write_down(rules, before, outcome(rules, part))
    if after.score >= before.score:
        return None
    return PassCost(before.score - after.score, "barrel" if Note.OUT_OF_TRIES in reasons else "bolts")
