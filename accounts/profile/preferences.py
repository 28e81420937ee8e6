from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from accounts.notices.models import SWITCHES
from accounts.profile.time_zones import zone_names

_PLAIN = ("time_zone", "auto_redeal", "quiet_from", "quiet_until")


def _kinds(label: StrOrPromise) -> forms.Field:
    return forms.MultipleChoiceField(
        label=label, choices=SWITCHES, required=False, widget=forms.CheckboxSelectMultiple
    )


def _hour(label: StrOrPromise, help_text: StrOrPromise = "") -> forms.Field:
    hours = [("", "–"), *((hour, f"{hour:02}:00") for hour in range(24))]
    return forms.TypedChoiceField(
        label=label, help_text=help_text, choices=hours, coerce=int, empty_value=None, required=False
    )


class PreferencesForm(forms.Form):
    mail = _kinds(_("Send me an email about"))
    push = _kinds(_("Notify my devices about"))
    quiet_from = _hour(_("Quiet from"))
    quiet_until = _hour(
        _("Quiet until"), _("Notices wait until then, except a reminder about time that would run out first.")
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"), choices=lambda: [(name, name) for name in zone_names()]
    )
    auto_redeal = forms.BooleanField(
        label=_("Where forced moves play themselves, ask for a redeal when I have four nines"), required=False
    )

    def __init__(self, data: QueryDict | None, player: User) -> None:
        initial = {name: getattr(player, name) for name in _PLAIN} | {"time_zone": player.zone.key}
        initial |= {"mail": _others(player.muted_mail), "push": _others(player.muted_push)}
        super().__init__(data, initial=initial)
        self.player = player

    def clean(self) -> None:
        start, end = self.cleaned_data.get("quiet_from"), self.cleaned_data.get("quiet_until")
        if (start is None) != (end is None) or (start is not None and start == end):
            self.add_error("quiet_until", _("Quiet hours need a start and a different end."))

    def save(self) -> None:
        chosen = self.cleaned_data
        muted = {"muted_mail": _others(chosen["mail"]), "muted_push": _others(chosen["push"])}
        User.objects.filter(pk=self.player.pk).update(**{name: chosen[name] for name in _PLAIN}, **muted)


def _others(kinds: list[str]) -> list[str]:
    return [kind for kind in SWITCHES if kind not in kinds]
