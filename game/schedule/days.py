"""Setting, moving and clearing days. A day that has begun keeps its word."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from typing import Any, NamedTuple

from django.contrib.admin.models import DELETION
from django.contrib.auth.models import User
from django.db import transaction

from game import clock, history
from game.models import Edition, LockedDay, Puzzle, Word
from game.play import first_guess
from game.rules.spelling import is_same_word
from game.schedule import playing_days
from game.worker import cache

_HELD = ["answer", "spelling", "automatic", "clue", "note"]


class Plan(NamedTuple):
    """What a day holds. The word must be saved."""

    word: Word
    clue: str = ""
    note: str = ""
    # Empty means the word's own.
    spelling: str = ""

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Plan":
        return cls(puzzle.answer, puzzle.clue, puzzle.note, puzzle.display)

    @property
    def display(self) -> str:
        return self.spelling or self.word.spelling

    def puzzle(self, **fields: Any) -> Puzzle:
        """A new, unsaved puzzle in the word's edition."""
        return Puzzle(
            edition_id=self.word.edition_id,
            answer=self.word,
            spelling=self.word.unless_tiles(self.display),
            clue=self.clue,
            note=self.note,
            **fields,
        )

    def describe(self) -> str:
        return history.holding(*self)


def is_locked(day: date) -> bool:
    return day <= clock.today()


def between(first: date, last: date, *, edition: Edition | None = None) -> dict[date, Puzzle]:
    days = Puzzle.everywhere.of(edition).filter(date__range=(first, last))
    puzzles = days.select_related("answer")
    return {puzzle.date: puzzle for puzzle in puzzles if puzzle.date}


@transaction.atomic
def set_days(
    plans: Mapping[date, Plan],
    user: User,
    message: str = "Set the word.",
    *,
    edition: Edition | None = None,
) -> list[date]:
    """Give each day its plan, all or none, and return the days that changed.

    A begun day takes a new clue and note if the plan has its own word; else LockedDay is raised.
    """
    if not plans:
        return []
    stored = between(min(plans), max(plans), edition=edition)
    language = cache.or_main(edition).alphabet
    new_word, new_text = [], []
    for day, plan in plans.items():
        puzzle = stored.get(day)
        if puzzle is None or puzzle.answer_id != plan.word.pk:
            new_word.append(day)
        elif is_locked(day) and not is_same_word(puzzle.display, plan.display, language):
            raise LockedDay
        elif not is_locked(day) and puzzle.display != plan.display:
            new_word.append(day)
        elif (puzzle.clue, puzzle.note) != (plan.clue, plan.note):
            new_text.append(day)
    details = {day: f"Now {plans[day].describe()}." for day in new_word + new_text}
    for day in details.keys() & stored.keys():
        details[day] += f" {history.former(stored[day])}"
    with _before_they_begin(new_word, edition):
        _write({day: plans[day] for day in new_word}, _HELD)
        _write({day: plans[day] for day in new_text}, ["clue", "note"])
        history.record_days(user, new_word, message, details=details, edition=edition)
        history.record_days(
            user, new_text, "Changed the clue or note.", details=details, edition=edition
        )
    return sorted(new_word + new_text)


@transaction.atomic
def start_today(plan: Plan, user: User, *, edition: Edition | None = None) -> Puzzle:
    """Give today this word, under a new id. LockedDay is raised once today has had a guess."""
    playing_days.settle(edition)
    if first_guess.is_today_begun(edition):
        raise LockedDay
    today = clock.today()
    details = f"Now {plan.describe()}."
    if former := between(today, today, edition=edition).get(today):
        details += f" {history.former(former)}"
        # The plain manager, which alone lets go of a day that has begun.
        Puzzle._base_manager.filter(pk=former.pk).delete()
    puzzle = plan.puzzle(date=today)
    puzzle.save()
    deed = "Replaced today's word."
    history.record_days(user, [today], deed, details={today: details}, edition=edition)
    transaction.on_commit(cache.check_soon)
    return puzzle


def move_day(
    source: date, destination: date, user: User, *, edition: Edition | None = None
) -> bool:
    """Move a word with its clue and note. Return whether it swapped with one already there."""
    days = Puzzle.everywhere.of(edition)
    with _before_they_begin([source, destination], edition):
        puzzles = days.select_for_update().filter(date__in=[source, destination])
        plans = {puzzle.date: Plan.of(puzzle) for puzzle in puzzles}
        if source not in plans:
            raise Puzzle.DoesNotExist
        swapped = destination in plans
        if swapped:
            exchanged = {source: plans[destination], destination: plans[source]}
            _write(exchanged, _HELD)
        else:
            days.filter(date=source).update(date=destination)
        there, back = ("Swapped with",) * 2 if swapped else ("Moved to", "Moved from")
        for day, deed, other in [(source, there, destination), (destination, back, source)]:
            history.record_days(user, [day], f"{deed} {history.day_name(other)}.", edition=edition)
    return swapped


def clear_days(
    first: date, last: date, user: User, *, edition: Edition | None = None
) -> list[date]:
    """Empty the days from first to last, and return those that had a word."""
    with _before_they_begin([first], edition):
        stored = between(first, last, edition=edition)
        was = {day: history.former(puzzle) for day, puzzle in stored.items()}
        Puzzle.everywhere.of(edition).filter(date__range=(first, last)).delete()
        history.record_days(user, was, "Cleared the day.", DELETION, was, edition=edition)
    return sorted(was)


@contextmanager
def _before_they_begin(days: Collection[date], edition: Edition | None) -> Iterator[None]:
    """A transaction that is refused if one of the days has begun, or begins while it runs."""
    earliest = min(days, default=date.max)
    with transaction.atomic():
        if is_locked(earliest):
            raise LockedDay
        playing_days.settle(edition)
        yield
        if is_locked(earliest):
            raise LockedDay


def _write(plans: Mapping[date, Plan], fields: list[str]) -> None:
    # An upsert, so that of two curators who set one day at once, the later wins without an error.
    Puzzle.everywhere.bulk_create(
        (plan.puzzle(date=day) for day, plan in plans.items()),
        batch_size=1000,
        update_conflicts=True,
        unique_fields=["edition", "date"],
        update_fields=fields,
    )
