"""Imagining the hidden cards. A world is the deal as it would stand now, with every hand filled in."""

from math import comb
from typing import Annotated

import numpy as np

from games.bots.expert.compiling import ZERO, Ints, Random, Worths, compiled, entry
from games.bots.expert.game import play
from games.bots.expert.game.bits import (
    ACES_AND_TENS,
    ALL,
    CARDS,
    MARRY,
    NINES,
    NONE,
    PER_SUIT,
    count,
    draw,
    lowest,
)
from games.bots.expert.game.encoding import Position
from games.bots.expert.game.records import DEAL, DEALT, GIFTS, HANDS, ByPlayer, Deal, Records, dtype_of
from games.bots.expert.policy import opponent_model
from games.bots.expert.policy.network import Brain

_WAYS = np.array([[comb(cards, taken) for taken in range(CARDS)] for cards in range(CARDS)], np.float64)
_GIVEN = np.array([6.0, 5.0, 2.0, 1.2, 0.8, 0.3])  # how readily each rank is given away, weakest first
_PATIENCE = 20  # attempts for each world wanted; ten times as many while few are found
_GIVE_UP = 5_000_000
_ASIDE = 2  # with two players, the cards set aside take the third one's place


class _Guess:
    hand: ByPlayer  # as it was before the gifts, the talon in the declarer's
    talon: int
    gifts: Annotated[Ints, GIFTS]
    chance: float  # of making this guess; 0 if it cannot be
    readiness: float  # to give those gifts, going by their ranks alone


_GUESS = dtype_of(_Guess)


@entry
def imagine(mind: Brain, position: Position, wanted: int, reads: bool, rng: Random) -> tuple[Records, Worths]:
    """Different worlds that fit all that the player knows, and their weights. Late in a deal, that is all.

    If the player `reads` the others, a weight includes how likely their calls and cards were in that world.
    """
    guesses, seen = np.zeros(wanted, _GUESS), np.zeros(1, DEAL)
    _watch(position, seen[0])
    keys, fits, attempts = {ZERO - 1}, 0, 0
    while fits < wanted and attempts < (
        _PATIENCE * wanted * (10 if fits < wanted // 10 else 1) if fits else _GIVE_UP
    ):
        guess, attempts = guesses[len(keys) - 1], attempts + 1
        if position.declarer == NONE:
            _guess_deal(position, rng, guess)
        else:
            _guess_hands(position, seen[0], rng, guess)
        if guess.chance and _within_ceilings(position, guess) and not _redealt(position, guess):
            keys.add(attempts if position.declarer == NONE else _key(position, guess))
            fits += 1
    worlds, weights = np.zeros(len(keys) - 1, DEAL), np.zeros(len(keys) - 1)
    for found in range(len(worlds)):
        guess = guesses[found]
        # A guess is kept once however often it came, so it stands for as many as were likely to be missed.
        came_up = -np.expm1(attempts * np.log1p(-min(guess.chance, 0.5)))
        likelihood = _replay(mind, position, guess, reads, worlds[found])
        weights[found] = (likelihood if reads else guess.readiness) / came_up
    return worlds, weights


def thin_out(worlds: Records, weights: Worths, wanted: int, rng: Random) -> tuple[Records, Worths]:
    """At most that many, drawn by weight, in random order and with new weights that add up to 1."""
    if len(worlds) > wanted:
        marks = (np.arange(wanted) + rng.random()) / wanted * weights.sum()
        weights = np.bincount(np.searchsorted(weights.cumsum(), marks).clip(max=len(weights) - 1)) / wanted
    kept = rng.permutation(np.flatnonzero(weights))
    return worlds[kept], weights[kept] / weights.sum()


@compiled
def _watch(position: Position, seen: Deal) -> None:
    """What the tricks have shown. `hand` is left holding the cards that each player has played."""
    play.begin(seen, position.declarer, ZERO, ZERO)
    seen.gifts_due = 0
    for action in position.plays:
        player = seen.turn
        play.apply(position.rules, seen, action)
        seen.hand[player] |= 1 << action % MARRY


@compiled
def _guess_deal(position: Position, rng: Random, guess: _Guess) -> None:
    own = position.hand
    deck = ALL & ~own
    for player in range(position.rules.hands):
        seen = player == position.me and own != 0
        guess.hand[player] = own if seen else draw(rng, deck, DEALT[position.rules.hands])
        deck &= ~guess.hand[player]
    guess.talon = draw(rng, deck, position.rules.hands)
    guess.chance = guess.readiness = 1.0  # or any figure, for all are equally likely


@compiled
def _guess_hands(position: Position, seen: Deal, rng: Random, guess: _Guess) -> None:
    """Once the talon is taken."""
    rules, declarer = position.rules, position.declarer
    me, hands = position.me, rules.hands
    guess.chance, guess.readiness = 0.0, 1.0
    mine = position.hand | seen.hand[me]
    # The unseen cards lie in two places. With two players the second is the cards set aside.
    first, second = (me + 1) % hands, (me + 2) % HANDS if hands == HANDS else _ASIDE
    given = 0
    for number in range(GIFTS):
        gift = position.gifts[number]
        if gift == NONE and me != declarer:
            cards = ALL & ~mine & ~given & ~seen.hand[declarer] & ~seen.shown[declarer]
            gift, chance = _guess_gift(cards if rules.give_aces_and_tens else cards & ~ACES_AND_TENS, rng)
            guess.readiness *= chance
        guess.gifts[number] = gift
        given |= 1 << gift if gift != NONE else 0
    for place in range(HANDS):
        guess.hand[place] = seen.hand[place] | seen.shown[place]
    guess.hand[declarer] |= position.talon & ~given
    for number, gift in enumerate(guess.gifts):
        if gift != NONE:
            guess.hand[(declarer + 1 + number) % HANDS if hands == HANDS else _ASIDE] |= 1 << gift
    unplayed = ALL & ~mine & ~seen.gone
    guess.hand[first] |= seen.lacks[second] & unplayed
    guess.hand[second] |= seen.lacks[first] & unplayed
    free = ALL & ~mine & ~guess.hand[first] & ~guess.hand[second]
    room = DEALT[hands] + (hands == HANDS and given > 0) - count(guess.hand[first])
    if guess.hand[first] & guess.hand[second] or not 0 <= room <= count(free):
        return
    guess.hand[first] |= draw(rng, free, room)
    guess.hand[second] |= free & ~guess.hand[first]
    guess.hand[me] = mine
    for place in range(HANDS):
        guess.hand[place] = guess.hand[place] | given if place == declarer else guess.hand[place] & ~given
    guess.talon, guess.chance = position.talon, guess.readiness / _WAYS[count(free), room]
    if not position.talon and me != declarer:
        guess.talon = draw(rng, guess.hand[declarer], hands)
        guess.chance /= _WAYS[count(guess.hand[declarer]), hands]


@compiled
def _key(position: Position, guess: _Guess) -> int:
    """The same for two guesses only if they are the same."""
    gifts = (guess.gifts[0] + 1) * (CARDS + 1) + guess.gifts[1] + 1
    return int((gifts << CARDS | guess.talon) << CARDS | guess.hand[(position.me + 1) % position.rules.hands])


@compiled
def _guess_gift(cards: int, rng: Random) -> tuple[int, float]:
    total = 0.0
    for rank in range(PER_SUIT):
        total += _GIVEN[rank] * count(cards & NINES << rank)
    luck, gift = rng.random() * total, 0
    while cards and luck >= 0:
        gift = lowest(cards)
        luck -= _GIVEN[gift % PER_SUIT]
        cards &= cards - 1
    return gift, _GIVEN[gift % PER_SUIT] / total


@compiled
def _dealt(position: Position, guess: _Guess, player: int) -> int:
    return int(guess.hand[player] & ~guess.talon if player == position.declarer else guess.hand[player])


@compiled
def _kept(position: Position, guess: _Guess) -> int:
    return int(guess.hand[position.declarer] & ~(1 << guess.gifts[0] | 1 << guess.gifts[1]))


@compiled
def _within_ceilings(position: Position, guess: _Guess) -> bool:
    rules, me, declarer = position.rules, position.me, position.declarer
    for player in range(rules.hands):
        ceiling = play.ceiling(rules, _dealt(position, guess, player))
        if player != me and position.players[player].highest_bid > ceiling:
            return False
    if declarer in (NONE, me):
        return True
    hand = guess.hand[declarer] if rules.contract_before_giving else _kept(position, guess)
    return bool(position.contract <= max(position.bid, play.ceiling(rules, hand)))


@compiled
def _redealt(position: Position, guess: _Guess) -> bool:
    """Whether a gift would have ended the deal."""
    if position.declarer == NONE or position.rules.hands != HANDS:
        return False
    for number, gift in enumerate(guess.gifts):
        hand = guess.hand[(position.declarer + 1 + number) % HANDS]
        if gift != NONE and play.gift_redeals(position.rules, hand, gift):
            return True
    return False


@compiled
def _replay(mind: Brain, position: Position, guess: _Guess, reads: bool, world: Deal) -> float:
    """Brings the guess up to now. Returns how likely the others were to act as they did."""
    rules, me = position.rules, position.me
    declarer, likelihood = position.declarer, 1.0
    for player in range(rules.hands):
        world.hand[player] = guess.hand[player]
        if reads and player != me:
            dealt = _dealt(position, guess, player)
            likelihood *= opponent_model.calls_likelihood(mind, rules, position.players[player], dealt)
    if declarer == NONE:
        world.talon = guess.talon
        return likelihood
    play.begin(world, declarer, position.contract, position.talon)
    if guess.gifts[0] == NONE:
        return likelihood
    if reads and declarer != me and position.may_raise:
        bid, kept = position.bid, _kept(position, guess)
        likelihood *= opponent_model.contract_likelihood(mind, rules, kept, bid, position.contract)
    for step in range(GIFTS + len(position.plays)):
        action = guess.gifts[step] if step < GIFTS else position.plays[step - GIFTS]
        if reads and world.turn != me:
            likelihood *= opponent_model.action_likelihood(mind, rules, world, action)
        play.apply(rules, world, action)
    return likelihood
