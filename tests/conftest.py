import gc
import os
import random
from types import SimpleNamespace

import pytest
from django.contrib.auth.models import Permission
from django.core.cache import cache
from django.utils import translation

from games.bots import precompile
from tests.cast import Person, Time
from thousand_site.cli import GC_THRESHOLD

os.environ["THOUSAND_NICENESS"] = "0"  # or the other suites would starve this one's workers and experts


def pytest_collection_finish():
    """As the site does: no collection then walks the imported modules."""
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """A test may skip for want of a program, but never in CI."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"In CI a skip is a failure. {report.longrepr[2]}"
    return report


@pytest.fixture
def time(db, time_machine):
    return Time(time_machine)


@pytest.fixture
def ala(db):
    return Person("Ala")


@pytest.fixture
def borys(db):
    return Person("Борис")


@pytest.fixture
def cezary(db):
    return Person("Cezary")


@pytest.fixture
def moderator(db):
    person = Person("Moderator")
    person.user.is_staff = True
    person.user.save()
    rights = ["change_user", "change_report", "change_result", "view_table"]
    person.user.user_permissions.set(Permission.objects.filter(codename__in=rights))
    return person


@pytest.fixture(scope="session")
def expert():
    if not precompile.is_compiled():
        precompile.warm_up()


@pytest.fixture(autouse=True)
def _forget_the_language():
    """A request leaves its language active in the thread, and so in the next test."""
    translation.deactivate()


@pytest.fixture(autouse=True)
def _forget_rate_limits():
    cache.clear()


@pytest.fixture(autouse=True)
def _same_cards_every_run(monkeypatch):
    """For tables made in the test's own process."""
    rng = random.Random(0)
    monkeypatch.setattr(
        "games.table.models.secrets", SimpleNamespace(token_hex=lambda size: rng.randbytes(size).hex())
    )
