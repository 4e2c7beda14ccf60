from typing import Any

from game.management.base import EditionCommand
from game.operations.exporting import schedule_csv


class Command(EditionCommand):
    help = "Write every daily, future ones too, as CSV: date, word, clue, note, display."

    def handle(self, *args: str, **options: Any) -> str:
        return schedule_csv(edition=self.edition(options))
