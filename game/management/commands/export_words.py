from typing import Any

from django.core.management.base import CommandParser

from game.lists.exporting import words_csv
from game.management.base import EditionCommand
from game.models import Role


class Command(EditionCommand):
    help = "Write the words as CSV on standard output: word, role, difficulty, definition, display."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--role", choices=Role.values, help="Only the words with this role.")

    def handle(self, *args: str, **options: Any) -> str:
        return words_csv(options["role"], edition=self.edition(options))
