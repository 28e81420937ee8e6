"""A record's `start`: the position before its first deal."""

from dataclasses import replace

from games.engine.errors import RecordError
from games.engine.fields import as_list, as_number, as_object, as_seat, wrong
from games.engine.match import Match
from games.engine.rules import Rules
from games.engine.settlement import BOLTS_FOR_PENALTY, Standing

_COLUMNS = ("scores", "bolts", "barrel_tries", "bombs")  # in the order of Standing's fields


def read_start(value: object, rules: Rules) -> Match:
    fields = as_object(value, "start", keys=("dealer", *_COLUMNS))
    match = Match.begin(rules)
    dealer = as_seat(fields.get("dealer", match.dealer), "start.dealer", rules.players)
    columns = [_column(fields.get(key, [0] * rules.players), key, rules.players) for key in _COLUMNS]
    standings = tuple(map(Standing, *columns))
    for seat, standing in enumerate(standings):
        _check(rules, seat, standing)
    return replace(match, dealer=dealer, standings=standings)


def _column(value: object, key: str, players: int) -> list[int]:
    entries = as_list(value, f"start.{key}")
    if len(entries) != players:
        raise RecordError(f"start.{key}: must have {players} entries, one a seat, not {len(entries)}")
    numbers = [as_number(entry, _place(key, seat)) for seat, entry in enumerate(entries)]
    for seat, number in enumerate(numbers):
        if number < 0 and key != "scores":
            raise RecordError(f"{_place(key, seat)}: a count cannot be negative ({number})")
    return numbers


def _check(rules: Rules, seat: int, standing: Standing) -> None:
    """Refuse what no deal can leave behind."""
    if rules.end_zone == "barrel" and standing.score > rules.end_zone_at:
        raise RecordError(
            f"{_place('scores', seat)}: {standing.score} is above the barrel ({rules.end_zone_at})"
        )
    if standing.bolts >= BOLTS_FOR_PENALTY:
        wanted = f"under {BOLTS_FOR_PENALTY}, where the count starts again"
        raise wrong(_place("bolts", seat), wanted, standing.bolts)
    if standing.barrel_tries and not rules.on_barrel(standing.score):
        raise RecordError(f"{_place('barrel_tries', seat)}: tries are spent by a seat that is off the barrel")
    if standing.barrel_tries >= rules.barrel_tries:
        wanted = f"under {rules.barrel_tries}, where the seat falls off the barrel"
        raise wrong(_place("barrel_tries", seat), wanted, standing.barrel_tries)


def _place(key: str, seat: int) -> str:
    return f"start.{key}, seat {seat}"
