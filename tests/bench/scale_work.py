"""What the scale benchmark times. Each job is given the same work to do at any size, and is then undone."""

import math
import time
from datetime import timedelta
from functools import cache, partial

from django.conf import settings
from django.db import transaction
from django.db.models import Count, Min
from django.test import Client
from django.utils import timezone

from accounts.models import User
from accounts.notices import mail
from accounts.notices.models import Delivery
from games.lobby.models import Ticket
from games.lobby.ranked import matchmaker
from games.lobby.status import statuses
from games.review.analysis import jobs as analyses
from games.table.models import UNFINISHED, Status, Table, Uptime
from games.table.timing import scheduler, uptime
from ratings.leaderboards.views import PAGE
from ratings.models import Rating
from tests.bench.scale_fill import VIEWER

TABLES_DUE = 20
MAILS_DUE = 5
JOINED = 6
SOCKETS = 50


@cache
def everything():
    """By name, functions that do the thing once and return the seconds that it took."""
    settings.EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
    viewer, stranger = Client(HTTP_HOST="localhost"), Client(HTTP_HOST="localhost")
    viewer.force_login(User.objects.get(username=VIEWER))
    board = "/leaderboard/?pool=classic"
    ratings = Rating.objects.filter(pool="classic").count()
    middle = math.ceil(ratings / PAGE / 2)
    pages = {
        "front page": (viewer, "/"),
        "lobby": (viewer, "/lobby/"),
        "lobby, a stranger": (stranger, "/lobby/"),
        "lobby's poll": (viewer, "/lobby/part/"),
        "my games": (viewer, "/games/"),
        "profile": (viewer, f"/players/{VIEWER}/"),
        "leaderboard": (viewer, "/leaderboard/"),
        "leaderboard, a stranger": (stranger, "/leaderboard/"),
        "leaderboard, this month": (viewer, "/leaderboard/?period=month"),
        "one pool": (viewer, board),
        "one pool, a middle page": (viewer, f"{board}&page={middle}"),
        "one pool, this month": (viewer, f"{board}&period=month"),
        "one pool, this month, a deep page": (viewer, f"{board}&period=month&page={middle // 2}"),
    }
    jobs = {
        f"sweep, {TABLES_DUE} tables due": sweep,
        f"make_matches, {JOINED} to seat": make_matches,
        f"send_mail, {MAILS_DUE} due": send_mail,
        "analyse, none due": lambda: _timed(analyses.work),
        "analyse_reported": lambda: _timed(analyses.queue_for_reports),
        f"statuses of {SOCKETS} players": lambda: _timed(statuses, range(1, SOCKETS + 1)),
    }
    return {name: partial(_page, *page) for name, page in pages.items()} | {
        name: partial(_undone, job) for name, job in jobs.items()
    }


def _timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def _page(client, url):
    def get():
        assert client.get(url).status_code == 200, url

    return _timed(get)


def _undone(job):
    with transaction.atomic():
        now = timezone.now()
        Uptime(pk=1, web=now, sweep=now, since=now).save()
        seconds = job()
        transaction.set_rollback(True)
    return seconds


def sweep():
    def work():
        uptime.beat("sweep")
        assert len(scheduler.claim()) == TABLES_DUE

    playing = Table.objects.filter(status=Status.PLAYING).order_by("due_at")[:TABLES_DUE]
    Table.objects.filter(pk__in=playing).update(due_at=timezone.now())
    return _timed(work)


def make_matches():
    joined = timezone.now() - timedelta(minutes=5)  # long enough for any two ratings to suit
    Ticket.objects.bulk_create(Ticket(player_id=id_, pool="classic", joined_at=joined) for id_ in _free())
    seconds = _timed(matchmaker.make_matches)
    assert not Ticket.objects.waiting().filter(pool="classic").exists()
    return seconds


@cache
def _free():
    """Players of `classic` who sit at no unfinished table. Even ids, so that none blocks another."""
    players = User.objects.filter(pk__in=range(2, 300, 2), is_active=True, tickets=None)
    players = players.exclude(seats__table__status__in=UNFINISHED)
    return list(players.order_by("pk").values_list("pk", flat=True)[:JOINED])


def send_mail():
    Delivery.objects.filter(pk__in=_first_mails()).update(due_at=timezone.now())
    seconds = _timed(mail.send_due)
    assert User.objects.exclude(mailed_at=None).count() == MAILS_DUE
    return seconds


@cache
def _first_mails():
    """To players who have just the one waiting."""
    waiting = Delivery.objects.filter(notice__player__is_active=True).values("notice__player")
    alone = waiting.annotate(mails=Count("pk"), first=Min("pk")).filter(mails=1).order_by("first")
    return [row["first"] for row in alone[:MAILS_DUE]]
