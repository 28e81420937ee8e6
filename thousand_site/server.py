"""`thousand serve`: daphne, and without Redis the worker and its schedule too."""

import sys
from typing import Any

import django
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.core.management import call_command
from django.db import OperationalError, connection

_MIGRATION_LOCK = 1000


class _Server(Server):  # type: ignore[misc]
    failure = ""

    def listen_success(self, port: Any) -> None:
        address = port.getHost()
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address.host, address.host)
        host = f"[{host}]" if ":" in host else host
        print(f"Thousand is running at http://{host}:{address.port}/", flush=True)

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()


def serve(host: str, port: int) -> int:
    django.setup()
    from accounts.notices.push import public_key
    from games.table.uptime import keep_web_heartbeat
    from thousand_site.asgi import application
    from thousand_site.embedded import start_worker

    try:
        _migrate()
        public_key()  # made now, so that the first backup has it
        connection.close()
    except OperationalError as error:
        print(f"thousand: cannot open the database: {error}", file=sys.stderr)
        return 1

    def start_background() -> None:
        keep_web_heartbeat()
        if settings.REDIS_URL:
            print("Bots and clocks need `thousand worker` and `thousand beat` running too.", flush=True)
        else:
            start_worker()

    server = _Server(
        application,
        endpoints=build_endpoint_description_strings(host=host, port=port),
        ping_interval=10,  # so that a dead socket stops counting as a player at the table
        ready_callable=start_background,
    )
    server.run()
    if server.failure:
        print(f"thousand: {server.failure} Choose another with --host or --port.", file=sys.stderr)
    return 1 if server.failure else 0


def _migrate() -> None:
    if connection.vendor != "postgresql":
        call_command("migrate", verbosity=0)
        return
    # Several web processes may start at once.
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        call_command("migrate", verbosity=0)
        cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])
