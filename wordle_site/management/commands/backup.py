import sqlite3
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from game.models import Word


class Command(BaseCommand):
    help = "Write a consistent copy of the SQLite database, while the site is running or not."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        file: Path = options["file"]
        if connection.vendor != "sqlite":
            raise CommandError("This site uses PostgreSQL: back it up with pg_dump.")
        if file.resolve() == Path(connection.settings_dict["NAME"]).resolve():
            raise CommandError(f"{file} is the live database: name another file.")
        # Also fails on a site that was never prepared, before an older backup is replaced.
        words = Word.objects.count()
        try:
            # An older backup of this name stays whole until the new one is.
            with tempfile.TemporaryDirectory(dir=file.parent) as drafts:
                draft = Path(drafts) / "backup"
                draft.touch(mode=0o600)
                with closing(sqlite3.connect(draft)) as copy:
                    connection.connection.backup(copy)
                    copy.execute("PRAGMA journal_mode=DELETE")
                draft.replace(file)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", error)
            raise CommandError(f"Cannot write {file} ({cause}): name another file.") from None
        self.stdout.write(f"Backed up the site, with its {words:,} words, to {file}")
