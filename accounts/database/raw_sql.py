"""What written-out SQL has to do differently on SQLite and on PostgreSQL."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections

T = TypeVar("T")

Statement = tuple[str, Sequence[Any]]  # with its parameters


def among(values: Iterable[int] | Iterable[str]) -> tuple[str, str]:
    """What to write after a column in place of `IN (…)`, and the one parameter that it takes.

    So a statement's text is the same for a list of any length.
    """
    listed = json.dumps(list(values), ensure_ascii=False)
    if connections[DEFAULT_DB_ALIAS].vendor == "postgresql":
        return "= ANY(%s)", f"{{{listed[1:-1]}}}"  # an array's text, which takes the column's type
    return "IN (SELECT value FROM json_each(%s))", listed


def run_together(statements: Sequence[Statement], answer: Callable[[Any], T]) -> list[T]:
    """One after the other, but in one round trip to PostgreSQL. `answer` is given the cursor after each."""
    connection, answers = connections[DEFAULT_DB_ALIAS], []
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            texts, parameters = zip(*statements, strict=True)
            cursor.execute(";".join(texts), [value for values in parameters for value in values])
            answers.append(answer(cursor))
            while cursor.nextset():
                answers.append(answer(cursor))
        else:
            for statement in statements:
                cursor.execute(*statement)
                answers.append(answer(cursor))
    return answers
