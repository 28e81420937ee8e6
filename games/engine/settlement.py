"""The second stage of scoring: writing each outcome on the score sheet, by a short list of steps."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from games.engine import scoring
from games.engine.deal import Deal, Ending
from games.engine.rules import Rules
from games.engine.scoring import Outcome, ResultReason, Role

BOLTS_FOR_PENALTY = 3
BARREL_CONTRACT = 120


@dataclass(frozen=True, slots=True)
class Standing:
    """All that one player carries from deal to deal."""

    score: int = 0
    bolts: int = 0
    barrel_tries: int = 0  # spent
    bombs: int = 0  # used


class Note(StrEnum):
    """What happened to a score besides adding the result: the reason that a step gives."""

    SAT_OUT = "sat_out"
    LOCKED = "locked"
    BOLT = "bolt"
    BOLT_PENALTY = "bolt_penalty"
    ONTO_BARREL = "onto_barrel"
    TRY_SPENT = "try_spent"
    OFF_BARREL = "off_barrel"
    FINISHED = "finished"
    OUT_OF_TRIES = "out_of_tries"
    IDLE_ON_BARREL = "idle_on_barrel"
    NEEDS_CONTRACT = "needs_contract"


# `Entry.notes` is public, and has never told these apart.
_NOTED_AS = {Note.OUT_OF_TRIES: Note.OFF_BARREL, Note.IDLE_ON_BARREL: None, Note.NEEDS_CONTRACT: None}
_Written = tuple[Standing, Note | None]


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's cell on the score sheet."""

    haul: scoring.Haul
    result: int
    change: int
    standing: Standing
    notes: tuple[Note, ...]
    # Entries stored by 0.1.0 have no reasons, and still equal their replay.
    result_reasons: tuple[ResultReason, ...] = field(default=(), compare=False)
    change_reasons: tuple[Note, ...] = field(default=(), compare=False)


@dataclass(frozen=True, slots=True)
class DealResult:
    """One line of the score sheet."""

    number: int  # among the scored deals, from 1
    dealer: int
    declarer: int
    bid: int
    contract: int | None
    bombed: bool
    made: bool
    entries: tuple[Entry, ...]


def settle(rules: Rules, deal: Deal, standings: tuple[Standing, ...], number: int) -> DealResult:
    assert deal.declarer is not None
    first_bomb = standings[deal.declarer].bombs == 0
    entries = []
    for seat, before in enumerate(standings):
        haul, outcome, result_reasons = scoring.score_seat(rules, deal, seat, first_bomb=first_bomb)
        after, reasons = write_down(rules, before, outcome)
        noted = filter(None, (_NOTED_AS.get(reason, reason) for reason in reasons))
        notes = (Note.SAT_OUT, *noted) if deal.sits_out(seat) else tuple(noted)
        change = after.score - before.score
        entries.append(Entry(haul, outcome.result, change, after, notes, result_reasons, reasons))
    bombed, made = deal.ending is Ending.BOMBED, entries[deal.declarer].result > 0
    return DealResult(
        number, deal.dealer, deal.declarer, deal.bid, deal.contract, bombed, made, tuple(entries)
    )


def write_down(rules: Rules, now: Standing, outcome: Outcome) -> tuple[Standing, tuple[Note, ...]]:
    reasons: tuple[Note, ...] = ()
    for step in _STEPS_ON_BARREL if rules.on_barrel(now.score) else _STEPS:
        now, reason = step(rules, now, outcome)
        reasons += (reason,) if reason else ()
    return now, reasons


def winning_contract(rules: Rules) -> int:
    """The lowest that wins from the barrel."""
    needed = max(BARREL_CONTRACT, rules.target - rules.end_zone_at)
    return needed + -needed % rules.bid_step


def _add_result(rules: Rules, now: Standing, outcome: Outcome) -> _Written:
    if rules.locked(now.score) and outcome.role is not Role.DECLARER:
        return now, Note.LOCKED
    return replace(now, score=now.score + outcome.result), None


def _count_bolt(rules: Rules, now: Standing, outcome: Outcome) -> _Written:
    if outcome.bolt != "earned":
        return replace(now, bolts=0) if outcome.bolt == "cleared" and now.bolts else now, None
    if now.bolts + 1 < BOLTS_FOR_PENALTY:
        return replace(now, bolts=now.bolts + 1), Note.BOLT
    return replace(now, score=now.score - rules.bolt_penalty, bolts=0), Note.BOLT_PENALTY


def _reach_the_end(rules: Rules, now: Standing, outcome: Outcome) -> _Written:
    barrel, made = rules.end_zone == "barrel", outcome.role is Role.DECLARER and outcome.result > 0
    may_finish = (made or not rules.win_by_contract_only) and not (barrel and rules.barrel_compulsory)
    if may_finish and now.score >= rules.target:
        return now, Note.FINISHED
    if barrel and now.score >= rules.end_zone_at:
        return replace(now, score=rules.end_zone_at), Note.ONTO_BARREL
    return now, Note.NEEDS_CONTRACT if now.score >= rules.target else None


def _try_to_win(rules: Rules, now: Standing, outcome: Outcome) -> _Written:
    if outcome.role is Role.SITS_OUT:
        return now, Note.IDLE_ON_BARREL if outcome.result else None
    if outcome.role is Role.DECLARER:
        leaving = replace(now, score=now.score + outcome.result, barrel_tries=0)
        if outcome.result >= BARREL_CONTRACT and leaving.score >= rules.target:
            return leaving, Note.FINISHED
        if outcome.result < 0 and rules.barrel_failure == "falls":
            return leaving, Note.OFF_BARREL
    return replace(now, barrel_tries=now.barrel_tries + 1), Note.TRY_SPENT


def _run_out_of_tries(rules: Rules, now: Standing, outcome: Outcome) -> _Written:
    if now.barrel_tries < rules.barrel_tries:
        return now, None
    return replace(now, score=now.score - rules.barrel_penalty, barrel_tries=0), Note.OUT_OF_TRIES


def _count_bomb(rules: Rules, now: Standing, outcome: Outcome) -> _Written:
    return replace(now, bombs=now.bombs + 1) if outcome.threw_bomb else now, None


_STEPS = (_add_result, _count_bolt, _reach_the_end, _count_bomb)
_STEPS_ON_BARREL = (_try_to_win, _run_out_of_tries, _count_bomb)
