"""How many began, finished and won each daily, and how many had played before. Nobody is named."""

from collections import Counter, defaultdict
from datetime import date
from typing import NamedTuple

from django.db.models import Value
from django.db.models.functions import Coalesce

from game import clock
from game.models import Edition, Event, EventTally, LastPlayed, StartTally, Tally
from game.play.puzzles import LivePuzzle
from game.results import tallying
from game.schedule import playing_days
from game.worker import receipts
from game.worker.backlog import Backlog
from game.worker.receipts import Report


class Readers(NamedTuple):
    """One day's games. Those from `new` to `unknown` add up to `begun`."""

    date: date
    begun: int
    finished: int
    won: int
    new: int
    yesterday: int
    week: int
    earlier: int
    unknown: int
    opens: int
    shares: int
    story_clicks: int


def _store_starts(starts: dict[int, Report]) -> None:
    tallying.add(starts, StartTally, "last_played")


_starts = Backlog(_store_starts)


def count_start(puzzle: LivePuzzle, game_id: str | None, last_played: LastPlayed | None) -> None:
    """Count a first guess, if it is at an open daily, a link or a set's word."""
    now = clock.now()
    if puzzle.counts_at(now):
        key = receipts.key_for("start", puzzle.pk, game_id)
        _starts.add(key, Report(puzzle.pk, last_played or LastPlayed.UNSAID, now))


def by_day(edition: Edition, since: date = date.min) -> list[Readers]:
    """Each playing day up to today, the earliest first."""
    today = edition.clocks.newest_day()
    since = max(since, playing_days.first(edition) or date.max)
    dailies = {"puzzle__edition": edition, "puzzle__date__gte": since}

    starts: dict[date | None, Counter[int]] = defaultdict(Counter)
    begun = StartTally.objects.filter(**dailies)
    for day, last_played, games in begun.values_list("puzzle__date", "last_played", "count"):
        starts[day][last_played] = games

    finished: Counter[date | None] = Counter()
    won: Counter[date | None] = Counter()
    most_tries = Coalesce("puzzle__max_tries", Value(edition.tries))
    ended = Tally.objects.filter(**dailies)
    for day, tries, most, games in ended.values_list("puzzle__date", "tries", most_tries, "count"):
        finished[day] += games
        won[day] += games if tries <= most else 0

    tallies = EventTally.objects.filter(edition=edition, date__gte=since)
    events = Counter({(each.date, each.event): each.count for each in tallies})

    return [
        Readers(
            day,
            begun=starts[day].total(),
            finished=finished[day],
            won=won[day],
            new=starts[day][LastPlayed.NEVER],
            yesterday=starts[day][LastPlayed.YESTERDAY],
            week=starts[day][LastPlayed.WEEK],
            earlier=starts[day][LastPlayed.EARLIER],
            unknown=starts[day][LastPlayed.UNSAID],
            opens=events[day, Event.OPEN],
            shares=events[day, Event.SHARE],
            story_clicks=events[day, Event.STORY],
        )
        for day in playing_days.Calendar(edition).with_daily(since, today)
    ]
