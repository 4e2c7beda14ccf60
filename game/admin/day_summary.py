"""A day as the desk shows it, with its word left out while it is hidden."""

from dataclasses import dataclass
from datetime import date

from game import clock
from game.models import Puzzle
from game.operations import cautions, filling, schedule
from game.operations.bank import difficulty_of


@dataclass(frozen=True)
class DaySummary:
    date: date
    is_today: bool
    is_locked: bool
    is_set: bool = False
    word: str | None = None
    difficulty: float | None = None
    marks: tuple[str, ...] = ()


def is_hidden(day: date, revealed: bool) -> bool:
    return day >= clock.today() and not revealed


def describe(first: date, last: date, revealed: bool) -> list[DaySummary]:
    today = clock.today()
    stored = schedule.between(first, last)
    repeated = cautions.repeats({day: puzzle.answer.text for day, puzzle in stored.items()})

    def describe_one(day: date) -> DaySummary:
        puzzle = stored.get(day)
        if puzzle is None:
            return DaySummary(day, day == today, day <= today)
        # A mark on a past day would tell that its word, in plain view, is about to come again.
        is_repeat = day in repeated and (day >= today or repeated[day] < today or revealed)
        word = None if is_hidden(day, revealed) else puzzle.answer.text
        difficulty = difficulty_of(puzzle.answer)
        return DaySummary(
            day, day == today, day <= today, True, word, difficulty, _marks(puzzle, is_repeat)
        )

    return [describe_one(day) for day in filling.days_between(first, last)]


def _marks(puzzle: Puzzle, is_repeat: bool) -> tuple[str, ...]:
    marks = {
        "repeat": is_repeat,
        "clue": bool(puzzle.clue),
        "note": bool(puzzle.note),
    }
    return tuple(mark for mark, applies in marks.items() if applies)
