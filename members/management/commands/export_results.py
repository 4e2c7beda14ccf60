from typing import Any

from game.management.base import EditionCommand
from members.exporting import HEADER, results_csv


class Command(EditionCommand):
    help = f"Write every member's games, today's too, as CSV: {', '.join(HEADER)}."

    def handle(self, *args: str, **options: Any) -> None:
        edition = self.edition(options)
        if not edition.members.exists():
            self.stderr.write(f"{edition} has no members, and only members' games are kept.")
        for piece in results_csv(edition):
            self.stdout.write(piece, ending="")
