"""Each day's puzzle. A day that nobody scheduled is filled when it is first asked for."""

from collections import defaultdict
from datetime import date
from random import Random, SystemRandom
from typing import cast

from django.conf import settings

from game import clock
from game.models import Puzzle, Word
from game.operations import bank, puzzles
from game.operations.puzzles import LivePuzzle, NoSuchPuzzle, NoWords, PublicPuzzle
from game.operations.queueing import one_at_a_time
from game.rules.dealing import deal_daily

_random = SystemRandom()


class PublicDaily(PublicPuzzle):
    today: str
    firstDate: str
    secondsUntilNext: int
    timeZone: str


def fill(day: date, random: Random = _random) -> Puzzle:
    words = Word.objects.targets().filter(length__in=settings.DAILY_LENGTHS)
    targets = dict(words.order_by("text").values_list("text", "pk"))
    if not targets:
        raise NoWords
    uses = defaultdict(list)
    for answer, used in Puzzle.objects.dailies().values_list("answer__text", "date"):
        uses[answer].append(cast(date, used))
    text = deal_daily(targets, uses, day, clock.today(), random)
    # Workers race for a new day at midnight. The unique date lets one win, and the rest read it.
    return Puzzle.objects.get_or_create(date=day, defaults={"answer_id": targets[text]})[0]


@one_at_a_time
def _fill_once(day: date) -> Puzzle:
    """Of a crowd that finds the day empty, only the first has to read every target."""
    return Puzzle.objects.filter(date=day).first() or fill(day)


@bank.remembered(100)
def _public_id(day: date) -> int:
    puzzle = Puzzle.objects.filter(date=day).first()
    if puzzle is None and day < clock.today() and day < puzzles.first_date():
        raise NoSuchPuzzle
    return (puzzle or _fill_once(day)).public_id


def for_date(day: date) -> LivePuzzle:
    if day > clock.today():
        raise NoSuchPuzzle
    return puzzles.find(_public_id(day))


def describe(day: date | None = None) -> PublicDaily:
    """A day's puzzle, today's by default, with what the browser needs of the calendar."""
    # One reading of the clock, or midnight could pair yesterday's puzzle with a full countdown.
    now = clock.now()
    today = clock.date_at(now)
    return {
        **puzzles.describe(for_date(day or today)),
        "today": today.isoformat(),
        "firstDate": min(puzzles.first_date(), today).isoformat(),
        "secondsUntilNext": clock.seconds_until_tomorrow(now),
        "timeZone": settings.TIME_ZONE,
    }
