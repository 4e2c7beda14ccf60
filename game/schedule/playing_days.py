"""Which days have a daily. A streak follows these, so the past must never change.

A day with a word is a playing day. An empty one is too, unless it is a weekday off or a holiday,
or there was nothing to deal. Before a curator's edit could change that answer for past days,
`record_past` writes them down.
"""

from collections.abc import Collection, Iterator
from datetime import date
from itertools import count
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import Max, Q

from game.clock import MOST_CURRENT_DAYS, ONE_DAY
from game.models import DayOff, Edition, EditionState, Pool, Puzzle, SeenWord, Word
from game.models.words import WordQuerySet
from game.rules.spelling import PLAYABLE_LENGTHS
from game.worker import cache, queues


class _NotYet(Exception):
    """Raised so that the lack of a first daily is not remembered."""


class Calendar:
    """An edition's days, as they stand when this is made."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        dailies = Puzzle.objects.of(edition).dailies()
        self.with_word = {day for day in dailies.values_list("date", flat=True) if day}
        self.marked_off = set(DayOff.objects.of(edition).values_list("date", flat=True))
        state = EditionState.objects.filter(pk=edition.pk).first()
        self.recorded_before = (state and state.recorded_before) or date.min

    def is_off(self, day: date) -> bool:
        if day in self.with_word:
            return False
        is_weekday_off = day >= self.recorded_before and not self.edition.plays_on_weekday(day)
        return is_weekday_off or day in self.marked_off

    def next_after(self, day: date) -> date:
        following = (day + ONE_DAY * offset for offset in count(1))
        return next(each for each in following if not self.is_off(each))

    def without_daily(self, first: date, last: date) -> set[date]:
        """Of these days, which have begun, those that are off or had nothing to deal."""
        empty = [day for day in days_from(first, last) if day not in self.with_word]
        off = {day for day in empty if self.is_off(day)}
        if unrecorded := [day for day in empty if day not in off and day >= self.recorded_before]:
            dealable = _dealable_from(self.edition)
            off.update(day for day in unrecorded if day < dealable)
        return off

    def with_daily(self, first: date, last: date) -> list[date]:
        """The rest of those days, in order."""
        return sorted(set(days_from(first, last)) - self.without_daily(first, last))


def days_from(first: date, last: date) -> Iterator[date]:
    return (first + ONE_DAY * offset for offset in range((last - first).days + 1))


def daily_lengths(edition: Edition) -> Collection[int]:
    """The lengths that an empty day may get, beside a further edition's own words."""
    if edition.pool == Pool.OWN or not edition.alphabet.lengths:
        return PLAYABLE_LENGTHS
    if edition.language == "en":
        return list(settings.DAILY_LENGTHS)
    return edition.alphabet.lengths


def daily_target_rows(edition: Edition) -> WordQuerySet:
    """What empty days draw on."""
    wanted = Q(length__in=daily_lengths(edition))
    # WORDLE_DAILY_LENGTHS is the operator's choice for the site's own game, whatever it imports.
    if not edition.is_main:
        wanted |= Q(chosen=True)
    return Word.objects.seen_by(edition).targets().filter(wanted)


def daily_targets(edition: Edition) -> dict[str, SeenWord]:
    targets = daily_target_rows(edition)
    return {word.text: word for word in sorted(targets.read(), key=lambda word: word.text)}


def reserved_until(edition: Edition) -> dict[str, date]:
    """The last day that a curator gave each word. No earlier empty day gets it.

    Where only members play, nor does a missed day get the word of a daily that can still score.
    """
    kept = Q(automatic=False)
    if edition.admits_members_only:
        kept |= Q(date__gt=edition.clocks.last_closed_day())
    scheduled = Puzzle.objects.of(edition).dailies().filter(kept)
    return dict(scheduled.values_list("answer").annotate(Max("date")))


def _dealable_from(edition: Edition) -> date:
    reserved = reserved_until(edition)
    return min((reserved.get(text, date.min) for text in daily_targets(edition)), default=date.max)


@cache.per_edition(1)
def _first(edition: Edition) -> date:
    state = EditionState.objects.filter(pk=edition.pk)
    if stored := state.values_list("first_date", flat=True).first():
        return stored
    begun = Puzzle.objects.of(edition).begun(edition.clocks.newest_day()).order_by("date")
    if (earliest := begun.values_list("date", flat=True).first()) is None:
        raise _NotYet
    if earliest > (oldest := edition.clocks.oldest_day()):
        # The team that is furthest ahead asked first, and the others have their own days to play.
        earliest = Calendar(edition).next_after(oldest - ONE_DAY)
    EditionState.load(edition)
    queues.wait_for_curators(edition)
    state.filter(first_date=None).update(first_date=earliest)
    return state.get().first_date or earliest


def first(edition: Edition) -> date | None:
    """The date of the first daily. Once there is one, the first call stores it for good."""
    try:
        return _first(edition)
    except _NotYet:
        return None


@cache.per_edition(100)
def previous(edition: Edition, day: date) -> date | None:
    """The playing day before one that has begun."""
    start = first(edition)
    if start is None or day <= start:
        return None
    earlier = Puzzle.objects.of(edition).filter(date__lt=day)
    last_word: date | None = earlier.aggregate(last=Max("date"))["last"]
    if last_word == day - ONE_DAY:
        return last_word
    return max(Calendar(edition).with_daily(last_word or start, day - ONE_DAY), default=None)


class Outlook(NamedTuple):
    has_daily: bool
    following: date


@cache.per_edition(MOST_CURRENT_DAYS)
def outlook(edition: Edition, today: date) -> Outlook:
    calendar = Calendar(edition)
    return Outlook(not calendar.without_daily(today, today), calendar.next_after(today))


def past_without_daily(edition: Edition) -> set[date]:
    start = first(edition)
    return Calendar(edition).without_daily(start, edition.clocks.newest_day()) if start else set()


def record_past(edition: Edition) -> None:
    """Call this before changing an edition's rules, targets or schedule."""
    oldest, newest = edition.clocks.oldest_day(), edition.clocks.newest_day()
    if (EditionState.load(edition).recorded_before or date.min) >= newest:
        return
    off = [DayOff(edition=edition, date=day) for day in past_without_daily(edition) - {newest}]
    with transaction.atomic():
        DayOff.objects.bulk_create(off, ignore_conflicts=True)
        EditionState.objects.filter(pk=edition.pk).update(recorded_before=oldest)
