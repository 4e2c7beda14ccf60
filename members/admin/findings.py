"""What a grid of results tells a teacher: which words were hard, and for whom."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from members.admin.grid import Column, Row
from members.progress import NOT_BEGUN, Progress, State

MOST_HARD_WORDS = 3


def effort(cell: Progress, column: Column) -> str:
    """How a solved word went. A hint costs as much as an attempt, as it does in the table."""
    share = (cell.tries + cell.hints) / column.max_tries
    return "quick" if share <= 1 / 2 else "slow" if share > 3 / 4 else "steady"


def average(games: Iterable[tuple[Progress, Column]]) -> float | None:
    """The attempts of the finished ones. A lost game counts as one more than it allowed."""
    attempts = [
        cell.tries if cell.is_solved else column.max_tries + 1
        for cell, column in games
        if cell.is_solved or cell.is_lost
    ]
    return fmean(attempts) if attempts else None


def averages(columns: Sequence[Column], rows: Sequence[Row]) -> list[float | None]:
    return [average((row.cells[at], column) for row in rows) for at, column in enumerate(columns)]


def hardest(columns: Sequence[Column], means: Sequence[float | None]) -> list[Column]:
    """Those that took more attempts than the rest, the hardest first."""
    played = [(mean, column) for mean, column in zip(means, columns, strict=True) if mean]
    played.sort(key=lambda each: -each[0])
    middle = played[len(played) // 2][0] if played else 0
    return [column for mean, column in played if mean > middle][:MOST_HARD_WORDS]


def struggling(columns: Sequence[Column], rows: Iterable[Row]) -> list[Row]:
    """Those who lost, were stuck or were slow in half of their games or more, the worst first."""

    def share(row: Row) -> float:
        hard = [
            effort(cell, column) == "slow" if cell.is_solved else True
            for cell, column in zip(row.cells, columns, strict=True)
            if cell.has_game and cell.state != State.PLAYING
        ]
        return fmean(hard) if hard else 0

    shares = sorted(((share(row), row) for row in rows), key=lambda each: -each[0])
    return [row for part, row in shares if part >= 1 / 2]


def absent(rows: Sequence[Row]) -> list[Row]:
    """Those who have not started, once someone else has."""
    found = [row for row in rows if not any(cell.has_game for cell in row.cells)]
    return [row for row in found if NOT_BEGUN in row.cells] if len(found) < len(rows) else []
