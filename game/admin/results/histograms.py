"""How a puzzle's games ended, as the admin draws it."""

from typing import NamedTuple

from game.models import Edition, Puzzle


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


def crowd_of(puzzle: Puzzle) -> Crowd | None:
    counts = {tally.tries: tally.count for tally in puzzle.tallies.all()}
    games = sum(counts.values())
    if not games:
        return None
    tallest, lost = max(counts.values()), puzzle.rules.failed_tries
    bars = [
        Bar(
            "✗" if tries == lost else str(tries),
            counts.get(tries, 0),
            round(100 * counts.get(tries, 0) / tallest),
        )
        for tries in range(1, lost + 1)
    ]
    return Crowd(games, sum(tries * count for tries, count in counts.items()) / games, bars)


def latest_played(edition: Edition) -> Puzzle | None:
    played = Puzzle.objects.of(edition).begun(edition.clock.today()).filter(tallies__count__gt=0)
    return played.order_by("-date").first()
