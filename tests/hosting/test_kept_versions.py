"""What each earlier version left behind still opens. If this fails, write a migration, not a new fixture."""

import json
from datetime import datetime, timedelta

import pytest
from django.core.management import call_command
from django.test import Client

from accounts.models import User
from games.engine.position import position
from games.engine.reader import read_record
from games.engine.replay import replay
from games.table.actions import unrated_actions
from games.table.models import Seat, Status, Table
from games.table.storage.history import replay_log
from games.table.timing import uptime
from games.table.timing.deadlines import flag_falls_at
from ratings.models import Result
from tests.cast import Time, do, fresh, move, text
from tests.fixtures import kept
from tests.fixtures.evening import hands
from tests.hosting.databases import restore_from, using

DOWNTIME = timedelta(days=10)  # longer than any bank
RECORDS = [path for folder in kept.FOLDERS for path in sorted(folder.glob("records/*.json"))]


class KeptTime(Time):
    def __init__(self, machine, facts):
        self.machine = machine
        machine.move_to(datetime.fromisoformat(facts["made_at"]), tick=False)


def test_something_is_kept():
    assert kept.FOLDERS
    assert RECORDS


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: f"{path.parents[1].name}/{path.stem}")
def test_a_kept_record_comes_to_the_same_result(path):
    expected = json.loads((path.parents[1] / "results" / path.name).read_bytes())
    assert position(replay(read_record(path.read_bytes())).match).items() >= expected.items()


@pytest.mark.usefixtures("any_database")
@pytest.mark.parametrize("folder", kept.FOLDERS, ids=lambda folder: folder.name)
class TestAKeptSite:
    @pytest.fixture(autouse=True)
    def _its_key_and_day(self, folder, settings, time_machine):
        self.facts = kept.facts(folder)
        self.time = KeptTime(time_machine, self.facts)
        settings.SECRET_KEY = self.facts["secret_key"]

    def test_its_database_migrates_and_play_goes_on(self, folder, tmp_path):
        kept.lay_database(folder, tmp_path / "kept")
        with using(f"sqlite:///{tmp_path}/kept"):
            call_command("migrate", verbosity=0)
            self.check()

    def test_its_backup_restores_to_postgresql_and_play_goes_on(self, folder, new_postgres):
        with using(new_postgres()):
            restore_from((folder / "backup.jsonl.gz").read_bytes())
            self.check()

    def check(self):
        self.check_tables()
        self.check_pages()
        self.check_profiles()
        self.check_clocks()
        self.play_on()
        self.check_a_result_is_rated()

    def browser(self, player):
        client = Client()
        client.cookies["sessionid"] = self.facts["cookies"][str(player)]
        client.user = User.objects.get(pk=player)
        return client

    def check_tables(self):
        for name, then in self.facts["tables"].items():
            table = Table.objects.get(pk=then["id"])
            assert (table.status, hands(table)) == (then["status"], then["hands"]), name
            assert position(table.load_match()).items() >= then["position"].items(), name
            assert replay_log(table)[0] == table.load_match(), name

    def check_profiles(self):
        shown = [Client().get(f"/players/{name}/").context for name in self.facts["ratings"]]
        found = [(page["career"].contracts, page["tallies"][1]) for page in shown]
        assert all((own.part, own.whole) == (then.contracts_made, then.contracts) for own, then in found)
        assert any(own.whole for own, _ in found)

    def check_pages(self):
        for page in self.facts["pages"]:
            assert page["shows"] in text(self.browser(page["player"]).get(page["path"])), page
        for name, ratings in self.facts["ratings"].items():
            assert Client().get(f"/players/{name}/ratings.json").json() == ratings
            text(Client().get(f"/players/{name}/"))
        for player in self.facts["cookies"]:
            listed = text(self.browser(player).get("/games/"))
            for table in Table.objects.filter(seats__player=player, ended_at=None):
                assert table.id in listed
        for table in Table.objects.all():
            browser = self.browser(table.seats.exclude(player=None).first().player_id)
            for page in ("", "rules/", "record.json", "sheet.json"):
                text(browser.get(f"/tables/{table.id}/{page}"))

    def check_clocks(self):
        def deadlines():
            return {seat.pk: at for seat in Seat.objects.all() if (at := flag_falls_at(seat.table, seat))}

        before = deadlines()
        self.time.passes_while_down(seconds=DOWNTIME.total_seconds())
        uptime.beat("web")
        uptime.beat("sweep")
        assert before
        assert deadlines() == {seat: at + DOWNTIME for seat, at in before.items()}

    def play_on(self):
        """Every table to the end of its deal. They take turns, for all their clocks run at once."""
        for table in Table.objects.exclude(paused_at=None):
            do(table, unrated_actions.resume, self.browser(table.seats.first().player_id))
        scored = {table: table.sheet.count() for table in Table.objects.filter(status=Status.PLAYING)}
        for _ in range(100):
            for table in (unscored := [fresh(one) for one in scored if one.sheet.count() == scored[one]]):
                if table.to_act is not None and table.seats.get(number=table.to_act).mover == "player":
                    move(table)
            if not unscored:
                break
            self.time.passes(Seat.objects.all(), seconds=2)
        assert not unscored
        for table in map(fresh, scored):
            assert replay_log(table)[0] == table.load_match()
            assert not table.seats.exclude(timeouts=0, forfeited=False).exists()

    def check_a_result_is_rated(self):
        table = Table.objects.get(pk=self.facts["tables"]["rated, live"]["id"])
        self.browser(table.seats.first().player_id).post(f"/tables/{table.id}/resign/")
        assert Result.objects.get(match=table.id).placings.count() == 2
