"""Choosing targets for a range of days, and how long the unused ones will last."""

import itertools
import random
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, Max, OuterRef, QuerySet, TextChoices
from django.utils.text import get_text_list

from game import clock
from game.models import Puzzle, Word
from game.operations import schedule
from game.operations.bank import difficulty_of

# The admin's home warns when the unused targets last fewer days than this.
SHORT_SUPPLY_DAYS = 30


class Level(TextChoices):
    ANY = "any", "Any words"
    EASIER = "easier", "Easier words"
    HARDER = "harder", "Harder words"


class NoTargets(Exception):
    def __init__(self) -> None:
        super().__init__(f"There are no targets of {daily_lengths()} to choose from.")


class Filling(NamedTuple):
    filled: int
    kept: int
    off_level: int
    reused: int


class Supply(NamedTuple):
    targets: int
    unused: int
    days: int
    last_day: date

    @property
    def is_short(self) -> bool:
        return self.days < SHORT_SUPPLY_DAYS


def daily_lengths() -> str:
    """Such as "5 or 6 letters"."""
    return f"{get_text_list([str(length) for length in settings.DAILY_LENGTHS])} letters"


def days_between(first: date, last: date, *, weekdays_only: bool = False) -> list[date]:
    days = (first + timedelta(days=offset) for offset in range((last - first).days + 1))
    return [day for day in days if not (weekdays_only and day.weekday() >= 5)]


@transaction.atomic
def fill(days: Sequence[date], level: str, chance: random.Random, user: User) -> Filling:
    """Give each empty day a target: unused and of the level, else unused, else the stalest."""
    taken = schedule.between(min(days), max(days)) if days else {}
    empty = [day for day in days if day not in taken]
    targets = list(_daily_targets().annotate(last_day=Max("puzzles__date")).order_by("text"))
    if not targets:
        raise NoTargets
    chance.shuffle(targets)
    used = sorted((word for word in targets if word.last_day), key=lambda word: word.last_day)
    unused = {word.pk for word in targets if not word.last_day}
    of_level, others = _split_by_level(targets, level)
    chance.shuffle(of_level)
    best = [word for word in of_level if word.pk in unused]
    next_best = [word for word in others if word.pk in unused]
    words = itertools.cycle([*best, *next_best, *used])
    plans = {day: schedule.Plan(word) for day, word in zip(empty, words, strict=False)}
    schedule.set_days(plans, user, "Filled automatically.")
    return Filling(
        filled=len(empty),
        kept=len(days) - len(empty),
        off_level=min(max(len(empty) - len(best), 0), len(next_best)),
        reused=max(len(empty) - len(unused), 0),
    )


def supply() -> Supply:
    """How many days after today have a word that is either set already or never used."""
    today = clock.today()
    targets = _daily_targets()
    dailies = Puzzle.objects.dailies()
    unused = targets.filter(~Exists(dailies.filter(answer=OuterRef("pk")))).count()
    days = unused
    for scheduled in dailies.ahead(today).dates("date", "day"):
        if (scheduled - today).days > days + 1:
            break
        days += 1
    return Supply(targets.count(), unused, days, today + timedelta(days=days))


def _daily_targets() -> QuerySet[Word]:
    return Word.objects.targets().filter(length__in=settings.DAILY_LENGTHS).defer("definition")


def _split_by_level(targets: Sequence[Word], level: str) -> tuple[list[Word], list[Word]]:
    """The easiest or hardest third, and the rest with the nearest to it first."""
    if level == Level.ANY:
        return list(targets), []
    ranked = sorted(targets, key=difficulty_of, reverse=level == Level.HARDER)
    third = max(len(ranked) // 3, 1)
    return ranked[:third], ranked[third:]
