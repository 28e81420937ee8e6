"""People, tables and the passing of time, for tests that run Django in their own process."""

from datetime import timedelta

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.bots import stand_in
from games.engine.view import seat_view
from games.lobby.calls import calling
from games.lobby.ranked import matchmaker
from games.table.actions import moves, ready_check
from games.table.change import changing
from games.table.models import Status, Table, Uptime
from games.table.timing import scheduler


class Person(Client):
    """An account that is signed in, at an address of its own."""

    def __init__(self, name, address=None):
        self.user = User.objects.create_user(name, f"{name.encode().hex()}@example.org", "ten beats king")
        super().__init__(REMOTE_ADDR=address or f"192.0.2.{self.user.pk % 250}")
        self.cookies[settings.SESSION_COOKIE_NAME] = new_session(self.user)

    def seat(self, table):
        return table.seats.get(player=self.user)


def new_session(player):
    """The key of one that is signed in. `force_login` takes three times as long."""
    session = SessionStore()
    session[auth.SESSION_KEY] = str(player.pk)
    session[auth.BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
    session[auth.HASH_SESSION_KEY] = player.get_session_auth_hash()
    session.create()
    return session.session_key


def text(response):
    assert response.status_code == 200
    return response.content.decode()


def table_of(response):
    """The table that a response redirects to."""
    assert response.status_code == 302, response.content
    return Table.objects.get(pk=response.url.split("/")[2])


def fresh(row):
    return type(row).objects.get(pk=row.pk)


def post(client, table, command, **data):
    """The page that the player then sees."""
    return text(client.post(f"/tables/{table.id}/{command}/", data, follow=True))


def open_table(host, **choices):
    return table_of(host.post("/tables/new/", {"preset": "classic", "players": 3, "pace": "live", **choices}))


def friends_match(host, *friends, **choices):
    table = open_table(host, **{"players": len(friends) + 1, **choices})
    for friend in friends:
        friend.post(f"/tables/{table.id}/sit/")
    return table_of(host.post(f"/tables/{table.id}/start/"))


def matched(pool, *people):
    """A table from the queue, which in a live pool is at its ready check."""
    for person in people:
        response = person.post("/queue/", {"pool": pool})
    return table_of(response)


def rated_match(pool, *people):
    """A match under way, and its people in the order of their seats."""
    table = matched(pool, *people)
    for person in people:
        do(table, ready_check.confirm, person)
    return fresh(table), sorted(people, key=lambda person: person.seat(table).number)


def won_by_resignation(pool, winner, *losers):
    """The losers resign in this order, so the first comes last."""
    table, _ = rated_match(pool, winner, *losers)
    for loser in losers:
        loser.post(f"/tables/{table.id}/resign/")
    return fresh(table)


def do(table, command, person, *arguments):
    with changing(table.id) as change:
        command(change, person.user, *arguments)


def move(table):
    """The person to act makes some cautious move."""
    with changing(table.id) as change:
        seat = change.seats[change.match.to_act]
        moves.act(
            change, seat.player, change.table.version, stand_in.choose(seat_view(change.match, seat.number))
        )


def play_deals(table, count):
    """A short cut to the end of that deal: cautious moves in every seat, as one change."""
    with changing(table.id) as change:
        while (match := change.match).in_play or match.deals_dealt < count:
            if match.to_act is None:
                change.deal()
            else:
                change.play(change.seats[match.to_act], stand_in.choose(seat_view(match, match.to_act)))
    return fresh(table)


def sweep():
    """What the worker would do now."""
    for _ in range(3):  # one deadline can uncover another that has passed too
        if not (claimed := scheduler.claim()):
            break
        for table_id, version in claimed:
            scheduler.advance(table_id, version)
    matchmaker.make_matches()
    calling.make_calls()


class Time:
    """A stopped clock. The site stays up while it is moved on, unless it is told to go down."""

    def __init__(self, machine):
        self.machine = machine
        # On the hour, for rate limits go by the clock, and a test's few minutes must not span two periods.
        on_the_hour = timezone.now().replace(minute=0, second=0, microsecond=0) + timedelta(hours=1)
        machine.move_to(on_the_hour, tick=False)
        now = timezone.now()
        Uptime.objects.create(pk=1, web=now, sweep=now, since=now - timedelta(hours=1))

    def passes(self, watching=(), **span):
        """`watching` are the seats whose pages stay open."""
        self.machine.shift(timedelta(**span))
        Uptime.objects.update(web=timezone.now(), sweep=timezone.now())
        if watching:
            watching.update(seen_at=timezone.now())
        sweep()

    def passes_until(self, moment, *people):
        """These people sign in again, for their sessions will have run out."""
        self.passes(seconds=(moment - timezone.now()).total_seconds())
        for person in people:
            person.cookies.clear()
            person.force_login(person.user)

    def passes_while_down(self, **span):
        self.machine.shift(timedelta(**span))

    def plays(self, table, until=lambda table: False):
        """Everybody moves promptly, until the condition holds or the match ends."""
        for _ in range(5000):
            table = fresh(table)
            if table.status != Status.PLAYING or until(table):
                return table
            if table.to_act is not None and table.seats.get(number=table.to_act).mover == "player":
                move(table)
            else:
                self.passes(table.seats.all(), seconds=6)
        raise AssertionError("The match has stalled")
