"""Each day's puzzle. A day that nobody scheduled is filled when it is first asked for."""

import contextlib
from collections import defaultdict
from datetime import date, datetime
from random import Random, SystemRandom
from typing import cast

from game import clock
from game.clock import Clock
from game.models import Edition, Kind, Puzzle
from game.play import first_guess, puzzles
from game.play.puzzles import LivePuzzle, NoSuchPuzzle, NoWords, PublicPuzzle
from game.rules.dealing import deal_daily
from game.schedule import Content, playing_days
from game.worker import cache, queues

_random = SystemRandom()


class NoDaily(Exception):
    """A day without a word, on which no streak is lost."""

    def __init__(self, following: date, previous: date | None, clock: Clock, at: datetime) -> None:
        self.following, self.previous = following, previous
        # For a page that has to follow the day without a puzzle.
        self.clock, self.at = clock, at


class IsDayOff(NoDaily, NoSuchPuzzle):
    pass


class NothingToDeal(NoDaily, NoWords):
    pass


class PublicDaily(PublicPuzzle):
    today: str
    firstDate: str
    secondsUntilNext: int
    timeZone: str
    nextDate: str
    begun: bool


def deal(day: date, edition: Edition, random: Random = _random) -> Content:
    """A word that an empty day could get."""
    reserved, words = playing_days.reserved_until(edition), playing_days.daily_targets(edition)
    targets = [text for text in words if reserved.get(text, day) <= day]
    if not targets:
        raise NoWords
    uses = defaultdict(list)
    for answer, used in Puzzle.objects.of(edition).dailies().values_list("answer", "date"):
        uses[answer].append(cast(date, used))
    today = edition.clocks.oldest_day()
    text = deal_daily(targets, uses, day, today, random, varied=edition.admits_members_only)
    return Content.spelled(random.choice(words[text].dealt_spellings), edition.alphabet)


def fill(day: date, random: Random = _random, *, edition: Edition) -> Puzzle:
    dealt = deal(day, edition, random)._asdict()
    dealt |= {"kind": Kind.DAILY, "max_tries": edition.former_tries_on(day), "automatic": True}
    # Workers race for a new day at midnight. The unique date lets one win, and the rest read it.
    return Puzzle.objects.get_or_create(edition=edition, date=day, defaults=dealt)[0]


@cache.per_edition(100)
def _public_id(edition: Edition, day: date) -> int:
    if puzzle := Puzzle.objects.of(edition).filter(date=day).first():
        return puzzle.public_id
    if day < edition.clocks.oldest_day() and day < puzzles.first_date(edition=edition):
        raise NoSuchPuzzle
    calendar = playing_days.Calendar(edition)
    is_off = calendar.is_off(day)
    if not is_off:
        queues.wait_for_curators(edition)
        with contextlib.suppress(NoWords):
            return fill(day, edition=edition).public_id
    absence = IsDayOff if is_off else NothingToDeal
    raise absence(
        calendar.next_after(day), playing_days.previous(edition, day), edition.clock, clock.now()
    )


def for_date(day: date, own_clock: Clock | None = None, *, edition: Edition) -> LivePuzzle:
    """It must have begun by the player's own clock, which is the edition's by default."""
    own_clock = own_clock or edition.clock
    if day > own_clock.today():
        raise NoSuchPuzzle
    try:
        return puzzles.find(_public_id(edition, day), own_clock, edition=edition)
    except NoDaily as absence:
        absence.clock = own_clock
        raise


def describe(
    day: date | None = None, own_clock: Clock | None = None, *, edition: Edition
) -> PublicDaily:
    """A day's puzzle, today's by default, with what the browser needs of the calendar."""
    # One reading of the clock, or midnight could pair yesterday's puzzle with a full countdown.
    now, own_clock = clock.now(), own_clock or edition.clock
    today = own_clock.date_at(now)
    seconds_left = own_clock.seconds_until_tomorrow(now)
    try:
        puzzle = for_date(day or today, own_clock, edition=edition)
    except NoDaily as absence:
        absence.at = now
        raise
    return {
        **puzzles.describe(puzzle),
        "today": today.isoformat(),
        "firstDate": min(puzzles.first_date(edition=edition), today).isoformat(),
        "secondsUntilNext": seconds_left,
        "timeZone": own_clock.zone.key,
        "nextDate": playing_days.outlook(edition, today).following.isoformat(),
        "begun": first_guess.is_known_begun(edition, day or today),
    }
