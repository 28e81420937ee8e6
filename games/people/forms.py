from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

USUAL_DAYS = 7


class VacationForm(forms.Form):
    def __init__(self, data: QueryDict | None, days_left: int) -> None:
        super().__init__(data)
        initial = min(USUAL_DAYS, days_left)
        self.fields["days"] = forms.IntegerField(
            label=_("Days"), min_value=1, max_value=days_left, initial=initial
        )
