from django.db import connection


def release_connection() -> None:
    """After a thread's job, or before a long wait. SQLite has no pool, and is slow to open again."""
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()
