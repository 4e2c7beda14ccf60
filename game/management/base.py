import io
import sys

from django.core.management.base import BaseCommand


class Utf8Command(BaseCommand):
    """Writes UTF-8 whatever the locale, which under cron or on Windows may lack some letters."""

    def run_from_argv(self, argv: list[str]) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        super().run_from_argv(argv)
