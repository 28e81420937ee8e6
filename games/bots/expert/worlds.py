"""Imagining the hidden cards. A world is the deal as it would stand now, with every hand filled in."""

from math import comb

import numpy as np

from games.bots.expert import habits, play
from games.bots.expert import layout as at
from games.bots.expert.bits import ACES_AND_TENS, ALL, count, draw
from games.bots.expert.compiling import ZERO, Ints, Random, Worths, compiled, entry
from games.bots.expert.encoding import Position
from games.bots.expert.network import Brain

_WAYS = np.array([[comb(cards, taken) for taken in range(25)] for cards in range(25)], np.float64)
_GIVEN = np.array([6.0, 5.0, 2.0, 1.2, 0.8, 0.3])  # how readily each rank is given away, weakest first
_PATIENCE = 20  # attempts for each world wanted; ten times as many while few are found
_GIVE_UP = 5_000_000

# A guess: each hand as it was before the gifts, the talon in the declarer's; the talon; and the gifts.
_TALON, _GIFT, _GUESS_SIZE = 3, 4, 6


@entry
def imagine(mind: Brain, position: Position, wanted: int, reads: bool, rng: Random) -> tuple[Ints, Worths]:
    """Worlds that fit all that the player knows, and their weights.

    If the player `reads` the others, a weight includes how likely their calls and cards were in that world.
    """
    worlds, weights = np.zeros((wanted, at.DEAL_SIZE), np.int64), np.zeros(wanted)
    seen, guess = np.zeros(at.DEAL_SIZE, np.int64), np.zeros(_GUESS_SIZE, np.int64)
    _watch(position, seen)
    found = 0
    for attempt in range(_GIVE_UP):
        patience = _PATIENCE * wanted * (10 if found < wanted // 10 else 1)
        if found == wanted or (found and attempt > patience):
            break
        if position.public[at.DECLARER] < 0:
            weight = _guess_deal(position, rng, guess)
        else:
            weight = _guess_hands(position, seen, reads, rng, guess)
        if weight and _within_ceilings(position, guess):
            weights[found] = weight * _replay(mind, position, guess, reads, worlds[found])
            found += 1
    return worlds[:found], weights[:found]


def thin_out(worlds: Ints, weights: Worths, wanted: int, rng: Random) -> tuple[Ints, Worths]:
    """At most that many, drawn by weight, with new weights that add up to 1."""
    marks = (np.arange(wanted) + rng.random()) / wanted * weights.sum()
    drawn = np.searchsorted(weights.cumsum(), marks).clip(max=len(weights) - 1)
    kept, times = np.unique(drawn, return_counts=True)
    return worlds[kept], times / wanted


@compiled
def _watch(position: Position, seen: Ints) -> None:
    """What the tricks have shown. HAND is left holding the cards that each player has played."""
    play.begin(seen, position.public[at.DECLARER], ZERO, ZERO)
    seen[at.GIFTS_DUE] = 0
    for action in position.plays:
        player = seen[at.TURN]
        play.apply(position.rules, seen, action)
        seen[at.HAND + player] |= 1 << action % at.MARRY


@compiled
def _guess_deal(position: Position, rng: Random, guess: Ints) -> float:
    own = position.known[at.OWN_HAND]
    deck = ALL & ~own
    for player in range(position.rules[at.HANDS]):
        guess[player] = own if player == position.known[at.ME] else draw(rng, deck, count(own))
        deck &= ~guess[player]
    guess[_TALON] = draw(rng, deck, position.rules[at.HANDS])
    return 1.0


@compiled
def _guess_hands(position: Position, seen: Ints, reads: bool, rng: Random, guess: Ints) -> float:
    """Once the talon is taken. Returns the guess's weight, which is 0 if it cannot be."""
    rules, known, declarer = position.rules, position.known, position.public[at.DECLARER]
    me, hands, weight = known[at.ME], rules[at.HANDS], 1.0
    mine = known[at.OWN_HAND] | seen[at.HAND + me]
    # The unseen cards lie in two places. With two players the second is "aside", which acts as player 2.
    first, second = (me + 1) % hands, (me + 2) % 3 if hands == 3 else 2
    given = 0
    for number in range(2):
        gift = known[at.FIRST_GIFT + number]
        if gift < 0 and me != declarer:
            cards = ALL & ~mine & ~given & ~seen[at.HAND + declarer] & ~seen[at.SHOWN + declarer]
            gift, chance = _guess_gift(cards if rules[at.GIVE_HIGH] else cards & ~ACES_AND_TENS, rng)
            weight /= chance if reads else 1.0  # unread, the guess by rank stands for the likelihood
        guess[_GIFT + number] = gift
        given |= 1 << gift if gift >= 0 else 0
    for place in range(3):
        guess[place] = seen[at.HAND + place] | seen[at.SHOWN + place]
    guess[declarer] |= position.public[at.TALON] & ~given
    for number in range(2):
        if guess[_GIFT + number] >= 0:
            guess[(declarer + 1 + number) % 3 if hands == 3 else 2] |= 1 << guess[_GIFT + number]
    unplayed = ALL & ~mine & ~seen[at.GONE]
    guess[first] |= seen[at.LACKS + second] & unplayed
    guess[second] |= seen[at.LACKS + first] & unplayed
    free = ALL & ~mine & ~guess[first] & ~guess[second]
    room = (10 if hands == 2 else 8 if given else 7) - count(guess[first])
    if guess[first] & guess[second] or not 0 <= room <= count(free):
        return 0.0
    guess[first] |= draw(rng, free, room)
    guess[second] |= free & ~guess[first]
    guess[me] = mine
    for place in range(3):
        guess[place] = guess[place] | given if place == declarer else guess[place] & ~given
    guess[_TALON] = position.public[at.TALON] or draw(rng, guess[declarer], hands)
    return float(weight * _WAYS[count(free), room])


@compiled
def _guess_gift(cards: int, rng: Random) -> tuple[int, float]:
    total, gift = 0.0, 0
    for card in range(24):
        if cards >> card & 1:
            total += _GIVEN[card % 6]
            if rng.random() * total <= _GIVEN[card % 6]:
                gift = card
    return gift, _GIVEN[gift % 6] / total


@compiled
def _dealt(position: Position, guess: Ints, player: int) -> int:
    return int(guess[player] & ~guess[_TALON] if player == position.public[at.DECLARER] else guess[player])


@compiled
def _kept(position: Position, guess: Ints) -> int:
    return int(guess[position.public[at.DECLARER]] & ~(1 << guess[_GIFT] | 1 << guess[_GIFT + 1]))


@compiled
def _within_ceilings(position: Position, guess: Ints) -> bool:
    rules, me, declarer = position.rules, position.known[at.ME], position.public[at.DECLARER]
    for player in range(rules[at.HANDS]):
        ceiling = play.ceiling(rules, _dealt(position, guess, player))
        if player != me and position.players[player, at.HIGHEST_BID] > ceiling:
            return False
    if declarer < 0 or declarer == me:
        return True
    hand = guess[declarer] if rules[at.CONTRACT_FIRST] else _kept(position, guess)
    return bool(position.public[at.CONTRACT] <= max(position.known[at.BID], play.ceiling(rules, hand)))


@compiled
def _replay(mind: Brain, position: Position, guess: Ints, reads: bool, world: Ints) -> float:
    """Brings the guess up to now. Returns how likely the others were to act as they did."""
    rules, public, me = position.rules, position.public, position.known[at.ME]
    declarer, likelihood = public[at.DECLARER], 1.0
    for player in range(rules[at.HANDS]):
        world[at.HAND + player] = guess[player]
        if reads and player != me:
            dealt = _dealt(position, guess, player)
            likelihood *= habits.calls_likelihood(mind, rules, position.players, player, dealt)
    if declarer < 0:
        world[at.TALON] = guess[_TALON]
        return likelihood
    play.begin(world, declarer, public[at.CONTRACT], public[at.TALON])
    if guess[_GIFT] < 0:
        return likelihood
    if reads and declarer != me:
        bid, kept = position.known[at.BID], _kept(position, guess)
        likelihood *= habits.contract_likelihood(mind, rules, kept, bid, public[at.CONTRACT])
    for step in range(2 + len(position.plays)):
        action = guess[_GIFT + step] if step < 2 else position.plays[step - 2]
        if reads and world[at.TURN] != me:
            likelihood *= habits.action_likelihood(mind, rules, world, action)
        play.apply(rules, world, action)
    return likelihood
