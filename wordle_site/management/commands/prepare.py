from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from game.editions import curators
from game.models import Bank, Edition, Word
from game.models.editions import MAIN_ID
from game.play import daily
from game.play.puzzles import NoWords
from game.words import banks
from wordle_site import collecting, sqlite_files
from wordle_site.management.commands.backup import write_copy

MIGRATION_LOCK = 0x574F5244


def _holds_data() -> bool:
    """Asked in SQL, since the models describe the tables as they will be after migrating."""
    tables = {"auth_user", "game_word"} & set(connection.introspection.table_names())
    with connection.cursor() as cursor:
        return any(cursor.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchone() for table in tables)


class Command(BaseCommand):
    help = "Set up or upgrade the site. Safe to repeat: it never undoes a curator's edit."
    requires_system_checks: list[str] = []

    def handle(self, *args: Any, **options: Any) -> None:
        self.verbosity = options["verbosity"]
        self.migrate()
        curators.ensure_group()
        main = Edition.objects.filter(pk=MAIN_ID)
        if not Word.objects.exists() and not Bank.objects.exists():
            main.filter(keyboard="").update(language=settings.NEW_SITE_LANGUAGE)
        banks.load_all(self.report)
        collecting.collect_if_changed(self.report)
        try:
            with suppress(daily.IsDayOff):
                daily.describe(edition=main.get())
        except NoWords:
            self.stderr.write(
                "There is no puzzle today: add targets in the admin, "
                "or set WORDLE_DAILY_LENGTHS to the lengths of those that you have."
            )
        self.report(f"Ready. The site's data is in {settings.DATA_DIR}")

    def report(self, progress: str) -> None:
        if self.verbosity:
            self.stdout.write(progress)
            self.stdout.flush()

    def migrate(self) -> None:
        self.report("Checking the database")
        # Django records some migrations only after it commits them. One transaction around both
        # survives a kill in between; SQLite allows it only with its constraint checks paused.
        with connection.constraint_checks_disabled(), transaction.atomic():
            if connection.vendor == "postgresql":
                # Machines that start together take turns, as SQLite's write lock makes them.
                with connection.cursor() as cursor:
                    cursor.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
            else:
                self.keep_copy()
            call_command("migrate", interactive=False, verbosity=0)

    def keep_copy(self) -> None:
        """Call this holding the write lock, so that nothing is written between copy and change."""
        executor = MigrationExecutor(connection)
        plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
        if not plan or not _holds_data():
            return
        first, _ = plan[0]
        live = sqlite_files.live()
        # Not named by the time: a failing upgrade, restarted all night, would fill the disk.
        copy = live.with_name(f"{live.stem}-before-{first.app_label}-{first.name}{live.suffix}")
        write_copy(copy, remedy="make room for this copy, which the upgrade waits for")
        self.report(f"Kept a copy of the database, as it was before this upgrade, in {copy}")
