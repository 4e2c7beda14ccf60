"""How a puzzle's games ended, as the admin draws it."""

from collections import Counter
from typing import NamedTuple

from game.models import Puzzle


class Bar(NamedTuple):
    label: str
    games: int
    percent_of_tallest: int


class Crowd(NamedTuple):
    games: int
    # A loss counts as one try more than the puzzle has.
    mean: float
    bars: list[Bar]

    @property
    def solved(self) -> int:
        return self.games - self.bars[-1].games


def crowd_of(*puzzles: Puzzle) -> Crowd | None:
    """Of one puzzle, or of a set's together. Their tries may differ, so losses go by the most."""
    lost = max((puzzle.rules.failed_tries for puzzle in puzzles), default=0)
    counts: Counter[int] = Counter()
    for puzzle in puzzles:
        failed = puzzle.rules.failed_tries
        for tally in puzzle.tallies.all():
            counts[lost if tally.tries == failed else tally.tries] += tally.count
    if not (games := counts.total()):
        return None
    tallest = max(counts.values())
    bars = [
        Bar(
            "✗" if tries == lost else str(tries),
            counts[tries],
            round(100 * counts[tries] / tallest),
        )
        for tries in range(1, lost + 1)
    ]
    return Crowd(games, sum(tries * count for tries, count in counts.items()) / games, bars)
