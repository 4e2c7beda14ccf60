"""Adding games to their puzzles' tallies, in a few queries however many puzzles there are."""

from typing import TypeVar

from game.batches import batches
from game.models import StartTally, Tally
from game.worker import receipts
from game.worker.receipts import Report

T = TypeVar("T", Tally, StartTally)


def add(reports: dict[int, Report], model: type[T], field: str) -> None:
    """`field` holds a report's value. Call it from a backlog's `store`, as workers take turns."""
    tallies = model._base_manager
    for changes in batches(receipts.issue(reports).items()):
        of_puzzles = tallies.filter(puzzle__in={pk for (pk, _), _ in changes})
        stored = of_puzzles.values_list("puzzle", field, "count")
        counts = {(pk, value): count for pk, value, count in stored}
        rows = [
            model(puzzle_id=pk, count=max(counts.get((pk, value), 0) + games, 0), **{field: value})
            for (pk, value), games in changes
        ]
        tallies.bulk_create(
            rows, update_conflicts=True, unique_fields=["puzzle", field], update_fields=["count"]
        )
        # A game that was taken back may have been the only one.
        if not all(row.count for row in rows):
            of_puzzles.filter(count=0).delete()
