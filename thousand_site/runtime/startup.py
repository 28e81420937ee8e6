"""`thousand serve`: the web server, and without Redis the worker and its schedule too."""

import sys
from contextlib import suppress

import django
from daphne.endpoints import build_endpoint_description_strings
from django.conf import settings
from django.core.management import call_command
from django.db import OperationalError, connection

from accounts.limits.cache import PATIENCE
from thousand_site.runtime import encoding

_MIGRATION_LOCK = 1000
_OPEN_FILES = 65_536
_BACKLOG = 2048  # connections not yet accepted. With the usual 50, most of a crowd must try again
# A move sends its task itself, so that must fail soon. A worker's reading of tasks has to wait longer.
_IMPATIENT = {"max_retries": 0, "socket_timeout": PATIENCE, "socket_connect_timeout": PATIENCE}


def serve(host: str, port: int, metrics_at: tuple[str, int] | None = None) -> int:
    django.setup()
    from accounts.notices.push import public_key
    from games.realtime import right_of_way
    from games.table.timing import pauses
    from games.table.timing.uptime import keep_web_heartbeat
    from thousand_site import celery
    from thousand_site.asgi import application
    from thousand_site.http.body_limits import bound_bodies
    from thousand_site.monitoring import metrics
    from thousand_site.runtime import embedded_worker, pending_work
    from thousand_site.runtime.hangs import watch_for_hangs
    from thousand_site.runtime.server import Server

    try:
        _migrate()
        public_key()  # made now, so that the first backup has it
        connection.close()
    except OperationalError as error:
        print(f"thousand: cannot open the database: {error}", file=sys.stderr)
        return 1
    if settings.REDIS_URL:
        celery.app.conf.broker_transport_options = _IMPATIENT
    right_of_way.enforce()
    pauses.take_on(bots=not settings.REDIS_URL)
    _allow_many_sockets()
    bound_bodies()
    watch_for_hangs()
    metrics.serve(metrics_at)

    def start_background() -> None:
        keep_web_heartbeat(pending_work.is_time_critical)
        if settings.REDIS_URL:
            print("Bots and clocks need `thousand worker` and `thousand beat` running too.", flush=True)
        else:
            embedded_worker.start_worker()

    server = Server(
        application,
        endpoints=[f"{one}:backlog={_BACKLOG}" for one in build_endpoint_description_strings(host, port)],
        websocket_handshake_timeout=20,  # a new socket may have to wait for its turn
        ready_callable=start_background,
    )
    server.run()
    embedded_worker.stop_worker()
    celery.stop_threads()
    if server.failure:
        print(f"thousand: {server.failure} Choose another with --host or --port.", file=sys.stderr)
    return 1 if server.failure else 0


def _migrate() -> None:
    if connection.vendor != "postgresql":
        call_command("migrate", verbosity=0)
        return
    if refusal := encoding.refusal():
        raise OperationalError(refusal)
    # Several web processes may start at once.
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        call_command("migrate", verbosity=0)
        cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])


def _allow_many_sockets() -> None:
    """The usual soft limit is 1024 open files."""
    with suppress(ImportError, ValueError):  # Windows has no such limit, and macOS may refuse
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
