"""Database triggers give an edition a new revision whenever what workers keep in memory changes.

They are taken off before any migration and put back after it, so no migration need know of them.
"""

from typing import Any

from django.db import connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

# The table, the event, and the column that names the edition. Workers never remember that a puzzle
# or an edition is missing, so a new one needs no trigger.
WATCHED = [
    ("game_word", "INSERT", "edition_id"),
    ("game_word", "UPDATE", "edition_id"),
    ("game_word", "DELETE", "edition_id"),
    ("game_puzzle", "UPDATE", "edition_id"),
    ("game_puzzle", "DELETE", "edition_id"),
    ("game_edition", "UPDATE", "id"),
    ("game_edition", "DELETE", "id"),
]
_REVISE = (
    "INSERT INTO game_sitestate (id, revision) {rows} "
    "ON CONFLICT (id) DO UPDATE SET revision = excluded.revision "
    "WHERE game_sitestate.revision <> excluded.revision;"
)


def _name(table: str, event: str) -> str:
    return f"{table}_{event.lower()}"


def _creation(vendor: str, table: str, event: str, column: str) -> list[str]:
    name, version = _name(table, event), "OLD" if event == "DELETE" else "NEW"
    trigger = f"CREATE TRIGGER {name} AFTER {event} ON {table}"
    if vendor == "sqlite":
        revise = _REVISE.format(rows=f"VALUES ({version}.{column}, random())")
        return [f"{trigger} BEGIN {revise} END"]
    # One value a transaction: each further version of the row would slow the next write.
    revise = _REVISE.format(rows=f"SELECT DISTINCT {column}, txid_current() FROM changed")
    return [
        f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql "
        f"AS $$ BEGIN {revise} RETURN NULL; END $$",
        f"{trigger} REFERENCING {version} TABLE AS changed "
        f"FOR EACH STATEMENT EXECUTE FUNCTION {name}()",
    ]


def _present(connection: BaseDatabaseWrapper) -> set[str]:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'")
        else:
            cursor.execute("SELECT tgname FROM pg_trigger WHERE pg_table_is_visible(tgrelid)")
        return {name for (name,) in cursor.fetchall()}


def take_off(using: str, plan: Any = None, **signal: Any) -> None:
    connection = connections[using]
    # The first triggers, from before there were editions, belong to their own migration.
    if not plan or "game_edition" not in connection.introspection.table_names():
        return
    drop = "DROP TRIGGER IF EXISTS {}"
    if connection.vendor == "postgresql":
        drop = "DROP FUNCTION IF EXISTS {} CASCADE"
    with connection.cursor() as cursor:
        for table, event, _ in WATCHED:
            cursor.execute(drop.format(_name(table, event)))


def put_back(using: str, **signal: Any) -> None:
    """Create those that are missing, as they also are after a migration that was killed."""
    connection = connections[using]
    if "game_edition" not in connection.introspection.table_names():
        return
    present = _present(connection)
    for table, event, column in WATCHED:
        if _name(table, event) not in present:
            with transaction.atomic(using), connection.cursor() as cursor:
                for statement in _creation(connection.vendor, table, event, column):
                    cursor.execute(statement)
