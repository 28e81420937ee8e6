from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.forms import NameField
from games.engine.cards import DECK, Suit
from games.engine.options import PRESETS
from games.engine.rules import MarriageValues, Rules
from games.house_rules.fields import option_field, spelled
from games.house_rules.models import NAME_LENGTH
from games.rulebook.options import GROUPS, OPTIONS, Option, flat


@dataclass(frozen=True, slots=True)
class Row:
    option: Option
    field: forms.BoundField
    usual: str  # the preset's value, as the field would send it
    usual_words: str


@dataclass(frozen=True, slots=True)
class Section:
    title: StrOrPromise
    rows: list[Row]

    @property
    def faulty(self) -> bool:
        return any(row.field.errors for row in self.rows)


class RulesForm(forms.Form):
    name = NameField(
        label=gettext_lazy("Name of these rules"),
        help_text=gettext_lazy("For example: Grandma's rules."),
        max_length=NAME_LENGTH,
        error_messages={"required": gettext_lazy("Give these rules a name.")},
    )

    def __init__(self, data: QueryDict | None, *, preset: str, start: Rules, name: str = "") -> None:
        initial = {key: spelled(OPTIONS[key], value) for key, value in flat(start).items()}
        super().__init__(data, initial=initial | {"name": name})
        self.preset = preset
        self.fields.update({key: option_field(option) for key, option in OPTIONS.items()})

    def sections(self) -> list[Section]:
        usual = flat(PRESETS[self.preset])

        def row(option: Option) -> Row:
            value = usual[option.name]
            return Row(option, self[option.name], spelled(option, value), option.say(value))

        return [Section(group.title, [row(option) for option in group.options]) for group in GROUPS]

    def rules(self) -> Rules:
        values: dict[str, Any] = {key: self.cleaned_data[key] for key in OPTIONS}
        marriages = MarriageValues(**{suit.value: values.pop(f"marriage_{suit.value}") for suit in Suit})
        return Rules(marriage_values=marriages, **values)

    def clean(self) -> None:
        if self.cleaned_data.keys() >= OPTIONS.keys() and (reason := _impossible(self.rules())):
            self.add_error("end_zone_at", reason)


def _impossible(rules: Rules) -> str:
    """The engine's two refusals, in words for a player. A test holds them to the engine's."""
    reach = rules.ceiling(DECK)
    if rules.end_zone != "none" and rules.end_zone_at >= rules.target:
        words = gettext("The match is won at %(target)s, so this must be lower. Or raise the points to win.")
        return words % {"target": rules.target}
    if rules.end_zone == "barrel" and rules.target - rules.end_zone_at > reach:
        words = gettext(
            "Nobody could win from this barrel: it is %(gap)s short of %(target)s, "
            "and the highest contract is %(reach)s. Move the barrel up, or lower the points to win."
        )
        return words % {"gap": rules.target - rules.end_zone_at, "target": rules.target, "reach": reach}
    return ""
