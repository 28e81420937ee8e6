import json

from django.db.models import Q

from accounts.personal_data import Export, PersonalRows, hand_over
from games.review.models import Analysis, Upload

_ANALYSES = Export(
    "analyses",
    "asked_at decisions agreed deals",
    lambda analysis: {"match": analysis.seat.table_id},
    "seat",
    Q(for_moderators=False),  # one of those would tell the player that they have been reported
)
_UPLOADS = Export("uploads", "id created_at", lambda upload: {"record": json.loads(upload.record)})
ROWS = (
    PersonalRows(Analysis, "seat__player", _ANALYSES),  # it follows its seat
    PersonalRows(Upload, "player", _UPLOADS, hand_over),
)
