"""Setting, moving and clearing days. Past days keep their words, as does today once played."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from typing import Any, NamedTuple

from django.contrib.admin.models import DELETION
from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext_noop

from game import history
from game.batches import batches
from game.models import Edition, Kind, LockedDay, Puzzle
from game.rules.languages import Language
from game.rules.spelling import display_of, is_same_word, tiles_of
from game.schedule import incidental, playing_days, stories
from game.schedule.today import first_open_day, is_dealt, is_today_begun
from game.sentences import Said, Text
from game.worker import cache

# What a day can be given even after it has begun.
TEXTS = ["clue", "note", *stories.FIELDS]
_CONTENT = ["answer", "display", "automatic", *TEXTS]


class Content(NamedTuple):
    """What a day, a link or a set's word holds. Only a day has a story."""

    answer: str
    display: str = ""
    clue: str = ""
    note: str = ""
    headline: str = ""
    story_url: str = ""

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Content":
        return cls(*(getattr(puzzle, name) for name in cls._fields))

    @classmethod
    def spelled(
        cls, spelling: str, language: Language, clue: str = "", note: str = "", **story: str
    ) -> "Content":
        tiles = tiles_of(spelling, language)
        return cls(tiles, display_of(spelling, tiles), clue, note, **story)

    @property
    def spelling(self) -> str:
        return self.display or self.answer

    @property
    def story(self) -> tuple[str, str]:
        return self.headline, self.story_url

    @property
    def without_story(self) -> "Content":
        return self._replace(headline="", story_url="")

    def puzzle(self, kind: Kind, edition: Edition, **fields: Any) -> Puzzle:
        """A new, unsaved puzzle."""
        return Puzzle(kind=kind, edition=edition, **self._asdict(), **fields)

    def describe(self) -> Text:
        return history.describe(self.spelling, self.clue, self.note, *self.story)


def between(first: date, last: date, *, edition: Edition) -> dict[date, Puzzle]:
    puzzles = Puzzle.objects.of(edition).filter(date__range=(first, last))
    return {puzzle.date: puzzle for puzzle in puzzles if puzzle.date}


@transaction.atomic
def set_days(
    contents: Mapping[date, Content],
    user: User,
    message: str = gettext_noop("Set the word."),
    *,
    edition: Edition,
) -> list[date]:
    """Give each day its content, all or none, and return the days that changed.

    A begun day takes new TEXTS if the content has its own word; else LockedDay is raised.
    """
    if not contents:
        return []
    stored = between(min(contents), max(contents), edition=edition)
    language = edition.alphabet
    new_word, new_text, new_story = [], [], []
    for day, content in contents.items():
        puzzle = stored.get(day)
        if puzzle is None or puzzle.answer != content.answer:
            new_word.append(day)
        elif edition.clocks.has_begun(day) and not is_same_word(
            puzzle.spelling, content.spelling, language
        ):
            raise LockedDay
        elif not edition.clocks.has_begun(day) and puzzle.display != content.display:
            new_word.append(day)
        elif (puzzle.clue, puzzle.note) != (content.clue, content.note):
            new_text.append(day)
        elif Content.of(puzzle).story != content.story:
            new_story.append(day)
    changed = sorted(new_word + new_text + new_story)
    details = {day: history.replaced(contents[day].describe(), stored.get(day)) for day in changed}
    with _before_they_begin(new_word, edition):
        _write({day: contents[day] for day in new_word}, _CONTENT, edition)
        _write({day: contents[day] for day in new_text + new_story}, TEXTS, edition)
        history.record_days(user, new_word, message, details=details, edition=edition)
        history.record_days(
            user, new_text, Said("Changed the clue or note."), details=details, edition=edition
        )
        history.record_days(
            user, new_story, Said("Changed the story."), details=details, edition=edition
        )
    return changed


@transaction.atomic
def start_today(content: Content, user: User, *, edition: Edition) -> Puzzle:
    """Give today this word, under a new id. LockedDay is raised once today has had a guess."""
    playing_days.record_past(edition)
    if is_today_begun(edition):
        raise LockedDay
    today = edition.clock.today()
    former = between(today, today, edition=edition).get(today)
    details = history.replaced(content.describe(), former)
    [puzzle] = replace({today: content}, edition)
    message = Said("Replaced today's word.")
    history.record_days(user, [today], message, details={today: details}, edition=edition)
    return puzzle


def move_day(source: date, destination: date, user: User, *, edition: Edition) -> bool:
    """Move a word with its TEXTS. Return whether it swapped with one already there."""
    with _until_played(min(source, destination), edition):
        puzzles = Puzzle.objects.of(edition).filter(date__in=[source, destination])
        # Today's random word is nobody's choice, so it is not kept for another day.
        contents = {p.date: Content.of(p) for p in puzzles if p.date == source or not is_dealt(p)}
        if source not in contents:
            raise Puzzle.DoesNotExist
        swapped = destination in contents
        replace({source: contents.get(destination), destination: contents[source]}, edition)
        there = Said("Moved to %(day)s.", day=destination)
        back = Said("Moved from %(day)s.", day=source)
        for day, other, moved in [(source, destination, there), (destination, source, back)]:
            message = Said("Swapped with %(day)s.", day=other) if swapped else moved
            history.record_days(user, [day], message, edition=edition)
    return swapped


def clear_days(first: date, last: date, user: User, *, edition: Edition) -> list[date]:
    """Empty the days from first to last, and return those that had a word."""
    with _until_played(first, edition):
        stored = between(first, last, edition=edition)
        cleared = _clear(stored.values(), Said("Cleared the day."), user, edition)
        incidental.sweep(edition)
    return cleared


def clear_answers(texts: Collection[str], user: User, *, edition: Edition) -> list[date]:
    """Empty the unplayed days of words that were just blocked, and return those days."""
    if not texts:
        return []
    unplayed = Puzzle.objects.of(edition).filter(date__gte=first_open_day(edition))
    # The days are far fewer than the words of a whole bank.
    blocked = set(texts)
    puzzles = [each for each in unplayed if each.answer in blocked]
    return _clear(puzzles, Said("Cleared, because its word was blocked."), user, edition)


def _clear(puzzles: Iterable[Puzzle], message: Text, user: User, edition: Edition) -> list[date]:
    was = {puzzle.date: history.former(puzzle) for puzzle in puzzles if puzzle.date}
    replace(dict.fromkeys(was), edition)
    history.record_days(user, was, message, DELETION, was, edition=edition)
    return sorted(was)


def replace(contents: Mapping[date, Content | None], edition: Edition) -> list[Puzzle]:
    """Empty these days, and give those with a content a new puzzle, whose id no open page has.

    Call it in a transaction, having checked the days against `first_open_day`.
    """
    for days in batches(contents):
        # The plain manager, since `objects` refuses to delete today's.
        Puzzle._base_manager.filter(edition=edition, date__in=days).delete()
    transaction.on_commit(cache.check_soon)
    return Puzzle.objects.bulk_create(
        [each.puzzle(Kind.DAILY, edition, date=day) for day, each in contents.items() if each],
        batch_size=1000,
    )


@contextmanager
def _until_played(earliest: date, edition: Edition) -> Iterator[None]:
    """A transaction that is refused if this day has had a guess, or is over before it ends."""
    with transaction.atomic():
        if earliest < first_open_day(edition):
            raise LockedDay
        playing_days.record_past(edition)
        yield
        if earliest < edition.clocks.newest_day():
            raise LockedDay


@contextmanager
def _before_they_begin(days: Collection[date], edition: Edition) -> Iterator[None]:
    """A transaction that is refused if one of the days has begun, or begins while it runs."""
    earliest = min(days, default=date.max)
    with transaction.atomic():
        # A team may have played a day ahead, just before the edition opened to everyone.
        if edition.clocks.has_begun(earliest) or (days and earliest < first_open_day(edition)):
            raise LockedDay
        playing_days.record_past(edition)
        yield
        if edition.clocks.has_begun(earliest):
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
