from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import connection, transaction

from game.operations import curators, daily, seeding
from game.operations.puzzles import NoWords
from wordle_site import collecting

MIGRATION_LOCK = 0x574F5244


class Command(BaseCommand):
    help = "Set up or upgrade the site. Safe to repeat: it never undoes a curator's edit."
    requires_system_checks: list[str] = []

    def handle(self, *args: Any, **options: Any) -> None:
        self.verbosity = options["verbosity"]
        self.migrate()
        curators.ensure_group()
        fixtures = sorted(Path(settings.FIXTURE_DIRS[0]).glob("words-*.json"))
        seeding.add_missing_words(fixtures, self.report)
        collecting.collect_if_changed(self.report)
        try:
            daily.describe()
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
            call_command("migrate", interactive=False, verbosity=0)
