"""What a process that players wait on does about others that hang."""

from django.db import connection

from games.bots.processes import watchdog
from thousand_site.monitoring import expert


def watch_for_hangs() -> None:
    watchdog.listeners.append(expert.hear)
    if connection.vendor == "postgresql":  # psycopg is slow to import
        from thousand_site.runtime.postgresql.watching import server

        server.be_impatient()
