import gzip
import io
import logging

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from accounts.models import Report, User
from accounts.notices.models import Notice
from games.lobby.rooms.starting import Visitor
from games.solo import challenges
from games.solo.daily import reminders
from games.solo.sprints import starting
from games.table.models import Table
from tests.cast import move
from tests.fixtures import kept
from tests.hosting.databases import backed_up, every_row, restore_from, using
from tests.solo.sprints import finish
from thousand_site.backups.archive import BackupError, Reader
from thousand_site.cli import main

pytestmark = pytest.mark.usefixtures("any_database")
OLDEST = kept.FOLDERS[0]


class PlayedOver(io.BytesIO):
    """A move is committed, through another connection, once the backup has begun to be written."""

    def __init__(self, url):
        super().__init__()
        self.url = url

    def write(self, data):
        if not self.tell():
            with using(self.url):
                move(Table.objects.get(pk=kept.facts(OLDEST)["tables"]["rated, live"]["id"]))
        return super().write(data)


@pytest.fixture
def old(tmp_path):
    """Not migrated."""
    kept.lay_database(OLDEST, tmp_path / "old")
    return f"sqlite:///{tmp_path}/old"


def add_sprints(player):
    """The oldest site had none."""
    visitor = Visitor(player, "")
    finish(starting.daily(visitor, "polish").table)
    sent = challenges.from_sprint(player, finish(starting.ladder(visitor, "classic").table))
    sent.invitations.create(player=User.objects.first())
    starting.ladder(visitor, "classic")
    reminders.choose(player, 19)


def test_every_row_goes_to_postgresql_and_back_as_it_was_when_the_backup_began(old, new_postgres, tmp_path):
    with using(old):
        call_command("migrate", verbosity=0)
        # A guest's cookie names their id, so the next player must never get a deleted one.
        gone = User.objects.create_user("gone").pk
        User.objects.filter(pk=gone).delete()
        add_sprints(User.objects.create_user("sprinter"))
        rows = every_row()
        backup = backed_up(PlayedOver(old))
        assert every_row() != rows
    for url in (new_postgres(), f"sqlite:///{tmp_path}/back"):
        with using(url):
            restore_from(backup)
            assert every_row() == rows
            backup = backed_up(PlayedOver(url))
            assert User.objects.create_user("next").pk > gone


def test_a_failed_move_leaves_nothing_and_a_good_one_mends_what_postgresql_cannot_hold(
    old, new_postgres, caplog
):
    def backup_after(*statements):
        with using(old), connection.cursor() as cursor:
            for statement in statements:
                cursor.execute(statement)
            return backed_up()

    too_long = backup_after("UPDATE accounts_user SET language = 'a very long name'")
    odd = backup_after(
        "UPDATE accounts_user SET language = ''",
        "UPDATE accounts_report SET details = 'a' || char(0) || 'b'",
        r"""UPDATE accounts_notice SET details = '{"k\u0000": ["\ud800", "\\u0000"]}'""",
    )
    with using(new_postgres()), caplog.at_level(logging.WARNING):
        with pytest.raises(BackupError, match=r"(?s)a row of accounts_user does not fit.*language"):
            restore_from(too_long)
        restore_from(odd)
        assert Report.objects.get().details == "a\ufffdb"
        assert Notice.objects.first().details == {"k\ufffd": ["\ufffd", r"\u0000"]}
    assert "row 1 of accounts_report" in caplog.text


def test_a_backup_that_is_cut_short_leaves_the_database_empty(tmp_path):
    with using(f"sqlite:///{tmp_path}/new"):
        with pytest.raises(BackupError, match="damaged or cut short"):
            restore_from((OLDEST / "backup.jsonl.gz").read_bytes()[:-4])
        assert connection.introspection.table_names() == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a file made by"),
        (b"SQLite format 3\0", "not a file made by"),
        (gzip.compress(b"[1]\n"), "not a file made by"),
        (gzip.compress(b'{"format": "thousand-record/1"}\n'), "not a file made by"),
        (gzip.compress(b'{"format": "thousand-backup/1"}\n'), "damaged"),
        (gzip.compress(b'{"format": "thousand-backup/2"}\n'), "upgrade first"),
    ],
    ids=range(6),
)
def test_other_files_are_refused(content, cause):
    with pytest.raises(BackupError, match=cause):
        Reader(io.BytesIO(content))


def test_a_later_versions_schema_is_neither_saved_nor_restored(old, tmp_path):
    with using(old):
        plain = gzip.decompress(backed_up())
        MigrationRecorder(connection).record_applied("games", "9999_later")
        with pytest.raises(BackupError, match=r"games\.9999_later: upgrade first"):
            backed_up()
    later = plain.replace(b'"migrations":[', b'"migrations":[["games","9999_later"],')
    with using(f"sqlite:///{tmp_path}/new"), pytest.raises(BackupError, match="upgrade first"):
        restore_from(gzip.compress(later))


def test_the_commands_name_what_is_wrong_and_overwrite_nothing(old, tmp_path):
    def refusal(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return stopped.value.code

    backup, folder = OLDEST / "backup.jsonl.gz", tmp_path / "backups"
    with using(old):
        assert "No such file" in refusal("backup", folder / "first")
        folder.mkdir()
        (folder / "first").write_text("precious")
        assert "exists already" in refusal("backup", folder / "first")
        assert "is not empty" in refusal("restore", backup)
    with using(f"sqlite:///{tmp_path}/new"):
        assert "there is no site" in refusal("backup", folder)
        assert "No such file" in refusal("restore", folder / "second")
        assert "another secret key" in refusal("restore", backup)
        assert main(["restore", "--new-key", str(backup)]) == 0
        assert Table.objects.exists()
    assert [path.read_text() for path in folder.iterdir()] == ["precious"]
