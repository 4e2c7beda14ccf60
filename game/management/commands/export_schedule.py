from typing import Any

from game.lists.exporting import schedule_csv
from game.management.base import EditionCommand


class Command(EditionCommand):
    help = "Write every daily, future ones too, as CSV: date, word, clue, note, display, any story."

    def handle(self, *args: str, **options: Any) -> str:
        return schedule_csv(edition=self.edition(options))
