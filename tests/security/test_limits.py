import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

import pytest
from django.core import mail
from django.test import Client

from accounts.limits import rate_limits
from accounts.limits.client_address import address_mark
from accounts.limits.counter import HOUR, MINUTE, Limit, LimitError
from accounts.limits.rate_limits import RateLimit
from accounts.notices.mail import send_due
from games.table.models import Table
from tests.cast import Person, fresh, table_of
from tests.security.world import RECORD, everything, routes
from tests.source import PACKAGES, modules
from tests.tournaments import events as tournaments

ROOT = Path(__file__).parents[2]
SCHOOL, HOME = "203.0.113.7", "198.51.100.9"
ALLOWANCES = {name: one for name, one in vars(rate_limits).items() if isinstance(one, RateLimit)}
SIGN_UP = {"username": "Ola", "email": "ola@example.org", "password1": "ten>king", "password2": "ten>king"}

# A request that spends each allowance.
SPENDING = {
    "GUESTS": ("/play/", {}),
    "SIGN_UPS": ("/accounts/signup/", SIGN_UP),
    "SIGN_INS": ("/accounts/login/", {"login": "Ala", "password": "ten beats king"}),
    "MAIL": ("/accounts/password/reset/", {"email": "somebody@example.org"}),
    "TABLES": ("/tables/new/", {"preset": "classic", "players": 3, "pace": "days"}),
    "SPRINTS": ("/same-cards/", {"rules": "classic"}),
    "CHALLENGES": ("/players/Ala/challenge/", {"preset": "polish", "pace": "days"}),
    "FRIEND_REQUESTS": ("/players/Ala/friend/", {}),
    "SEARCHES": ("/community/found/?q=al", None),
    "TOURNAMENTS": ("/tournaments/new/", tournaments.TERMS),
    "CLUBS": ("/clubs/new/", {"name": "Ours"}),
    "UPLOADS": ("/records/", {"text": RECORD}),
    "PADS": ("/scorepad/", {"preset": "classic", "name1": "Ola", "name2": "Jan"}),
    "HINTS": ("/tables/{table}/hint/", None),
    "ANALYSES": ("/tables/{table}/analyse/", {}),
    "PUZZLES": ("/puzzles/any/answer/", {}),
    "REPLAYS": ("/tables/{table}/record.json", None),
    "EXPORTS": ("/accounts/data/download/", {}),
    "DOWNLOADS": ("/games/download/", {}),
    "FORMS": ("/language/", {"language": "pl"}),
}


@pytest.fixture(autouse=True)
def _ten_seconds_past_noon(time_machine):
    time_machine.move_to(datetime(2040, 1, 10, 12, 0, 10, tzinfo=UTC), tick=False)


def use_up(allowance, player, address):
    """All but one try."""
    for _ in range((allowance.a_player if player else allowance.an_address) - 1):
        allowance.spend(player, address)


def test_a_limit_counts_each_key_apart_and_anew_in_each_period(time_machine):
    limit = Limit("tries", 2, MINUTE)
    assert [limit.allows(key) for key in ("a", "a", "a", "\ud800 \n" * 99)] == [True, True, False, True]
    assert Limit("others", 2, MINUTE).allows("a")
    time_machine.shift(limit.seconds_left() - 1)
    assert not limit.allows("a")
    time_machine.shift(1)
    assert limit.allows("a")


def test_threads_cannot_slip_past_a_limit():
    with ThreadPoolExecutor(8) as threads:
        assert sum(threads.map(Limit("tries", 50, HOUR).allows, ["key"] * 400)) == 50


def test_a_crowd_of_other_keys_pushes_no_count_out():
    limit = Limit("tries", 1, HOUR)
    assert all(map(limit.allows, range(1000)))
    assert not limit.allows(0)


@pytest.mark.parametrize("name", ALLOWANCES)
def test_past_an_allowance_comes_a_refusal_that_changes_nothing(rf, settings, ala, name):
    allowance, (path, data) = ALLOWANCES[name], SPENDING[name]
    path = path.format(table=table_of(ala.post("/play/")).id)

    def attempt(browser):
        return browser.get(path) if data is None else browser.post(path, data)

    def somebody(called, address):
        return Person(called, address) if allowance.a_player else Client(REMOTE_ADDR=address)

    use_up(allowance, None, address_mark(rf.get("/", REMOTE_ADDR=SCHOOL)))
    assert attempt(somebody("Last", SCHOOL)).status_code != 429
    late = somebody("Late", SCHOOL)
    before = everything(), len(mail.outbox)
    refused = attempt(late)
    assert (refused.status_code, int(refused["Retry-After"])) == (429, allowance.per.seconds - 10)
    assert f"Please try again in {allowance.per // MINUTE} minute" in refused.text
    assert refused.json()["message"] if name == "HINTS" else "site-header" in refused.text
    assert (everything(), len(mail.outbox)) == before
    assert attempt(somebody("Elsewhere", HOME)).status_code != 429
    settings.RATE_LIMITS = False
    assert attempt(late).status_code != 429


def test_one_player_cannot_use_up_their_neighbours_share(ala, borys):
    allowance = RateLimit("tries", 2, 3, HOUR)
    use_up(allowance, ala.user, SCHOOL)
    allowance.spend(ala.user, SCHOOL)
    for address in (SCHOOL, SCHOOL, HOME):
        with pytest.raises(LimitError):
            allowance.spend(ala.user, address)
    allowance.spend(borys.user, SCHOOL)


def test_bots_play_on_for_a_player_who_may_open_no_more_tables(time, ala):
    use_up(rate_limits.TABLES, ala.user, HOME)
    table = table_of(ala.post("/play/", {"level": "easy"}))
    assert [ala.post(path).status_code for path in ("/play/", "/guide/")] == [429, 429]
    assert Table.objects.count() == 1
    assert time.plays(table, lambda table: fresh(table).version > 6).version > 6


def test_guessing_a_password_is_stopped_whatever_the_address_port_or_spelling(time_machine, ala):
    def sign_in(number, password):
        browser = Client(REMOTE_ADDR=f"192.0.2.{number}", HTTP_HOST=f"localhost:{8000 + number}")
        return browser.post("/accounts/login/", {"login": ("Ala", "ＡLA")[number % 2], "password": password})

    assert [sign_in(number, "a guess").status_code for number in range(11)] == [200] * 10 + [429]
    refused = sign_in(12, "ten beats king")
    assert refused.status_code == 429
    time_machine.shift(int(refused["Retry-After"]))
    assert sign_in(12, "ten beats king").status_code == 302


def test_one_mailbox_cannot_be_flooded_from_many_addresses(db):
    most = rate_limits.MAIL_TO_A_MAILBOX.count
    for number in range(most + 1):
        browser = Client(REMOTE_ADDR=f"192.0.2.{number}")
        answer = browser.post("/accounts/password/reset/", {"email": f"o.la+{number}@example.org"})
    send_due()
    assert (answer.status_code, len(mail.outbox)) == (429, most)


def test_allauths_own_refusals_say_when_to_come_back(client, db):
    for _ in range(6):
        answer = client.post("/accounts/password/reset/", {"email": "ola@example.org"})
    assert (answer.status_code, answer["Retry-After"]) == (429, "60")
    assert "Please try again in 1 minute." in answer.text


def test_mail_leaves_only_through_the_outbox():
    """Notices and letters have limits. Whatever else wants to send must be one of them."""
    sending = re.compile(r"django\.core\.mail|django\.core import .*mail|email_user\(|smtplib")
    assert {path for path in modules(*PACKAGES) if sending.search(path.read_text())} == {
        ROOT / "accounts" / name for name in ("notices/mail.py", "signin/letters.py", "notices/smtp.py")
    }


def test_every_limited_route_exists():
    assert (rate_limits.ON_GET.keys() | rate_limits.ON_POST.keys()) - routes().keys() == set()


def test_the_docs_state_every_allowance():
    page = (ROOT / "docs/security.md").read_text()
    for one in ALLOWANCES.values():
        period = {MINUTE: "minute", HOUR: "hour"}[one.per]
        figures = rf" \| {one.a_player or '–'} \| {one.an_address} \| {period} \|"
        assert re.search(rf"^\| {one.name}[^|]*{figures}", page, re.M), one
