"""Writing a deal's results on the score sheet: the barrel, the lock, bolts and finishing."""

from dataclasses import dataclass, replace
from enum import StrEnum

from games.engine import scoring
from games.engine.deal import Deal, Ending
from games.engine.rules import Rules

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
    """What happened to a score besides adding the result."""

    SAT_OUT = "sat_out"
    LOCKED = "locked"
    BOLT = "bolt"
    BOLT_PENALTY = "bolt_penalty"
    ONTO_BARREL = "onto_barrel"
    TRY_SPENT = "try_spent"
    OFF_BARREL = "off_barrel"
    FINISHED = "finished"


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's cell on the score sheet."""

    haul: scoring.Haul
    result: int
    change: int
    standing: Standing
    notes: tuple[Note, ...]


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
    bombed = deal.ending is Ending.BOMBED
    first_bomb = standings[deal.declarer].bombs == 0
    entries = []
    for seat, before in enumerate(standings):
        result = scoring.result(rules, deal, seat, first_bomb=first_bomb)
        step = _on_barrel if rules.on_barrel(before.score) else _off_barrel
        after, notes = step(rules, deal, seat, before, result)
        if bombed and seat == deal.declarer:
            after = replace(after, bombs=after.bombs + 1)
        if deal.sits_out(seat):
            notes.insert(0, Note.SAT_OUT)
        haul = scoring.haul(rules, deal, seat)
        entries.append(Entry(haul, result, after.score - before.score, after, tuple(notes)))
    made = entries[deal.declarer].result > 0
    return DealResult(
        number, deal.dealer, deal.declarer, deal.bid, deal.contract, bombed, made, tuple(entries)
    )


def _on_barrel(
    rules: Rules, deal: Deal, seat: int, before: Standing, result: int
) -> tuple[Standing, list[Note]]:
    if deal.sits_out(seat):
        return before, []
    if seat == deal.declarer:
        leaving = replace(before, score=before.score + result, barrel_tries=0)
        if result >= BARREL_CONTRACT and leaving.score >= rules.target:
            return leaving, [Note.FINISHED]
        if result < 0 and rules.barrel_failure == "falls":
            return leaving, [Note.OFF_BARREL]
    if before.barrel_tries + 1 < rules.barrel_tries:
        return replace(before, barrel_tries=before.barrel_tries + 1), [Note.TRY_SPENT]
    fallen = replace(before, score=before.score - rules.barrel_penalty, barrel_tries=0)
    return fallen, [Note.TRY_SPENT, Note.OFF_BARREL]


def _off_barrel(
    rules: Rules, deal: Deal, seat: int, before: Standing, result: int
) -> tuple[Standing, list[Note]]:
    notes = []
    declared = seat == deal.declarer
    if rules.locked(before.score) and not declared:
        result = 0
        notes.append(Note.LOCKED)
    score = before.score + result

    bolts = _count_bolts(rules, deal, seat, before.bolts)
    if bolts == BOLTS_FOR_PENALTY:
        score, bolts = score - rules.bolt_penalty, 0
        notes.append(Note.BOLT_PENALTY)
    elif bolts > before.bolts:
        notes.append(Note.BOLT)

    if score >= rules.target and _may_finish(rules, made_contract=declared and result > 0):
        notes.append(Note.FINISHED)
    elif rules.end_zone == "barrel" and score >= rules.end_zone_at:
        score = rules.end_zone_at
        notes.append(Note.ONTO_BARREL)
    return replace(before, score=score, bolts=bolts), notes


def _count_bolts(rules: Rules, deal: Deal, seat: int, bolts: int) -> int:
    if rules.bolt == "none" or deal.sits_out(seat):
        return bolts
    if rules.bolt == "no_tricks":
        took_none = deal.ending is Ending.PLAYED and all(trick.winner != seat for trick in deal.tricks)
        return bolts + took_none
    # Only the opening can be exactly the minimum, and that one is compulsory.
    volunteered = any(call.seat == seat and call.bid not in (None, rules.min_bid) for call in deal.calls)
    return 0 if volunteered or seat == deal.declarer else bolts + 1


def _may_finish(rules: Rules, *, made_contract: bool) -> bool:
    if rules.end_zone == "barrel" and rules.barrel_compulsory:
        return False
    return made_contract or not rules.win_by_contract_only
