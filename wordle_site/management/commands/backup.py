import signal
import sqlite3
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from game.models import Word
from game.worker.sqlite.base import with_logs
from wordle_site import outages, sqlite_files


def write_copy(file: Path, remedy: str) -> None:
    try:
        sqlite_files.copy_to(file)
    except OSError as error:
        raise CommandError(f"Cannot write {file} ({error.strerror}): {remedy}.") from None
    except sqlite3.Error as error:
        if outages.is_damage(error):
            raise CommandError(f"{outages.explain_sqlite(error)} Nothing was copied.") from None
        raise CommandError(f"Cannot write {file} ({error}): {remedy}.") from None


class Command(BaseCommand):
    help = "Write a checked copy of the SQLite database, while the site is running or not."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def run_from_argv(self, argv: list[str]) -> None:
        # Leaving by an exception removes the draft.
        signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
        super().run_from_argv(argv)

    def handle(self, *args: Any, **options: Any) -> None:
        file: Path = options["file"]
        if connection.vendor != "sqlite":
            raise CommandError("This site uses PostgreSQL: back it up with pg_dump.")
        if file.resolve() in with_logs(sqlite_files.live()):
            raise CommandError(f"{file} is the live database: name another file.")
        # Also fails on a site that was never prepared, before an older backup is replaced.
        words = Word.objects.count()
        write_copy(file, remedy="name another file")
        self.stdout.write(f"Backed up the site, with its {words:,} words, to {file}")
