"""Give SiteState.revision a new value whenever what workers keep in memory changes.

SQLite drops a table's triggers when a migration rebuilds it, so such a migration must create them
again. tests/game/test_bank.py fails if one is missing.
"""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

# Workers never remember that a puzzle is missing, so a new puzzle needs no trigger.
WATCHED = [
    ("game_word", "INSERT"),
    ("game_word", "UPDATE"),
    ("game_word", "DELETE"),
    ("game_puzzle", "UPDATE"),
    ("game_puzzle", "DELETE"),
]
REVISE = (
    "INSERT INTO game_sitestate (id, revision) VALUES (1, {new}) "
    "ON CONFLICT (id) DO UPDATE SET revision = excluded.revision "
    "WHERE game_sitestate.revision <> excluded.revision;"
)


def create_triggers(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor == "postgresql":
        # One value a transaction: each further version of the row would slow the next write.
        revise = REVISE.format(new="txid_current()")
        editor.execute(
            "CREATE FUNCTION game_revise() RETURNS trigger LANGUAGE plpgsql "
            f"AS $$ BEGIN {revise} RETURN NULL; END $$"
        )
        action = "FOR EACH STATEMENT EXECUTE FUNCTION game_revise()"
    else:
        action = f"BEGIN {REVISE.format(new='random()')} END"
    for table, event in WATCHED:
        editor.execute(f"CREATE TRIGGER {table}_{event.lower()} AFTER {event} ON {table} {action}")


def drop_triggers(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor == "postgresql":
        editor.execute("DROP FUNCTION game_revise CASCADE")
    else:
        for table, event in WATCHED:
            editor.execute(f"DROP TRIGGER {table}_{event.lower()}")


class Migration(migrations.Migration):
    dependencies = [("game", "0001_initial")]
    operations = [migrations.RunPython(create_triggers, drop_triggers)]
