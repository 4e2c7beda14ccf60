"""What a plan needs to know of an edition, in plain values. Planning makes its queries here."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from game import clock
from game.models import DayOff, Edition, Puzzle, Role, SiteState, Word
from game.schedule import playing_days
from game.words import dictionary
from game.words.homographs import WordState, state_of
from game.worker import cache


class DayState(NamedTuple):
    word: str
    clue: str = ""
    note: str = ""
    # Empty means the tiles.
    spelling: str = ""

    @property
    def display(self) -> str:
        return self.spelling or self.word


class Snapshot(NamedTuple):
    today: date
    bank: dict[str, WordState]
    schedule: dict[date, DayState]
    revision: int | None
    since: date = date.min
    holidays: frozenset[date] = frozenset()

    def is_current(self, edition: Edition | None = None) -> bool:
        # The revision stands in for the bank, which is slow to read. A new day does not change it.
        return self._replace(bank={}) == take_snapshot((), self.since, edition=edition)


def take_snapshot(
    texts: Collection[str] | None = None,
    since: date = date.min,
    *,
    with_targets: bool = False,
    edition: Edition | None = None,
) -> Snapshot:
    """Of these words, or else of all, and of the days from `since`."""
    edition = cache.or_main(edition)
    # First, so that an edit made during the reading counts as later.
    revisions = SiteState.everywhere.filter(pk=edition.pk).values_list("revision", flat=True)
    revision = revisions.first()
    found = (
        dictionary.entries(edition) if texts is None else dictionary.find(texts, edition).values()
    )
    words = {entry.text: _state(entry, edition) for entry in found}
    if with_targets:
        targets = dictionary.own_entries(edition, Word.everywhere.targets())
        words |= {entry.text: _state(entry, edition) for entry in targets}
    days = Puzzle.everywhere.of(edition).filter(date__gte=since)
    rows = days.values_list("date", "answer__text", "clue", "note", "spelling")
    schedule = {day: DayState(*held) for day, *held in rows if day}
    holidays = DayOff.everywhere.of(edition).filter(date__gte=clock.today())
    off = frozenset(holidays.values_list("date", flat=True))
    return Snapshot(clock.today(), words, schedule, revision, since, off)


def _state(entry: dictionary.Entry, edition: Edition) -> WordState:
    state = state_of(entry)
    if entry.role == Role.TARGET and edition.is_layered:
        return state._replace(chosen=dictionary.is_own_target(entry, edition))
    return state


def count_daily_targets(edition: Edition) -> int:
    """Of main, whose rows are its whole bank."""
    return Word.objects.targets().filter(length__in=playing_days.daily_lengths(edition)).count()


def linked_words(edition: Edition) -> set[str]:
    sent = Puzzle.everywhere.of(edition).filter(date=None, shared=False, expires=None)
    return set(sent.values_list("answer__text", flat=True))
