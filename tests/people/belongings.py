"""One of everything that a player can have."""

import json

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.utils import timezone

from accounts.models import Block, Report
from games.models import (
    Analysis,
    Challenge,
    ChatLine,
    Club,
    DailyReminder,
    DealSet,
    MistakeSearch,
    Mute,
    Table,
    Ticket,
)
from games.table.storage.history import public_record
from tests.solo.puzzles import a_puzzle


def give_everything(player, other, table):
    EmailAddress.objects.create(user=player, email=player.email)
    player.letters.create(kind="reset", to=player.email, site="https://thousand.example", language="pl")
    Authenticator.objects.create(user=player, type="totp", data={"secret": "KEY-OF-THE-APP"})
    address = f"https://push.example.org/KEY-OF-DEVICE-{player.pk}"
    player.devices.create(address=address, p256dh="KEY-OF-PUSH", auth="KEY-OF-AUTH", session="KEY-OF-SESSION")
    player.notices.create(
        kind="turn", occasion="turn", by=other, topic="none", version=1, url="/", details={}
    )
    player.rule_sets.create(name=f"Rules {player.pk}", preset="classic", options={})
    player.pads.create(names=[f"Keeper {player.pk}", "Ola"], preset="classic", options={"players": 2})
    record = json.loads(json.dumps(public_record(table), default=str))
    player.uploads.create(record=json.dumps(record))
    Ticket.objects.get_or_create(player=player, defaults={"pool": "duel"})
    player.call_requests.create(pool="duel")
    player.calls.create()
    Block.objects.create(by=player, blocked=other)
    player.friendships.create(friend=other)
    player.sent_friend_requests.create(to=other)
    Mute.objects.create(by=player, muted=other)
    Report.objects.create(by=player, player=other, reason="other", details=f"Report {player.pk}")
    ChatLine.objects.create(table=table, author=player, spectator=False, text=f"Line {player.pk}")
    deals = DealSet.shuffle("classic")
    challenge = Challenge.objects.create(by=player, deals=deals, closes_at=timezone.now())
    challenge.invitations.create(player=player)
    player.sprints.create(kind="challenge", deals=deals, challenge=challenge)
    DailyReminder.objects.create(player=player, hour=19, due_at=timezone.now())
    MistakeSearch.objects.create(analysis=Analysis.objects.create(seat=table.seats.get(player=player)))
    player.puzzle_attempts.create(puzzle=a_puzzle(seat=table.seats.get(player=player)), solved=False)
    _give_a_club(player, table)
    terms = {"preset": "classic", "options": {}, "pace": "days", "round_count": 1}
    player.organised_tournaments.create(name=f"Cup of {player}", **terms).entries.create(player=player)


def _give_a_club(player, table):
    club = Club.objects.create(name=f"Club {player.pk}", preset="classic", options={})
    club.memberships.create(player=player, admin_since=timezone.now())
    club.removals.create(player=player)
    club.reports.create(by=player, details=f"Signed, {player}")
    club.tables.create(table=Table.objects.create(rules={}, snapshot={}), opened_by=player)
    match = club.matches.create(table=table, played_at=timezone.now(), offered_by=player)
    match.placings.create(player=player, seat=0, place=1, score=0, points=2)


def relations_to(model):
    """As `app.Model.field`, those with no way back included."""
    fields = model._meta.get_fields(include_hidden=True)
    return {str(field.field) for field in fields if field.auto_created and not field.concrete}
