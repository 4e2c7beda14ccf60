"""Setting, moving and clearing days. A day that has begun keeps its word."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from typing import NamedTuple

from django.contrib.admin.models import DELETION
from django.contrib.auth.models import User
from django.db import transaction

from game import clock
from game.models import LockedDay, Puzzle, Word
from game.operations import history


class Plan(NamedTuple):
    """What a day holds. The word must be saved."""

    word: Word
    clue: str = ""
    note: str = ""


def is_locked(day: date) -> bool:
    return day <= clock.today()


def between(first: date, last: date) -> dict[date, Puzzle]:
    puzzles = Puzzle.objects.filter(date__range=(first, last)).select_related("answer")
    return {puzzle.date: puzzle for puzzle in puzzles if puzzle.date}


@transaction.atomic
def set_days(plans: Mapping[date, Plan], user: User, message: str = "Set the word.") -> list[date]:
    """Give each day its plan, all or none, and return the days that changed.

    A begun day takes a new clue and note if the plan has its own word; else LockedDay is raised.
    """
    if not plans:
        return []
    stored = between(min(plans), max(plans))
    new_word, new_text = [], []
    for day, plan in plans.items():
        puzzle = stored.get(day)
        if puzzle is None or puzzle.answer_id != plan.word.pk:
            new_word.append(day)
        elif (puzzle.clue, puzzle.note) != (plan.clue, plan.note):
            new_text.append(day)
    details = {day: f"Now {history.holding(*plans[day])}." for day in new_word + new_text}
    for day in details.keys() & stored.keys():
        details[day] += f" {history.former(stored[day])}"
    with _before_they_begin(new_word):
        _write({day: plans[day] for day in new_word}, ["answer", "clue", "note"])
        _write({day: plans[day] for day in new_text}, ["clue", "note"])
        history.record_days(user, new_word, message, details=details)
        history.record_days(user, new_text, "Changed the clue or note.", details=details)
    return sorted(new_word + new_text)


def move_day(source: date, destination: date, user: User) -> bool:
    """Move a word with its clue and note. Return whether it swapped with one already there."""
    with _before_they_begin([source, destination]):
        puzzles = Puzzle.objects.select_for_update().filter(date__in=[source, destination])
        plans = {puzzle.date: Plan(puzzle.answer, puzzle.clue, puzzle.note) for puzzle in puzzles}
        if source not in plans:
            raise Puzzle.DoesNotExist
        swapped = destination in plans
        if swapped:
            exchanged = {source: plans[destination], destination: plans[source]}
            _write(exchanged, ["answer", "clue", "note"])
        else:
            Puzzle.objects.filter(date=source).update(date=destination)
        there, back = ("Swapped with",) * 2 if swapped else ("Moved to", "Moved from")
        history.record_days(user, [source], f"{there} {history.day_name(destination)}.")
        history.record_days(user, [destination], f"{back} {history.day_name(source)}.")
    return swapped


def clear_days(first: date, last: date, user: User) -> list[date]:
    """Empty the days from first to last, and return those that had a word."""
    with _before_they_begin([first]):
        was = {day: history.former(puzzle) for day, puzzle in between(first, last).items()}
        Puzzle.objects.filter(date__range=(first, last)).delete()
        history.record_days(user, was, "Cleared the day.", DELETION, was)
    return sorted(was)


@contextmanager
def _before_they_begin(days: Collection[date]) -> Iterator[None]:
    """A transaction that is refused if one of the days has begun, or begins while it runs."""
    earliest = min(days, default=date.max)
    with transaction.atomic():
        if is_locked(earliest):
            raise LockedDay
        yield
        if is_locked(earliest):
            raise LockedDay


def _write(plans: Mapping[date, Plan], fields: list[str]) -> None:
    # An upsert, so that of two curators who set one day at once, the later wins without an error.
    Puzzle.objects.bulk_create(
        (
            Puzzle(date=day, answer=plan.word, clue=plan.clue, note=plan.note)
            for day, plan in plans.items()
        ),
        batch_size=1000,
        update_conflicts=True,
        unique_fields=["date"],
        update_fields=fields,
    )
