from typing import Any

from allauth.account.forms import LoginForm
from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.lookup import find_account
from accounts.models import Report
from accounts.profile.avatars import Avatar
from accounts.safety.text import clean


class NameField(forms.CharField):
    """For a name that others will read."""

    def to_python(self, value: object) -> str:
        return clean(names.normal(str(value or "")))


class NicknameField(NameField):
    def __init__(self) -> None:
        super().__init__(label=_("Your name at the table"), max_length=names.NAME_LENGTH)


class NicknameForm(forms.Form):
    nickname = NicknameField()


class SignInForm(LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = _("Name or email")  # allauth's Russian label reads "to sign in"
        del self.fields["login"].widget.attrs["placeholder"]

    def clean_login(self) -> str:
        """As the account spells it. Allauth knows no other way, and counts wrong passwords by spelling."""
        typed: str = super().clean_login()
        return found.username if (found := find_account(typed)) else typed


class LanguageForm(forms.Form):
    language = forms.ChoiceField(choices=settings.LANGUAGES)


class ReportForm(forms.ModelForm[Report]):
    class Meta:
        model = Report
        fields = ["reason", "details"]
        widgets = {"reason": forms.RadioSelect, "details": forms.Textarea({"rows": 5})}


class AvatarForm(forms.Form):
    avatar = forms.ChoiceField(choices=Avatar.choices)
