"""Records that people bring, to look at."""

import json
from dataclasses import replace
from datetime import timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.engine.columns import printable
from games.engine.document import MAX_BYTES, TOO_LARGE
from games.engine.errors import ThousandError
from games.engine.reader import read_record
from games.engine.record import write_record
from games.engine.replay import replay
from games.review.models import Upload

KEPT_FOR = timedelta(days=30)
LONGEST_NAME = 40
KEPT = 20  # for each player


class UploadForm(forms.Form):
    file = forms.FileField(label=_("A record's file"), required=False, allow_empty_file=True)
    text = forms.CharField(
        label=_("Or paste it here"),
        required=False,
        strip=False,  # errors name lines
        widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
    )
    record: str  # as it is kept

    def clean(self) -> dict[str, Any]:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "")
        if self.errors:
            return self.cleaned_data
        if file is None and not text.strip():
            raise forms.ValidationError(_("Choose a file, or paste a record."))
        try:
            record = read_record(text if file is None else file.read(MAX_BYTES + 1))
            replay(record)
            names = tuple(printable(name).strip()[:LONGEST_NAME] for name in record.names)
            self.record = json.dumps(write_record(replace(record, names=names)), separators=(",", ":"))
        except ThousandError as error:
            raise forms.ValidationError(printable(str(error))) from None
        if len(self.record) > MAX_BYTES:  # with every option spelled out
            raise forms.ValidationError(TOO_LARGE)
        if not record.deals:
            raise forms.ValidationError(_("This record has no deal to show."))
        return self.cleaned_data


def keep(player: User, record: str) -> Upload:
    upload = player.uploads.create(record=record)
    newest = player.uploads.order_by("-created_at").values_list("pk", flat=True)[:KEPT]
    player.uploads.exclude(pk__in=[upload.pk, *newest]).delete()
    return upload


def clean_up() -> None:
    Upload.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
