"""A round is one match from each seat, all with the same cards."""

import multiprocessing
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache, partial
from zlib import crc32

from games.bots.arena.entrants import Entrant, Turn, seated
from games.engine.actions import Action
from games.engine.events import DealScored
from games.engine.match import Match
from games.engine.rules import Rules
from games.engine.shuffle import next_layout


@dataclass(frozen=True, slots=True)
class Contest:
    bot: str
    opponent: str  # in every other seat
    rules: Rules
    seed: str
    deals: int | None = None  # a match is broken off after so many, and the bots are not told


@dataclass(slots=True)
class Round:
    """Sums, for the bot under test."""

    matches: int = 0
    won: float = 0  # a shared first place is shared here too
    deals: int = 0
    margin: float = 0
    contracts: int = 0
    made: int = 0
    thinking: list[float] = field(default_factory=list)  # seconds for each action that had an alternative


def play_rounds(contest: Contest, rounds: int, jobs: int) -> Iterator[Round]:
    """The results do not depend on the number of jobs."""
    pool = ProcessPoolExecutor(min(jobs, rounds), multiprocessing.get_context("spawn"))
    try:
        yield from pool.map(partial(_play_in_worker, contest), range(rounds))
    finally:
        pool.shutdown(cancel_futures=True)


def play_round(contest: Contest, bot: Entrant, opponent: Entrant, number: int) -> Round:
    sums, players = Round(), contest.rules.players
    for seat in range(players):
        entrants = [bot if other == seat else opponent for other in range(players)]
        match = _play_match(contest, entrants, seat, f"{contest.seed} {number}", sums)
        places = match.stop().places or ()
        sums.matches += 1
        sums.won += (places[seat] == 1) / places.count(1)
        sums.deals += match.deals_scored
        sums.margin += match.lead(seat)
    return sums


def _play_match(contest: Contest, entrants: Sequence[Entrant], seat: int, secret: str, sums: Round) -> Match:
    match = Match.begin(contest.rules)
    while not match.over and match.deals_scored != contest.deals:
        match = match.deal_cards(next_layout(match, secret))
        actions: tuple[Action, ...] = ()
        while (to_act := match.to_act) is not None:
            seed = crc32(f"{secret} {match.deals_dealt} {len(actions)}".encode())
            timed, began = to_act == seat and len(match.legal()) > 1, time.perf_counter()
            action = entrants[to_act](Turn(match, actions, seed))
            if timed:
                sums.thinking.append(time.perf_counter() - began)
            (match, events), actions = match.apply(action), (*actions, action)
            for event in events:
                if (
                    isinstance(event, DealScored)
                    and event.result.declarer == seat
                    and not event.result.bombed
                ):
                    sums.contracts += 1
                    sums.made += event.result.made
    return match


_programs = ExitStack()  # left open: they see the end of their input when this process ends


@cache
def _entrant(name: str) -> Entrant:
    return _programs.enter_context(seated(name))


def _play_in_worker(contest: Contest, number: int) -> Round:
    return play_round(contest, _entrant(contest.bot), _entrant(contest.opponent), number)
