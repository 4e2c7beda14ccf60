"""Choosing targets for a range of days, and how long the unused ones will last."""

import itertools
import random
from calendar import SATURDAY
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Max, TextChoices
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from game.models import Edition, Puzzle
from game.rules.spelling import PLAYABLE_LENGTHS
from game.schedule import playing_days
from game.schedule.days import Content, set_days

# The admin's home warns when the unused targets last fewer days than this.
SHORT_SUPPLY_DAYS = 30


class Level(TextChoices):
    ANY = "any", gettext_lazy("Any words")
    EASIER = "easier", gettext_lazy("Easier words")
    HARDER = "harder", gettext_lazy("Harder words")


class NoTargets(Exception):
    def __init__(self, edition: Edition) -> None:
        super().__init__(
            _("There are no answers to choose from (%(lengths)s).")
            % {"lengths": daily_lengths(edition=edition)}
        )


class Filling(NamedTuple):
    filled: int
    kept: int
    off_level: int
    reused: int


class Supply(NamedTuple):
    has_targets: bool
    # Counted no further than it takes to know that they are not short.
    unused: int
    days: int
    last_day: date

    @property
    def is_short(self) -> bool:
        return self.days < SHORT_SUPPLY_DAYS


def daily_lengths(*, edition: Edition) -> str:
    """Such as "5 or 6 letters"."""
    lengths = playing_days.daily_lengths(edition)
    if lengths == PLAYABLE_LENGTHS:
        return _("any length")
    numbers = get_text_list([str(length) for length in lengths])
    # Translators: Such as "5 letters" or "4, 5 or 6 letters".
    return _("%(numbers)s letters") % {"numbers": numbers}


def days_between(first: date, last: date, *, weekdays_only: bool = False) -> list[date]:
    days = playing_days.days_from(first, last)
    return [day for day in days if not (weekdays_only and day.weekday() >= SATURDAY)]


@transaction.atomic
def fill(
    days: Sequence[date],
    level: str,
    chance: random.Random,
    user: User,
    *,
    edition: Edition,
) -> Filling:
    """Give each empty playing day a target: unused and of the level, else unused, else stalest."""
    calendar = playing_days.Calendar(edition)
    playing = [day for day in days if not calendar.is_off(day)]
    empty = [day for day in playing if day not in calendar.with_word]
    words = playing_days.daily_targets(edition)
    difficulties = {text: word.par for text, word in words.items()}
    if not difficulties:
        raise NoTargets(edition)
    targets = chance.sample(list(difficulties), len(difficulties))
    last_days = _last_days(edition)
    used = sorted((text for text in targets if text in last_days), key=last_days.__getitem__)
    of_level, others = _split_by_level(targets, difficulties, level)
    chance.shuffle(of_level)
    best = [text for text in of_level if text not in last_days]
    next_best = [text for text in others if text not in last_days]
    texts = dict(zip(empty, itertools.cycle([*best, *next_best, *used]), strict=False))
    spellings = {day: chance.choice(words[text].dealt_spellings) for day, text in texts.items()}
    contents = {day: Content.spelled(each, edition.alphabet) for day, each in spellings.items()}
    set_days(contents, user, gettext_noop("Filled automatically."), edition=edition)
    return Filling(
        filled=len(empty),
        kept=len(playing) - len(empty),
        off_level=min(max(len(empty) - len(best), 0), len(next_best)),
        reused=max(len(empty) - len(best) - len(next_best), 0),
    )


def supply(*, edition: Edition) -> Supply:
    """How many days after today are off, or have a word that is set already or never used."""
    today = edition.clocks.newest_day()
    targets = playing_days.daily_target_rows(edition).order_by()
    used = Puzzle.objects.of(edition).dailies().values("answer")
    unused = left = targets.exclude(text__in=used)[:SHORT_SUPPLY_DAYS].count()
    calendar = playing_days.Calendar(edition)
    last_day = today
    while (day := calendar.next_after(last_day)) in calendar.with_word or left:
        left -= day not in calendar.with_word
        last_day = day
    return Supply(bool(unused) or targets.exists(), unused, (last_day - today).days, last_day)


def _last_days(edition: Edition) -> dict[str, date]:
    dailies = Puzzle.objects.of(edition).dailies()
    return dict(dailies.values_list("answer").annotate(Max("date")))


def _split_by_level(
    targets: Sequence[str], difficulties: Mapping[str, float], level: str
) -> tuple[list[str], list[str]]:
    """The easiest or hardest third, and the rest with the nearest to it first."""
    if level == Level.ANY:
        return list(targets), []
    ranked = sorted(targets, key=difficulties.__getitem__, reverse=level == Level.HARDER)
    third = max(len(ranked) // 3, 1)
    return ranked[:third], ranked[third:]
