"""What a plan needs to know of the site, in plain values. Planning makes its queries here."""

from collections.abc import Iterable
from datetime import date
from itertools import chain
from typing import NamedTuple

from game import clock
from game.models import Puzzle, Role, SiteState, Word
from game.operations.batches import batches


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
    since: date = date.min

    def is_current(self) -> bool:
        # The revision stands in for the bank, which is slow to read. A new day does not change it.
        now = clock.today(), _revision(), _schedule(self.since)
        return (self.today, self.revision, self.schedule) == now


def take_snapshot(
    texts: Iterable[str] | None = None, since: date = date.min, *, with_targets: bool = False
) -> Snapshot:
    """Of these words, or else of all, and of the days from `since`."""
    revision = _revision()  # First, so that an edit made during the reading counts as later.
    words = Word.objects.values_list("text", "role", "difficulty", "definition")
    parts = [words] if texts is None else (words.filter(text__in=part) for part in batches(texts))
    found = chain(
        chain.from_iterable(parts), words.filter(role=Role.TARGET) if with_targets else ()
    )
    bank = {row[0]: WordState(*row[1:]) for row in found}
    return Snapshot(clock.today(), bank, _schedule(since), revision, since)


def count_targets(lengths: Iterable[int]) -> int:
    return Word.objects.targets().filter(length__in=lengths).count()


def linked_words() -> set[str]:
    return set(Puzzle.objects.links().values_list("answer__text", flat=True))


def _revision() -> int | None:
    return SiteState.objects.values_list("revision", flat=True).first()


def _schedule(since: date) -> dict[date, DayState]:
    days = Puzzle.objects.filter(date__gte=since)
    rows = days.values_list("date", "answer__text", "clue", "note")
    return {day: DayState(word, clue, note) for day, word, clue, note in rows if day}
