"""Writes many rows of `Word` at once.

`bulk_create(update_conflicts=True)` would hold the write lock four times as long, and cannot name
the partial index that shipped words have.
"""

from collections.abc import Iterable, Sequence
from itertools import chain

from django.db import connection, transaction

from game.batches import batches

MANY_ROWS = 1000


def refresh_statistics() -> None:
    """Until PostgreSQL has counted new rows, it can take minutes to read a dictionary."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE (SKIP_LOCKED) game_word")


def upsert(
    columns: Sequence[str],
    rows: Iterable[Sequence[object]],
    *,
    conflict: str,
    update: Sequence[str] | None = None,
) -> None:
    """`conflict` is the SQL for a unique index. `update` limits what an existing row takes."""
    changes = ", ".join(
        f"{name} = excluded.{name}" for name in (columns if update is None else update)
    )
    action = f"UPDATE SET {changes}" if changes else "NOTHING"
    placeholders = f"({', '.join(['%s'] * len(columns))})"
    written = 0
    with connection.cursor() as cursor:
        for batch in batches(rows):
            written += len(batch)
            values = ", ".join([placeholders] * len(batch))
            cursor.execute(
                f"INSERT INTO game_word ({', '.join(columns)}) VALUES {values} "
                f"ON CONFLICT {conflict} DO {action}",
                list(chain.from_iterable(batch)),  # type: ignore[arg-type]
            )
    if written >= MANY_ROWS:
        transaction.on_commit(refresh_statistics)
