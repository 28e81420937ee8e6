"""SQLite, with a queue for this process's writers.

Left to itself, a writer that finds the database busy sleeps ever longer, and is overtaken meanwhile.
"""

from functools import cache
from threading import Lock

from django.db import OperationalError
from django.db.backends.sqlite3 import base


@cache
def _turn(database: str) -> Lock:
    return Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    _held: "Lock | None" = None

    def _start_transaction_under_autocommit(self) -> None:
        turn = _turn(str(self.settings_dict["NAME"]))
        if not turn.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        self._held = turn
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._give_way()
            raise

    def _set_autocommit(self, autocommit: bool) -> None:
        """A transaction has just ended."""
        self._give_way()
        super()._set_autocommit(autocommit)  # type: ignore[misc]

    def close(self) -> None:
        super().close()
        self._give_way()

    def _give_way(self) -> None:
        if turn := self._held:
            self._held = None
            turn.release()
