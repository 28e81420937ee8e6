"""The table that compares Classic with Polish, read off the two presets."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from games.engine.options import PRESETS
from games.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Difference:
    anchor: str  # the chapter that explains it
    label: str
    classic: str | int
    polish: str | int
    players: int | None = None  # if it shows only at a table of this size

    @property
    def answers(self) -> dict[str, str | int]:
        return {"classic": self.classic, "polish": self.polish}


def differences() -> list[Difference]:
    return [
        _row("auction", _("Bids rise by"), lambda rules: rules.bid_step),
        _row("auction", _("Opening bid"), _opening),
        _row("auction", _("Highest bid"), lambda rules: rules.max_bid),
        _switch("auction", _("Bolts for passing"), lambda rules: rules.bolt == "passes"),
        _switch("deal", _("Redeal for four nines"), lambda rules: rules.four_nines_redeal),
        _row("talon", _("Contract is named"), _contract_moment),
        _switch("talon", _("Bombs"), lambda rules: rules.bomb_limit != 0),
        _switch("tricks", _("Must beat the trick"), lambda rules: rules.must_beat),
        _switch("marriages", _("A marriage needs a trick"), lambda rules: rules.marriage_needs_trick),
        _row("scoring", _("Defenders round to"), lambda rules: rules.rounding),
        replace(_switch("scoring", _("The dealer's bonus"), lambda rules: rules.dealer_bonus), players=4),
        _row("end", _("Near the goal"), _end_zone),
        _switch("end", _("Only a contract wins"), lambda rules: rules.win_by_contract_only),
    ]


def _row(anchor: str, label: str, say: Callable[[Rules], str | int]) -> Difference:
    return Difference(anchor, label, say(PRESETS["classic"]), say(PRESETS["polish"]))


def _switch(anchor: str, label: str, holds: Callable[[Rules], bool]) -> Difference:
    return _row(anchor, label, lambda rules: _("Yes") if holds(rules) else _("No"))


def _opening(rules: Rules) -> str:
    words = _("%(bid)s or more") if rules.opening_jump else _("Exactly %(bid)s")
    return words % {"bid": rules.min_bid}


def _contract_moment(rules: Rules) -> str:
    return _("Before giving cards") if rules.contract_before_giving else _("After giving cards")


def _end_zone(rules: Rules) -> str:
    words = _("Barrel at %(score)s") if rules.end_zone == "barrel" else _("Lock at %(score)s")
    return words % {"score": rules.end_zone_at}
