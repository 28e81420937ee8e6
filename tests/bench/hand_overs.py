"""How often a match stops for a different person: `python -m tests.bench.hand_overs`.

The players are the rule-of-thumb bot. One who is at the table leaves orders before going, using only what
their seat may know. `docs/over-days.md` says what each kind of player is willing to order.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from statistics import mean

from games.bots import orders
from games.bots.claim import sure_leads
from games.bots.heuristics import card_play, rule_of_thumb
from games.bots.heuristics.knowledge import Knowledge
from games.engine.actions import Bid, Pass, parse_action
from games.engine.cards import Suit
from games.engine.deal import Call, Played
from games.engine.match import Match
from games.engine.options import read_rules
from games.engine.shuffle import next_layout
from games.engine.tricks import playable
from games.engine.view import seat_view

RULES = {
    "classic, 3": {"preset": "classic"},
    "polish, 3": {"preset": "polish"},
    "`short-daily`": {"preset": "short", "deal_limit": 20},
    "`duel-daily`": {"preset": "polish", "players": 2, "bomb_limit": 3, "deal_limit": 24},
}
# The share of an occasion's possible leads on which a player must want the same card, to order it.
STYLES = {"no aids": None, "forced moves and claims": 2, "careful": 1, "brisk": 0.5}


def bid_limit(view, choices):
    order, choices = str(Pass()), [choice for choice in choices if choice != "pass"]
    for bid in map(parse_action, choices):
        outbid = Call((view.seat + 1) % view.rules.players, bid.amount - view.rules.bid_step)
        bids = [later for later in map(parse_action, choices) if later.amount >= bid.amount]
        imagined = replace(view, calls=(*view.calls, outbid), legal=(*bids, Pass()))
        if not isinstance(rule_of_thumb.choose(imagined), Bid):
            break
        order = str(bid)
    return order


def card_to_follow(known, suit, agreement):
    """Imagines every way in which the others could open a trick in this suit."""
    view, wanted = known.view, []
    for led in known.out[suit]:
        tricks = [(Played(known.others[-1], led),)]
        if len(known.others) == 2:
            seconds = [card for card in known.out[suit] if card != led]
            tricks += [(Played(known.others[0], led), Played(known.others[1], card)) for card in seconds]
        for trick in tricks:
            cards = playable(view.rules, view.hand, trick, view.trump)
            wanted.append(imagine(known, trick, [f"play {card}" for card in cards]))
    favourite = max(wanted, key=wanted.count, default=None)
    return favourite if wanted and wanted.count(favourite) >= agreement * len(wanted) else None


def imagine(known, trick, legal):
    view = replace(known.view, trick=trick, legal=tuple(map(parse_action, legal)))
    chances = {card: at for card, at in known.chances.items() if all(card != p.card for p in trick)}
    out = {suit: [card for card in known.out[suit] if card in chances] for suit in Suit}
    return str(card_play.choose(replace(known, view=view, chances=chances, out=out)))


def leave_orders(view, agreement):
    possible, left = orders.choices(view), {}
    if agreement > 1:
        return left
    if orders.AUCTION in possible:
        left[orders.AUCTION] = bid_limit(view, possible[orders.AUCTION])
    if orders.LEAD in possible:
        known = Knowledge.of(view)
        left |= {suit.value: order for suit in Suit if (order := card_to_follow(known, suit, agreement))}
        lead = imagine(known, (), possible[orders.LEAD])
        if agreement < 1 or lead.startswith(("marry", "play A")):
            left[orders.LEAD] = lead
    return left


def count(options, agreement, secret):
    """Hand-overs, deals, moves made by order, and those of them that the player would not have made."""
    match = Match.begin(read_rules({"deal_limit": 200} | options))
    present, hand_overs, ordered, regretted = None, 0, 0, 0
    while not match.over:
        if match.to_act is None:
            match, claimed = match.deal_cards(next_layout(match, secret)), None
            standing = [{} for _ in match.standings]
        seat, view = match.to_act, seat_view(match, match.to_act)
        action = None
        if claimed is not None:
            action = view.legal[0] if view.trick else claimed.pop(0)
        elif agreement and not (seat == present and sure_leads(view)):
            outcome = orders.follow(view, standing[seat], forced=True, redeal=True)
            action, standing[seat] = outcome.action, outcome.orders
            if action and len(view.legal) > 1:
                ordered += 1
                regretted += action != rule_of_thumb.choose(view)
        if action is None:
            hand_overs += seat != present
            present = seat
            claimed = sure_leads(view) if agreement else None
            action = claimed.pop(0) if claimed else rule_of_thumb.choose(view)
        match, _ = match.apply(action)
        if agreement and present is not None and match.to_act not in (None, present) and claimed is None:
            standing[present] = leave_orders(seat_view(match, present), agreement)
        elif present is not None:
            standing[present] = {}
    return hand_overs, match.deals_scored, ordered, regretted


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10)
    matches = parser.parse_args().matches
    print(f"| rules | {' | '.join(STYLES)} |")
    print("| --- " * (len(STYLES) + 1) + "|")
    with ProcessPoolExecutor() as workers:
        for name, options in RULES.items():
            cells, bare = [], None
            for agreement in STYLES.values():
                secrets = [f"hand-overs {number}" for number in range(matches)]
                runs = list(workers.map(count, [options] * matches, [agreement] * matches, secrets))
                hand_overs, deals, ordered, regretted = map(mean, zip(*runs, strict=True))
                bare = bare or hand_overs / deals
                cell = f"{hand_overs:.0f}; {hand_overs / deals:.1f} a deal"
                cell += f", **{hand_overs / deals / bare:.0%}**" if agreement else ""
                cells.append(cell + (f"; {regretted / ordered:.0%} regretted" if ordered > deals else ""))
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
