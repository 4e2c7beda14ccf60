from typing import Any

from game.management.base import Utf8Command
from game.operations.exporting import schedule_csv


class Command(Utf8Command):
    help = "Write every daily, future ones too, as CSV on standard output: date, word, clue, note."

    def handle(self, *args: str, **options: Any) -> str:
        return schedule_csv()
