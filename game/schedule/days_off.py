"""What becomes of the words on playing days that are made days off."""

from collections import deque
from collections.abc import Callable, Collection
from datetime import date

from django.contrib.auth.models import User
from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from game import history
from game.clock import ONE_DAY
from game.models import DayOff, Edition, Puzzle
from game.schedule import days, incidental, today
from game.schedule.days import Content
from game.sentences import Said, Text, counted


class Displaced(TextChoices):
    MOVE_ON = "move-on", _("Move them to the next playing days, and later words along in order")
    EMPTY_DAYS = "empty-days", _("Put them on the next empty playing days, and move no other word")
    UNSCHEDULE = "unschedule", _("Take them off the calendar, and keep them among my words")


def words_on(is_chosen: Callable[[date], bool], edition: Edition) -> dict[date, Content]:
    """The curators' words on such days, in order. Today's is one until it has had a guess."""
    return {
        day: Content.of(puzzle)
        for day, puzzle in _open_days(edition).items()
        if is_chosen(day) and not today.is_dealt(puzzle)
    }


def vacate(
    is_chosen: Callable[[date], bool], displaced: str, user: User, *, edition: Edition
) -> None:
    """Empty such days, which the edition has off by now. Call it in a transaction."""
    stored = _open_days(edition)
    leaving = words_on(is_chosen, edition)
    changes: dict[date, Content | None] = dict.fromkeys(filter(is_chosen, stored))
    if displaced == Displaced.UNSCHEDULE:
        incidental.keep([content.answer for content in leaving.values()], edition)
        message = Said("Cleared, because it became a day off.")
    else:
        moves = _moves(leaving, stored, edition, pushes=displaced == Displaced.MOVE_ON)
        changes |= {day: Content.of(stored[source]) for day, source in moves.items()}
        message = Said("Words moved on, because of days off.")
    days.replace(changes, edition)
    details: dict[date, Text] = {
        day: history.former(stored[day]) for day in changes if day in stored
    }
    for day, content in changes.items():
        if content:
            details[day] = history.replaced(content.describe(), stored.get(day))
    if leaving:
        history.record_days(user, details, message, details=details, edition=edition)


def describe_displaced(count: int, displaced: str) -> str:
    if displaced == Displaced.UNSCHEDULE:
        told = counted(
            "Took %(count)s word off the calendar.", "Took %(count)s words off the calendar.", count
        )
    elif displaced == Displaced.EMPTY_DAYS:
        told = counted(
            "Moved %(count)s word to the next empty playing day.",
            "Moved %(count)s words to the next empty playing days.",
            count,
        )
    else:
        told = counted(
            "Moved %(count)s word to the next playing day, and any later words along.",
            "Moved %(count)s words to the next playing days, and any later words along.",
            count,
        )
    return str(told)


def _open_days(edition: Edition) -> dict[date, Puzzle]:
    stored = days.between(today.first_open_day(edition), date.max, edition=edition)
    return dict(sorted(stored.items()))


def _moves(
    leaving: Collection[date], stored: Collection[date], edition: Edition, *, pushes: bool
) -> dict[date, date]:
    """For each day that gets a word, the day that it comes from.

    A word that was put on another day off on purpose stays there.
    """
    holidays = set(DayOff.objects.of(edition).values_list("date", flat=True))
    day, last = min(leaving, default=date.max), max(leaving, default=date.min)
    waiting: deque[date] = deque()
    moves = {}
    while waiting or day <= last:
        if day in leaving:
            waiting.append(day)
        elif waiting and edition.plays_on_weekday(day) and day not in holidays:
            if day in stored and pushes:
                waiting.append(day)
            if day not in stored or pushes:
                moves[day] = waiting.popleft()
        day += ONE_DAY
    return moves
