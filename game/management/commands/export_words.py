from typing import Any

from django.core.management.base import CommandParser

from game.management.base import Utf8Command
from game.models import Role
from game.operations.exporting import words_csv


class Command(Utf8Command):
    help = "Write the words as CSV on standard output: word, role, difficulty, definition."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--role", choices=Role.values, help="Only the words with this role.")

    def handle(self, *args: str, **options: Any) -> str:
        return words_csv(options["role"])
