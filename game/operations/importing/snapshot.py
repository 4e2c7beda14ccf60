"""The bank and the schedule at one moment, in the plain form that plans are made from."""

from datetime import date
from typing import NamedTuple

from game import clock
from game.models import Puzzle, SiteState, Word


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
    revision: int | None

    def is_current(self) -> bool:
        # The revision stands in for the bank, which is slow to read. A new day does not change it.
        now = clock.today(), _revision(), _schedule()
        return (self.today, self.revision, self.schedule) == now


def take_snapshot() -> Snapshot:
    revision = _revision()  # First, so that an edit made during the reading counts as later.
    words = Word.objects.values_list("text", "role", "difficulty", "definition")
    bank = {row[0]: WordState(*row[1:]) for row in words.iterator()}
    return Snapshot(clock.today(), bank, _schedule(), revision)


def _revision() -> int | None:
    return SiteState.objects.values_list("revision", flat=True).first()


def _schedule() -> dict[date, DayState]:
    days = Puzzle.objects.dailies().values_list("date", "answer__text", "clue", "note")
    return {day: DayState(word, clue, note) for day, word, clue, note in days if day}
