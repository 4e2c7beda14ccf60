import io
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from game.models import Edition
from game.models.editions import MAIN_SLUG
from game.rules.lists.limits import MAX_BYTES


class Utf8Command(BaseCommand):
    """Writes UTF-8 whatever the locale, which under cron or on Windows may lack some letters."""

    def run_from_argv(self, argv: list[str]) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        super().run_from_argv(argv)


class EditionCommand(Utf8Command):
    """Works on the edition that --edition names, or on main."""

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--edition", metavar="SLUG", default=MAIN_SLUG, help="Default: main.")

    def edition(self, options: dict[str, Any]) -> Edition:
        slug = options["edition"]
        if edition := Edition.objects.filter(slug=slug).first():
            return edition
        raise CommandError(f"There is no edition “{slug}”. `wordle edition` lists them.")


def read_list(name: str) -> bytes:
    """One byte past the limit is enough to refuse a file of any size."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None
