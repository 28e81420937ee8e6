"""Every route, tried by everybody. A route that is not in the table fails the test."""

import json
import re
from dataclasses import dataclass
from http.cookies import SimpleCookie

import pytest
from django.contrib.messages import ERROR, get_messages
from django.db import connection, transaction
from django.test import Client

from accounts.notices.mail import unsubscribe_signer
from games.lobby.ranked import queue
from games.lobby.rooms.starting import Visitor
from games.review import uploads
from tests.cast import friends_match, matched, open_table, play_deals, post, table_of
from tests.clubs import founding
from tests.house_rules.editing import filled, saved
from tests.scorepad import keeper
from tests.security.world import RECORD, ROLES, cast, everything, routes
from tests.solo.puzzles import a_puzzle
from tests.solo.sprints import begin, finish
from tests.tournaments import events as tournaments

# What came of an attempt. Only `done` changes any row of the database, and that is how it is told.
#   page     a 2xx                      login    sent to sign in           refused  told why not
#   away     sent on, with no word      done     something has changed     403 and the like, as they say
#
#             stranger guest    spectator other seat suspended owner
ANYBODY = "   page     page     page      page       page      page"
FOR_ALL = "   done     done     done      done       done      done"
ACCOUNTS = "  login    login    page      page       login     page"
BY_ACCOUNTS = "login   login    done      done       login     done"
BY_OTHERS = " login    login    done      done       login     refused"
BY_SEATS = "  refused  refused  refused   done       refused   done"
BY_HOST = "   refused  refused  refused   refused    refused   done"
SIGNED_OUT = "page     page     away      away       page      away"
SENT_ON = "   away     away     away      away       away      away"
NO_SECOND_STEP = "login login   404       404        login     404"
SENT_BACK = " login    login    away      away       login     away"
BY_ORGANISER = "login  login    refused   refused    login     done"
FINISHERS = " 403      403      403       403        403       page"
MEMBERS = "   login    login    403       page       login     page"
ADMINS = "    login    login    403       403        login     page"
BY_ADMINS = " login    login    403       refused    login     done"
TO_SIGN_IN = "  login    login    login     login      login     login"


@dataclass(frozen=True)
class Attempt:
    route: str
    expected: str
    data: dict | None = None  # with any, it is a POST
    at: str = "playing"  # the table


def pages(expected, *paths, **more):
    return [Attempt(path, expected, **more) for path in paths]


TABLE, SET, PLAYER = "tables/<slug:table_id>/", "house-rules/<slug:set_id>/", "players/<str:name>/"
DEAL = TABLE + "deals/<int:number>/"
DAY, SAME_CARDS = "daily/<date:when>/<slug:preset>/", "same-cards/<slug:challenge_id>/"
CLUB, INVITATION = "clubs/<slug:club_id>/", "clubs/invitation/<slug:invitation>/"
MEMBER, CLUB_RESULT = CLUB + "members/<int:player_id>/", CLUB + "results/<int:match_id>/"
CUP = "tournaments/<slug:tournament_id>/"
TERMS = {"nickname": "Ola", "preset": "classic", "players": 3, "pace": "days"}
SIGN_UP = {"username": "Ola", "email": "ola@example.org", "password1": "ten>king", "password2": "ten>king"}
PASSWORDS = {"oldpassword": "ten beats king", "password1": "ace beats ten", "password2": "ace beats ten"}
DEVICE = {
    "address": "https://fcm.googleapis.com/never-called",
    "p256dh": "BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU",
    "auth": "A" * 22,
}
PAD, PAD_FORM = "scorepad/<slug:pad_id>/", {"preset": "polish", "name1": "A", "name2": "B", "name3": "C"}
PAD_LINE = {"version": 2, "number": 1, "line": json.dumps(keeper.line(contract=110))}
EDITOR = {"name": "Changed"}  # the rest is filled in from the editor's page

ATTEMPTS = [
    *pages(ANYBODY, "", "look/", "healthz", "readyz", "words.js", "worker.js", "manifest.webmanifest"),
    *pages(ANYBODY, "offline/", "sitemap.xml", "robots.txt", "favicon.ico"),
    *pages(ANYBODY, "lobby/", "lobby/part/", "games/", "leaderboard/", PLAYER, PLAYER + "ratings.json"),
    *pages(ANYBODY, "rules/", "rules/compare/", "rules/glossary/", "rules/advice/", "rules/questions/"),
    Attempt("rules/(?P<name>classic|polish|short|long|tough|strict|russian|russian_full)/$", ANYBODY),
    # Ways into a game.
    *pages(FOR_ALL, "play/", "play/<slug:set_id>/", "guide/", data={}),
    *pages(ANYBODY, "tables/new/", "tables/new/length/"),
    Attempt("tables/new/", FOR_ALL, TERMS),
    Attempt("queue/", BY_ACCOUNTS, {"pool": "short-daily"}),
    Attempt("queue/leave/", "away away away away away done", {"pool": "short-daily"}),
    Attempt("queue/calls/", ACCOUNTS),
    Attempt("queue/calls/", BY_ACCOUNTS, {"pools": "duel"}),
    Attempt(PLAYER + "challenge/", ACCOUNTS),
    Attempt(PLAYER + "challenge/", "login login done done login page", TERMS),
    # A table before play.
    *pages(ANYBODY, TABLE, TABLE + "part/", at="open"),
    Attempt(TABLE + "sit/", "done done done away done away", TERMS, "open"),
    Attempt(TABLE + "sit/", "refused refused refused away refused away", TERMS),
    Attempt(TABLE + "leave/", BY_SEATS, {}, "open"),
    *pages(BY_HOST, TABLE + "start/", TABLE + "cancel/", data={}, at="open"),
    Attempt(TABLE + "remove/<int:player_id>/", BY_HOST, {}, "open"),
    Attempt(TABLE + "ready/", "refused refused refused away refused done", {}, "ready_check"),
    # During play, and after it.
    *pages(ANYBODY, TABLE, TABLE + "rules/", TABLE + "record.json", TABLE + "sheet.json", TABLE + "story/"),
    Attempt(TABLE + "resign/", BY_SEATS, {}),
    Attempt(TABLE + "hint/", "403 403 403 403 403 403"),
    Attempt(TABLE + "hint/", "403 403 403 403 403 409", at="bots"),  # 409, for it names no version
    Attempt(DEAL, "404 404 404 404 404 404"),
    Attempt(DEAL + "again/", "404 404 404 404 404 404", {"seat": 0}),
    *pages(ANYBODY, DEAL, TABLE + "review/", TABLE + "review/progress/", at="over"),
    Attempt(DEAL + "again/", FOR_ALL, {"seat": 0}, "over"),
    Attempt(DEAL + "again/", "refused refused refused refused refused refused", {"seat": 9}, "over"),
    Attempt(DEAL + "again/", FOR_ALL, {"step": 1}, "over"),
    Attempt(DEAL + "again/", "refused refused refused refused refused refused", {"step": 99}, "over"),
    *pages(ANYBODY, "mistakes/"),
    *pages(BY_SEATS, TABLE + "analyse/", TABLE + "rematch/", data={}, at="over"),
    # Sprints. The owner has finished today's deals, and has sent a sprint's cards to the other seat.
    *pages(
        ANYBODY, "ladder/", "daily/", "daily/calendar/", "daily/standings/", DAY, "same-cards/", SAME_CARDS
    ),
    *pages(FOR_ALL, "ladder/", "same-cards/", data={"rules": "classic"}),
    *pages(
        "done done done done done away", "daily/", SAME_CARDS + "play/", data=TERMS | {"rules": "classic"}
    ),
    Attempt(DAY + "practice/", "refused refused refused refused refused refused", {}),
    Attempt("daily/reminder/", BY_ACCOUNTS, {"hour": 19}),
    Attempt(SAME_CARDS + "invite/", BY_HOST, {"name": "Spectator"}),
    Attempt(SAME_CARDS + "decline/", "away away away done away away", {}),
    *pages(FINISHERS, *(f"{contest}deals/<int:number>/" for contest in (DAY, SAME_CARDS))),
    *pages(
        FINISHERS, DAY + "deals/<int:number>/<int:beside>/", TABLE + "par.json", TABLE + "sprint/", at="daily"
    ),
    Attempt(SAME_CARDS + "deals/<int:number>/<int:beside>/", "403 403 403 403 403 404"),  # one of the day's
    Attempt(TABLE + "sprint/send/", "403 403 403 403 403 refused", {}, "daily"),
    Attempt(TABLE + "sprint/send/", BY_HOST, {}, "ladder"),
    Attempt(TABLE + "sprint/", "404 404 404 404 404 404"),
    *pages(ANYBODY, "puzzles/", "puzzles/mistakes/", "puzzles/<slug:puzzle_id>/"),
    Attempt("puzzles/<slug:puzzle_id>/answer/", FOR_ALL, {"action": "give up"}),
    Attempt("puzzles/<slug:puzzle_id>/answer/", "refused refused refused refused refused refused", {}),
    # Records and house rules: the link is the key to reading them.
    *pages(ANYBODY, "records/", "records/<slug:upload_id>/", "records/<slug:upload_id>/deals/<int:number>/"),
    Attempt("records/", FOR_ALL, {"text": RECORD}),
    *pages(ANYBODY, "house-rules/", "house-rules/new/", "house-rules/remarks/", SET, SET + "rules/"),
    Attempt("house-rules/new/", FOR_ALL, EDITOR),
    Attempt(SET + "edit/", "404 404 404 404 404 page"),
    Attempt(SET + "edit/", "404 404 404 404 404 done", EDITOR),
    Attempt(SET + "delete/", "404 404 404 404 404 done", {}),
    # Tournaments. The owner organises one that is open and one in play, which the other seat is in.
    *pages(ANYBODY, "tournaments/", *(CUP + page for page in ("", "part/", "tv/", "rules/"))),
    *pages(ANYBODY, CUP + "standings.json", CUP + "standings.csv", CUP + "rounds/<int:number>/"),
    Attempt("tournaments/new/", ACCOUNTS),
    Attempt("tournaments/new/", BY_ACCOUNTS, tournaments.TERMS),
    Attempt(CUP + "join/", "login login done away login refused", {}),
    Attempt(CUP + "withdraw/", "login login away done login away", {}),
    Attempt(CUP + "start/", BY_ORGANISER, {}, "open"),
    *pages(BY_ORGANISER, CUP + "cancel/", CUP + "remove/", data={"name": "Борис"}),
    Attempt(CUP + "rounds/<int:number>/end/", BY_ORGANISER, {}),
    Attempt(TABLE + "standings/", "404 404 404 away 404 404", at="tournament"),
    Attempt(TABLE + "standings/", "404 404 404 404 404 404"),
    # A score pad: its id lets anybody follow it, and its key lets anybody take it over.
    *pages(ANYBODY, "scorepad/", PAD, PAD + "rules/", PAD + "state.json"),
    Attempt("scorepad/", FOR_ALL, PAD_FORM),
    *pages("404 404 404 404 404 page", PAD + "settings/", PAD + "hand-over/"),
    *pages("404 404 404 404 404 done", PAD + "settings/", PAD + "hand-over/", PAD + "delete/", data=PAD_FORM),
    *pages("403 403 403 403 403 done", PAD + "write/", PAD + "remove/", PAD + "stop/", data=PAD_LINE),
    Attempt(PAD + "forecast/", "403 403 403 403 403 page", PAD_LINE),
    Attempt(PAD + "key/<slug:key>/", "done done done done done away", {}),
    # One player and another.
    *pages(ANYBODY, "community/", "community/found/", "community/friends/"),
    Attempt("community/visibility/", BY_ACCOUNTS, {"appears_offline": "on"}),
    *pages(BY_OTHERS, PLAYER + "friend/", PLAYER + "invite/", data={}),
    Attempt(PLAYER + "friend/accept/", "login login refused refused login refused", {}),
    *pages(SENT_BACK, PLAYER + "friend/decline/", PLAYER + "friend/withdraw/", PLAYER + "unfriend/", data={}),
    Attempt(TABLE + "invite/<str:name>/", "login login refused refused login refused", {}, "open"),
    Attempt(PLAYER + "opponents/", ANYBODY),
    Attempt(PLAYER + "block/", BY_OTHERS, {}),
    Attempt(PLAYER + "unblock/", SENT_BACK, {}),
    Attempt(PLAYER + "report/", "login login page page login refused"),
    Attempt(PLAYER + "report/", BY_OTHERS, {"reason": "other", "details": "Slow"}),
    # A private club. The owner is its admin, and the other seat a member.
    Attempt("clubs/", ANYBODY),
    *pages(ACCOUNTS, "clubs/new/", INVITATION + "report/"),
    *pages(BY_ACCOUNTS, "clubs/new/", INVITATION + "report/", data={"name": "Ours", "details": "Rude"}),
    Attempt(INVITATION, "login login done away login away", {}),
    *pages(MEMBERS, CLUB, *(CLUB + page for page in ("standings/", "results/", "members/", "daily/"))),
    *pages(MEMBERS, *(CLUB + page for page in ("rules/", "tournaments/", "tables/new/", "report/"))),
    Attempt(CLUB + "tables/", "403 403 403 page 403 page"),
    Attempt(CLUB + "join/", "login login 403 away login away", {}),
    *pages("login login 403 done login done", CLUB + "leave/", CLUB + "tables/new/", data=TERMS),
    *pages(ADMINS, CLUB + "settings/", CLUB + "rules/edit/", CLUB + "tournaments/new/"),
    *pages(
        "login login 403 403 login done",
        CLUB + "settings/",
        CLUB + "tournaments/new/",
        data=TERMS | {"name": "Ours", "rounds": 1},
    ),
    *pages(BY_ADMINS, CLUB + "new-link/", CLUB + "close/", MEMBER + "remove/", MEMBER + "appoint/", data={}),
    *pages(BY_ADMINS, CLUB + "tables/<slug:table_id>/cancel/", data={}, at="open"),
    *pages(BY_ADMINS, CLUB_RESULT + "strike/", CLUB + "offers/<int:offer_id>/decline/", data={}),
    *pages(
        "login login 403 refused login away",  # there is nothing to undo
        *(MEMBER + "let-back/", MEMBER + "dismiss/", CLUB_RESULT + "count/"),
        data={},
    ),
    Attempt(CLUB + "offers/<int:offer_id>/accept/", "login login 403 refused login refused", {}),
    Attempt(CLUB + "score-pad/", "login login 403 refused login refused"),  # for it names no pad
    Attempt("clubs/score-pad/<slug:pad_id>/", "login login page away login away"),
    Attempt(CLUB + "score-pad/new/", "login login 403 done login done", PAD_FORM),
    # A player's own affairs.
    *pages(ACCOUNTS, "accounts/preferences/", "vacation/"),
    Attempt("accounts/preferences/", BY_ACCOUNTS, {"time_zone": "Europe/Warsaw"}),
    Attempt("accounts/avatar/", ANYBODY),
    Attempt("accounts/avatar/", FOR_ALL, {"avatar": "granny"}),
    Attempt("vacation/", BY_ACCOUNTS, {"days": 3}),
    Attempt("language/", "away done done done away done", {"language": "pl"}),
    Attempt("notices/", ANYBODY),
    Attempt("notices/unsubscribe/<str:token>/", ANYBODY),
    Attempt("notices/unsubscribe/<str:token>/", FOR_ALL, {}),  # the token is the key
    Attempt("notices/devices/add/", "login login done done login page", DEVICE),  # the owner has it already
    Attempt("notices/devices/renewal/", ANYBODY),
    Attempt("notices/devices/remove/", "login login page page login done", DEVICE),
    *pages(ANYBODY, "accounts/data/", "privacy/", "fair-play/", "contact/"),
    *pages("away page page page away page", "accounts/data/download/", "games/download/", data={}),
    Attempt(
        "accounts/data/delete/", "away done away away away away", {"sure": "yes"}
    ),  # accounts are asked for their password
    # Allauth.
    *pages(SIGNED_OUT, "accounts/signup/", "accounts/login/"),
    Attempt("accounts/signup/", "done done away away done away", SIGN_UP),
    Attempt("accounts/login/", SIGNED_OUT, {"login": "Ala", "password": "a guess"}),
    Attempt("accounts/login/", SENT_ON, {"login": "Suspended", "password": "ten beats king"}),
    Attempt("accounts/logout/", "away away page page away page"),
    *pages(ANYBODY, "accounts/inactive/", "accounts/confirm-email/", "accounts/password/reset/"),
    *pages(ANYBODY, "accounts/password/reset/done/", "accounts/password/reset/key/done/"),
    Attempt("accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$", ANYBODY, PASSWORDS),
    Attempt(r"accounts/confirm-email/(?P<key>[-:\w]+)/$", "404 404 404 404 404 404", {}),
    *pages(ACCOUNTS, "accounts/email/", "accounts/password/change/", "accounts/reauthenticate/"),
    Attempt("accounts/password/change/", BY_ACCOUNTS, PASSWORDS),
    Attempt("accounts/password/set/", SENT_BACK, PASSWORDS),
    Attempt("accounts/login/code/confirm/", SENT_BACK, {"code": "000000"}),
    *pages(SENT_BACK, "accounts/reauthenticate/code/", "accounts/reauthenticate/code/confirm/", data={}),
    Attempt("accounts/2fa/", ACCOUNTS),
    Attempt("accounts/2fa/authenticate/", SENT_BACK, {"code": "000000"}),
    *pages(SENT_BACK, "accounts/2fa/reauthenticate/", "accounts/2fa/totp/activate/", data={"code": "000000"}),
    Attempt("accounts/2fa/totp/deactivate/", NO_SECOND_STEP, {}),
    *pages(NO_SECOND_STEP, "accounts/2fa/recovery-codes/", "accounts/2fa/recovery-codes/download/"),
    Attempt("accounts/2fa/recovery-codes/generate/", SENT_BACK, {}),
    # The admin. Its other routes are one group, below.
    Attempt(
        "admin/login/", "login login 403 403 login 403", {"username": "Ala", "password": "ten beats king"}
    ),
    Attempt("admin/logout/", SENT_ON, {}),
]
LISTED = {attempt.route for attempt in ATTEMPTS}
ADMIN = [
    Attempt(route, TO_SIGN_IN, {}) for route in routes() if route.startswith("admin/") and route not in LISTED
]


class World:
    """The owner hosts every table, is to act, and owns the rest. The other seat is at each table too."""

    def __init__(self, owner, seat):
        self.people = cast(owner, seat)
        club = founding.found(owner, seat)
        over = play_deals(friends_match(owner, seat, pace="days"), 1)
        post(seat, over, "resign")
        daily, sent, kept = (finish(begin(owner, path)) for path in ("/daily/", "/ladder/", "/ladder/"))
        same_cards = owner.post(f"/tables/{sent.table_id}/sprint/send/").url
        owner.post(f"{same_cards}invite/", {"name": seat.user.username})
        self.tables = {
            "daily": daily.table,
            "ladder": kept.table,
            "over": over,
            "playing": friends_match(owner, seat, pace="days"),
            "open": open_table(owner, pace="days"),
            "bots": table_of(owner.post("/play/")),
            "ready_check": matched("duel", owner, seat),
        }
        post(seat, self.tables["open"], "sit")
        self.cups = {"open": tournaments.organise(owner, owner, seat, pace="days")}
        self.cups["playing"] = tournaments.started(owner, seat, extras=1, pace="days")
        [self.tables["tournament"]] = tournaments.tables(self.cups["playing"])
        club.tables.create(table=self.tables["open"], opened_by=owner.user)
        offer = club.matches.create(pad="deleted", played_at=club.created_at, state="offered")
        queue.join(Visitor(owner.user, "home"), "short-daily")
        owner.post("/notices/devices/add/", DEVICE)
        self.editor = filled(owner.get("/house-rules/new/")) | EDITOR
        pad = keeper.begin(owner)
        keeper.write(owner, pad, keeper.line())
        self.parts = {
            "pad_id": pad.id,
            "key": pad.key,
            "set_id": saved(owner).id,
            "upload_id": uploads.keep(owner.user, RECORD).id,
            "token": unsubscribe_signer().sign(str(owner.user.pk)),
            "name": owner.user.username,
            "player_id": seat.user.pk,
            "when": daily.day.date,
            "preset": "classic",
            "beside": daily.pk,
            "challenge_id": same_cards.split("/")[2],
            "puzzle_id": a_puzzle().id,
            "club_id": club.id,
            "invitation": club.invitation,
            "match_id": club.matches.get(table=over).pk,
            "offer_id": offer.pk,
            "object_id": owner.user.pk,
        }
        for person in (owner, seat):  # what the first look at these pages sets down
            for path in ("/notices/", "/accounts/preferences/", same_cards):
                person.get(path)
        for person in (owner, seat, self.people["spectator"]):
            person.get("/accounts/email/")
        self.cookies = {
            role: {name: one.value for name, one in person.cookies.items() if name != "messages"}
            for role, person in self.people.items()
        }
        self.browser, self.rows = Client(), everything()

    def path(self, attempt):
        parts = self.parts | {"table_id": self.tables[attempt.at].id}
        parts["tournament_id"] = self.cups.get(attempt.at, self.cups["playing"]).id
        # A group of a regular expression becomes its first choice, or 1.
        path = re.sub(r"\(\?P<\w+>(?:(\w+)\|)?[^)]*\)", lambda group: group[1] or "1", attempt.route)
        return "/" + re.sub(r"<\w+:(\w+)>", lambda part: str(parts.get(part[1], 1)), path.rstrip("$"))

    def outcome(self, role, attempt, method=None, csrf=False):
        """It is undone afterwards."""
        browser = self.browser
        browser.handler.enforce_csrf_checks = csrf
        browser.cookies = SimpleCookie(self.cookies[role])
        method = method or ("get" if attempt.data is None else "post")
        statements = set()

        def note(execute, sql, *arguments):
            statements.add(sql.split()[0])
            return execute(sql, *arguments)

        with transaction.atomic(), connection.execute_wrapper(note):
            response = getattr(browser, method)(
                self.path(attempt), self.editor if attempt.data is EDITOR else attempt.data
            )
            changed = statements - {"SELECT"} and everything() != self.rows
            transaction.set_rollback(True)
        if changed:
            return "done"
        if response.status_code == 302:
            if any(message.level == ERROR for message in get_messages(response.wsgi_request)):
                return "refused"
            return "login" if "/login/" in response.url.partition("?")[0] else "away"
        return "page" if response.status_code < 300 else str(response.status_code)


@pytest.fixture
def world(time, settings, ala, borys):
    settings.RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS = False
    return World(ala, borys)


def test_every_route_is_in_the_table():
    assert LISTED | {attempt.route for attempt in ADMIN} == routes().keys()


@pytest.mark.sqlite_only("who is let in")
def test_each_route_serves_whom_it_should_and_refusals_change_nothing(world):
    faults = []
    for attempt in ATTEMPTS + ADMIN:
        found = [world.outcome(role, attempt) for role in ROLES]
        if found != attempt.expected.split():
            faults.append(f"{attempt}: {' '.join(found)}")
        if "done" in found:
            role = ROLES[found.index("done")]
            if world.outcome(role, attempt, "get") == "done":
                faults.append(f"{attempt.route} acts on a GET")
            if "token" not in attempt.route and world.outcome(role, attempt, csrf=True) != "403":
                faults.append(f"{attempt.route} needs no CSRF token")
    assert not faults, "\n".join(faults)
