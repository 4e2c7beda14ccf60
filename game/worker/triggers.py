"""Database triggers give an edition a new revision whenever what workers keep in memory changes.

They are dropped before any migration and created after it, so no migration need know of them.
"""

from typing import Any, NamedTuple

from django.db import connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

from game.models.state import SHIPPED_ID


class Watch(NamedTuple):
    """In the SQL, {0} stands for the row."""

    table: str
    event: str
    edition: str = "{0}.edition_id"
    condition: str = "TRUE"


_WORDS_EDITION = f"COALESCE({{0}}.edition_id, {SHIPPED_ID})"
# Workers never remember that an edition or a puzzle's id is missing, so practice needs no trigger.
WATCHED = [
    *(Watch("game_word", event, _WORDS_EDITION) for event in ["INSERT", "UPDATE", "DELETE"]),
    Watch("game_puzzle", "INSERT", condition="{0}.kind IN ('daily', 'set')"),
    Watch("game_wordset", "UPDATE"),
    *(Watch("game_puzzle", event) for event in ["UPDATE", "DELETE"]),
    *(Watch("game_dayoff", event) for event in ["INSERT", "DELETE"]),
    *(Watch("game_edition", event, "{0}.id") for event in ["UPDATE", "DELETE"]),
]
_REVISE = (
    "INSERT INTO game_editionstate (id, revision) {rows} "
    "ON CONFLICT (id) DO UPDATE SET revision = excluded.revision "
    "WHERE game_editionstate.revision <> excluded.revision;"
)


def _name(table: str, event: str) -> str:
    return f"{table}_{event.lower()}"


def _creation(vendor: str, watch: Watch) -> list[str]:
    table, event, edition, condition = watch
    name, version = _name(table, event), "OLD" if event == "DELETE" else "NEW"
    trigger = f"CREATE TRIGGER {name} AFTER {event} ON {table}"
    if vendor == "sqlite":
        revise = _REVISE.format(rows=f"VALUES ({edition.format(version)}, random())")
        return [f"{trigger} WHEN {condition.format(version)} BEGIN {revise} END"]
    # One value a transaction: each further version of the row would slow the next write.
    rows = f"SELECT DISTINCT {edition}, txid_current() FROM changed WHERE {condition}"
    revise = _REVISE.format(rows=rows.format("changed"))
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


def drop(using: str, plan: Any = None, **signal: Any) -> None:
    connection = connections[using]
    # The first triggers, from before there were editions, belong to their own migration.
    if not plan or "game_edition" not in connection.introspection.table_names():
        return
    statement = "DROP TRIGGER IF EXISTS {}"
    if connection.vendor == "postgresql":
        statement = "DROP FUNCTION IF EXISTS {} CASCADE"
    with connection.cursor() as cursor:
        for watch in WATCHED:
            cursor.execute(statement.format(_name(watch.table, watch.event)))


def create(using: str, **signal: Any) -> None:
    """Create those that are missing, as they also are after a migration that was killed."""
    connection = connections[using]
    if "game_editionstate" not in connection.introspection.table_names():
        return
    present = _present(connection)
    for watch in WATCHED:
        if _name(watch.table, watch.event) not in present:
            with transaction.atomic(using), connection.cursor() as cursor:
                for statement in _creation(connection.vendor, watch):
                    cursor.execute(statement)
