"""Setting, moving and clearing days. A day that has begun keeps its word."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from typing import Any, NamedTuple

from django.contrib.admin.models import DELETION
from django.contrib.auth.models import User
from django.db import connection, transaction

from game import history
from game.batches import batches
from game.models import Edition, EditionState, Kind, LockedDay, Puzzle
from game.rules.languages import Language
from game.rules.spelling import display_of, is_same_word, tiles_of
from game.schedule import playing_days
from game.worker import cache

_CONTENT = ["answer", "display", "automatic", "clue", "note"]


class Content(NamedTuple):
    """What a day, a link or a set's word holds."""

    answer: str
    display: str = ""
    clue: str = ""
    note: str = ""

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Content":
        return cls(puzzle.answer, puzzle.display, puzzle.clue, puzzle.note)

    @classmethod
    def spelled(
        cls, spelling: str, language: Language, clue: str = "", note: str = ""
    ) -> "Content":
        tiles = tiles_of(spelling, language)
        return cls(tiles, display_of(spelling, tiles), clue, note)

    @property
    def spelling(self) -> str:
        return self.display or self.answer

    def puzzle(self, kind: Kind, edition: Edition, **fields: Any) -> Puzzle:
        """A new, unsaved puzzle."""
        return Puzzle(kind=kind, edition=edition, **self._asdict(), **fields)

    def describe(self) -> str:
        return history.describe(self.spelling, self.clue, self.note)


def is_today_begun(edition: Edition) -> bool:
    """Whether today's word has had a guess. In a transaction, a first guess waits until it ends."""
    states = EditionState.objects.filter(pk=EditionState.load(edition).pk)
    state = (states.select_for_update() if connection.in_atomic_block else states).get()
    return (state.begun_day or date.min) >= edition.clock.today()


def between(first: date, last: date, *, edition: Edition) -> dict[date, Puzzle]:
    days = Puzzle.objects.of(edition).filter(date__range=(first, last))
    puzzles = days
    return {puzzle.date: puzzle for puzzle in puzzles if puzzle.date}


@transaction.atomic
def set_days(
    contents: Mapping[date, Content],
    user: User,
    message: str = "Set the word.",
    *,
    edition: Edition,
) -> list[date]:
    """Give each day its content, all or none, and return the days that changed.

    A begun day takes a new clue and note if the content has its own word; else LockedDay is raised.
    """
    if not contents:
        return []
    stored = between(min(contents), max(contents), edition=edition)
    language = edition.alphabet
    new_word, new_text = [], []
    for day, content in contents.items():
        puzzle = stored.get(day)
        if puzzle is None or puzzle.answer != content.answer:
            new_word.append(day)
        elif edition.clock.has_begun(day) and not is_same_word(
            puzzle.spelling, content.spelling, language
        ):
            raise LockedDay
        elif not edition.clock.has_begun(day) and puzzle.display != content.display:
            new_word.append(day)
        elif (puzzle.clue, puzzle.note) != (content.clue, content.note):
            new_text.append(day)
    details = {day: f"Now {contents[day].describe()}." for day in new_word + new_text}
    for day in details.keys() & stored.keys():
        details[day] += f" {history.former(stored[day])}"
    with _before_they_begin(new_word, edition):
        _write({day: contents[day] for day in new_word}, _CONTENT, edition)
        _write({day: contents[day] for day in new_text}, ["clue", "note"], edition)
        history.record_days(user, new_word, message, details=details, edition=edition)
        history.record_days(
            user, new_text, "Changed the clue or note.", details=details, edition=edition
        )
    return sorted(new_word + new_text)


@transaction.atomic
def start_today(content: Content, user: User, *, edition: Edition) -> Puzzle:
    """Give today this word, under a new id. LockedDay is raised once today has had a guess."""
    playing_days.record_past(edition)
    if is_today_begun(edition):
        raise LockedDay
    today = edition.clock.today()
    details = f"Now {content.describe()}."
    if former := between(today, today, edition=edition).get(today):
        details += f" {history.former(former)}"
        # The plain manager, since `objects` refuses to delete a day that has begun.
        Puzzle._base_manager.filter(pk=former.pk).delete()
    puzzle = content.puzzle(Kind.DAILY, edition, date=today)
    puzzle.save()
    message = "Replaced today's word."
    history.record_days(user, [today], message, details={today: details}, edition=edition)
    transaction.on_commit(cache.check_soon)
    return puzzle


def move_day(source: date, destination: date, user: User, *, edition: Edition) -> bool:
    """Move a word with its clue and note. Return whether it swapped with one already there."""
    days = Puzzle.objects.of(edition)
    with _before_they_begin([source, destination], edition):
        puzzles = days.select_for_update().filter(date__in=[source, destination])
        contents = {puzzle.date: Content.of(puzzle) for puzzle in puzzles}
        if source not in contents:
            raise Puzzle.DoesNotExist
        swapped = destination in contents
        if swapped:
            exchanged = {source: contents[destination], destination: contents[source]}
            _write(exchanged, _CONTENT, edition)
        else:
            days.filter(date=source).update(date=destination)
        there, back = ("Swapped with",) * 2 if swapped else ("Moved to", "Moved from")
        for day, message, other in [(source, there, destination), (destination, back, source)]:
            history.record_days(
                user, [day], f"{message} {history.day_name(other)}.", edition=edition
            )
    return swapped


def clear_days(first: date, last: date, user: User, *, edition: Edition) -> list[date]:
    """Empty the days from first to last, and return those that had a word."""
    with _before_they_begin([first], edition):
        stored = between(first, last, edition=edition)
        was = {day: history.former(puzzle) for day, puzzle in stored.items()}
        Puzzle.objects.of(edition).filter(date__range=(first, last)).delete()
        history.record_days(user, was, "Cleared the day.", DELETION, was, edition=edition)
    return sorted(was)


def clear_answers(texts: Collection[str], user: User, *, edition: Edition) -> list[date]:
    """Empty the future days of words that were just blocked, and return those days."""
    ahead = Puzzle.objects.of(edition).ahead(edition.clock.today())
    # The days are far fewer than the words of a whole bank.
    blocked = set(texts)
    puzzles = [each for each in ahead if each.answer in blocked] if blocked else []
    was = {puzzle.date: history.former(puzzle) for puzzle in puzzles if puzzle.date}
    for days in batches(was):
        ahead.filter(date__in=days).delete()
    message = "Cleared, because its word was blocked."
    history.record_days(user, was, message, DELETION, was, edition=edition)
    return sorted(was)


@contextmanager
def _before_they_begin(days: Collection[date], edition: Edition) -> Iterator[None]:
    """A transaction that is refused if one of the days has begun, or begins while it runs."""
    earliest = min(days, default=date.max)
    with transaction.atomic():
        if edition.clock.has_begun(earliest):
            raise LockedDay
        playing_days.record_past(edition)
        yield
        if edition.clock.has_begun(earliest):
            raise LockedDay


def _write(contents: Mapping[date, Content], fields: list[str], edition: Edition) -> None:
    # An upsert, so that of two curators who set one day at once, the later wins without an error.
    Puzzle.objects.bulk_create(
        (content.puzzle(Kind.DAILY, edition, date=day) for day, content in contents.items()),
        batch_size=1000,
        update_conflicts=True,
        unique_fields=["edition", "date"],
        update_fields=fields,
    )
