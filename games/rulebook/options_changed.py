"""How some rules differ from the preset that they began as."""

from dataclasses import dataclass

from games.engine.options import PRESETS
from games.engine.rules import Rules
from games.rulebook.options import OPTIONS, flat


@dataclass(frozen=True, slots=True)
class Changed:
    name: str
    label: str
    value: str
    usual: str  # in the preset


def changed_options(preset: str, rules: Rules) -> list[Changed]:
    """Only what a player could notice: not the cost of bolts where there are none."""
    values, usual = flat(rules), flat(PRESETS[preset])
    return [
        Changed(name, str(option.label), option.say(values[name]), option.say(usual[name]))
        for name, option in OPTIONS.items()
        if values[name] != usual[name] and option.matters(values)
    ]
