from django.db import connection


def release_connection() -> None:
    """After a job on a long-lived thread. PostgreSQL's returns to its pool; SQLite's is slow to reopen."""
    if connection.vendor != "sqlite":
        connection.close()
