"""What a plan needs to know of an edition, in plain values. Planning makes its queries here."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from game import schedule
from game.models import DayOff, Edition, EditionState, Kind, Puzzle, SeenWord, Word
from game.models.state import SHIPPED_ID
from game.schedule import Content


class Snapshot(NamedTuple):
    today: date
    bank: dict[str, SeenWord]
    schedule: dict[date, Content]
    revision: object
    holidays: frozenset[date]

    def is_current(self, edition: Edition) -> bool:
        return (self.today, self.revision) == (edition.clock.today(), _revision(edition))


def _revision(edition: Edition) -> object:
    states = EditionState.objects.filter(pk__in=[edition.pk, SHIPPED_ID])
    return set(states.values_list("pk", "revision"))


def take_snapshot(
    texts: Collection[str], since: date, *, with_own_targets: bool, edition: Edition
) -> Snapshot:
    """Of these words, and of the days from `since`."""
    # First, so that an edit made during the reading counts as later.
    revision, today = _revision(edition), edition.clock.today()
    seen = Word.objects.seen_by(edition)
    words = seen.find(texts)
    if with_own_targets:
        words |= {word.text: word for word in seen.of(edition).filter(chosen=True).read()}
    days = schedule.between(since, date.max, edition=edition)
    holidays = DayOff.objects.of(edition).filter(date__gte=today).values_list("date", flat=True)
    contents = {day: Content.of(puzzle) for day, puzzle in days.items()}
    return Snapshot(today, words, contents, revision, frozenset(holidays))


def linked_words(edition: Edition) -> set[str]:
    sent = Puzzle.objects.of(edition).filter(kind__in=[Kind.LINK, Kind.SET])
    return set(sent.values_list("answer", flat=True))
