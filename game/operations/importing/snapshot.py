"""The bank and the schedule at one moment, in the plain form that plans are made from."""

from datetime import date
from typing import NamedTuple

from game import clock
from game.models import Puzzle, Word


class WordState(NamedTuple):
    role: str
    difficulty: float | None = None
    definition: str = ""


class DayState(NamedTuple):
    word: str
    clue: str = ""
    note: str = ""


class Snapshot(NamedTuple):
    today: date
    bank: dict[str, WordState]
    schedule: dict[date, DayState]


def take_snapshot() -> Snapshot:
    words = Word.objects.values_list("text", "role", "difficulty", "definition")
    days = Puzzle.objects.dailies().values_list("date", "answer__text", "clue", "note")
    return Snapshot(
        clock.today(),
        {row[0]: WordState(*row[1:]) for row in words.iterator()},
        {day: DayState(word, clue, note) for day, word, clue, note in days if day},
    )
