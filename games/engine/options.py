"""The values that each option may take, the presets, and reading both into `Rules`."""

import difflib
import json
import reprlib
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from games.engine.cards import DECK, Suit
from games.engine.errors import RulesError
from games.engine.rules import MarriageValues, Rules

_SWITCH = (True, False)
_PENALTY = range(10, 301, 10)
MARRIAGE_VALUES = range(10, 201, 10)
UNLIMITED = ("bomb_limit", "deal_limit")  # these may also be null

CHOICES: dict[str, Sequence[object]] = {
    "players": (2, 3, 4),
    "min_bid": (100, 120),
    "bid_step": (5, 10),
    "opening_jump": _SWITCH,
    "bid_cap": ("marriages", "none"),
    "max_bid": range(120, 401, 10),
    "four_nines_redeal": _SWITCH,
    "talon_shown": ("always", "above_minimum", "never"),
    "contract_before_giving": _SWITCH,
    "give_aces_and_tens": _SWITCH,
    "bomb_limit": range(10),
    "must_beat": _SWITCH,
    "marriage_on_first_lead": _SWITCH,
    "marriage_needs_trick": _SWITCH,
    "rounding": (5, 10),
    "dealer_bonus": _SWITCH,
    "bolt": ("passes", "no_tricks", "none"),
    "bolt_penalty": _PENALTY,
    "target": range(300, 3001),
    "end_zone": ("barrel", "lock", "none"),
    "end_zone_at": range(100, 2991, 10),
    "barrel_tries": range(1, 10),
    "barrel_penalty": _PENALTY,
    "barrel_failure": ("spends_try", "falls"),
    "barrel_compulsory": _SWITCH,
    "win_by_contract_only": _SWITCH,
    "deal_limit": range(1, 201),
}

PRESETS = {
    "classic": Rules(),
    "polish": Rules(
        bid_step=10,
        opening_jump=False,
        max_bid=400,
        four_nines_redeal=True,
        contract_before_giving=False,
        bomb_limit=None,
        must_beat=True,
        marriage_needs_trick=False,
        rounding=10,
        dealer_bonus=True,
        bolt="none",
        end_zone="lock",
        end_zone_at=800,
        barrel_compulsory=False,
        win_by_contract_only=False,
    ),
    "short": Rules(target=555, end_zone_at=440),
    "long": Rules(target=1500, end_zone_at=1380),
    "tough": Rules(barrel_tries=2, barrel_penalty=150),
    "strict": Rules(must_beat=True, give_aces_and_tens=False, talon_shown="never"),
}


def read_rules(options: Mapping[str, object]) -> Rules:
    """A `preset` (Classic if none is named) with the other keys laid over it."""
    preset = _choice("preset", options.get("preset", "classic"), tuple(PRESETS))
    changes = {name: _option(name, value) for name, value in options.items() if name != "preset"}
    rules = replace(PRESETS[preset], **changes)
    _check_end_zone(rules)
    return rules


def write_rules(rules: Rules) -> dict[str, Any]:
    """Every option spelled out, so that it means the same whatever becomes of the presets."""
    return asdict(rules)


def _option(name: str, value: object) -> Any:
    if name == "marriage_values":
        return _marriage_values(value)
    if name not in CHOICES:
        near = difflib.get_close_matches(name[:50], [*CHOICES, "marriage_values", "preset"], n=1)
        raise RulesError(
            f"unknown option {reprlib.repr(name)}" + (f"; did you mean '{near[0]}'?" if near else "")
        )
    if value is None and name in UNLIMITED:
        return None
    return _choice(name, value, CHOICES[name])


def _marriage_values(value: object) -> MarriageValues:
    if not isinstance(value, dict) or set(value) != set(Suit):
        raise RulesError("marriage_values must give a value for each of H, D, C and S")
    return MarriageValues(
        **{suit: _choice(f"marriage_values.{suit}", value[suit], MARRIAGE_VALUES) for suit in value}
    )


def _choice(name: str, value: object, choices: Sequence[object]) -> Any:
    # The type is compared too, because True == 1 and 5.0 == 5.
    if type(value) is type(choices[0]) and value in choices:
        return value
    if isinstance(choices, range):
        allowed = f"a whole number from {choices[0]} to {choices[-1]}"
        allowed += ", in tens" if choices.step == 10 else ""
    else:
        allowed = "one of " + ", ".join(json.dumps(choice) for choice in choices)
    allowed += ", or null" if name in UNLIMITED else ""
    found = json.dumps(value) if value is None or isinstance(value, bool) else reprlib.repr(value)
    raise RulesError(f"{name} must be {allowed}, not {found}")


def _check_end_zone(rules: Rules) -> None:
    if rules.end_zone != "none" and rules.end_zone_at >= rules.target:
        raise RulesError(
            f"the {rules.end_zone} (end_zone_at {rules.end_zone_at}) must start below "
            f"the target ({rules.target})"
        )
    gap, reach = rules.target - rules.end_zone_at, rules.ceiling(DECK)
    if rules.end_zone == "barrel" and gap > reach:
        raise RulesError(
            f"the barrel (end_zone_at {rules.end_zone_at}) is {gap} below the target, "
            f"but no contract can be higher than {reach}"
        )
