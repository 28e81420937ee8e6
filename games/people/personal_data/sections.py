"""What goes into an export. Fields are listed by name, so that a new secret stays out by itself."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.db.models import Model, Q, QuerySet

from accounts.models import Block, Report, User
from accounts.notices.models import Device, Notice
from games.models import Analysis, ChatLine, Mute, RuleSet, Seat, Ticket, Upload
from ratings.models import Placing, Rating

ACCOUNT = (
    "id username nickname email is_guest is_staff date_joined last_login visited_at language time_zone "
    "auto_redeal muted_mail muted_push quiet_from quiet_until mailed_at "
    "vacation_until vacation_year vacation_spent"
)


def fields_of(row: Model, names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names.split()}


@dataclass(frozen=True)
class Section:
    """One file of the export: a list of the player's rows of one model."""

    name: str
    rows: QuerySet[Any]
    owner: str  # the path from a row to its player
    fields: str
    more: Callable[[Any], dict[str, Any]] = lambda row: {}

    def of(self, player: User) -> QuerySet[Any]:
        return self.rows.filter(Q((self.owner, player)))

    def written(self, row: Model) -> dict[str, Any]:
        return self.more(row) | fields_of(row, self.fields)


def _match(seat: Seat) -> dict[str, Any]:
    about = "origin private preset rules pace pool status created_at started_at ended_at"
    return {
        "match": seat.table_id,
        **fields_of(seat.table, about),
        "host": seat.table.host_id == seat.player_id,
        "seat": seat.number,
        "address_hash": seat.address,
    }


def _placing(placing: Placing) -> dict[str, Any]:
    return fields_of(placing.result, "match pool played_at voided")


SECTIONS = (
    Section("email_addresses", EmailAddress.objects.all(), "user", "email verified primary"),
    Section("two_step", Authenticator.objects.all(), "user", "type created_at last_used_at"),
    Section(
        "devices",
        Device.objects.all(),
        "player",
        "",
        lambda device: {"push_service": urlsplit(device.address).hostname},  # the rest of it is a key
    ),
    Section("ratings", Rating.objects.all(), "player", "pool value games queue_games"),
    Section(
        "rating_changes", Placing.objects.select_related("result"), "player", "place before after", _placing
    ),
    Section(
        "matches",
        Seat.objects.select_related("table").defer("table__snapshot"),
        "player",
        # Not the orders given ahead: they name cards of the deal in play.
        "sat_at seen_at rating timeouts forfeited aborted score place "
        "deals contracts contracts_made marriages bolts",
        _match,
    ),
    Section(
        "analyses",
        # One made for the moderators would tell the player that they have been reported.
        Analysis.objects.filter(for_moderators=False).select_related("seat"),
        "seat__player",
        "asked_at decisions agreed deals",
        lambda analysis: {"match": analysis.seat.table_id},
    ),
    Section("queues", Ticket.objects.all(), "player", "pool joined_at"),
    Section(
        "chat",
        ChatLine.objects.all(),
        "author",
        "at spectator",
        lambda line: {"match": line.table_id, "text": str(line)},
    ),
    Section("house_rules", RuleSet.objects.all(), "owner", "id name preset options created_at"),
    Section(
        "uploads",
        Upload.objects.all(),
        "player",
        "id created_at",
        lambda upload: {"record": json.loads(upload.record)},
    ),
    Section("blocks", Block.objects.select_related("blocked"), "by", "", lambda b: {"name": str(b.blocked)}),
    Section("mutes", Mute.objects.select_related("muted"), "by", "", lambda mute: {"name": str(mute.muted)}),
    Section(
        "reports",
        Report.objects.select_related("player"),
        "by",
        "reason details created_at",
        lambda report: {"about": str(report.player)},
    ),
    Section("notices", Notice.objects.all(), "player", "kind url details created_at read"),
)
