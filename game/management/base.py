import io
import sys
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from game.clock import zone_names
from game.models import Edition
from game.models.editions import MAIN_SLUG

NO_URL = (
    "An address at 127.0.0.1 works only on this computer. Before you hand one out, set WORDLE_URL "
    "to the address that players open."
)


class Utf8Command(BaseCommand):
    """Writes UTF-8 whatever the locale, which under cron or on Windows may lack some letters."""

    def run_from_argv(self, argv: list[str]) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        super().run_from_argv(argv)

    def check_site_url(self) -> None:
        """For a command that prints addresses."""
        if not settings.PUBLIC_URL:
            self.stderr.write(NO_URL)


class EditionCommand(Utf8Command):
    """Works on the edition that --edition names, or on main."""

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--edition", metavar="SLUG", default=MAIN_SLUG, help="Default: main.")

    def edition(self, options: dict[str, Any]) -> Edition:
        slug = options["edition"]
        if edition := Edition.objects.filter(slug=slug).first():
            return edition
        raise CommandError(f"There is no edition “{slug}”. `wordle edition` lists them.")


def read_zone(typed: str) -> str:
    """In any case, and with spaces for underscores. An unknown name is left for validation."""
    wanted = typed.strip().replace(" ", "_").lower()
    return next((name for name in zone_names() if name.lower() == wanted), typed)
