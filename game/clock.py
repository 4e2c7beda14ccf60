"""When days begin and end: an edition's, a team's or a member's."""

import functools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo, available_timezones

from django.utils import timezone

ONE_DAY = timedelta(days=1)
# For games that are under way at midnight.
GRACE = timedelta(hours=1)
# Time zones lie up to 26 hours apart.
MOST_CURRENT_DAYS = 3
# A move to the east shortens days, but leaves each long enough to be played.
SHORTEST_DAY = timedelta(hours=12)


def now() -> datetime:
    return timezone.now()


@functools.cache
def zone_names() -> list[str]:
    return sorted(available_timezones() - {"Factory", "localtime"})


def zone_label(name: str) -> str:
    return name.replace("_", " ")


def zone_choices() -> list[tuple[str, str]]:
    return [(name, zone_label(name)) for name in zone_names()]


@dataclass(frozen=True)
class Clock:
    """A day ends at midnight in the zone, but for those around a change of zone, in `ends`."""

    zone: ZoneInfo
    ends: Mapping[date, datetime] = field(default_factory=dict)

    @classmethod
    def read(cls, zone: str, ends: Mapping[str, str]) -> "Clock":
        """From a zone's name and `stored_ends`."""
        days = {date.fromisoformat(day): datetime.fromisoformat(end) for day, end in ends.items()}
        return cls(ZoneInfo(zone), days)

    @property
    def label(self) -> str:
        return zone_label(self.zone.key)

    @property
    def stored_ends(self) -> dict[str, str]:
        return {day.isoformat(): end.isoformat() for day, end in self.ends.items()}

    def end_of(self, day: date) -> datetime:
        # In UTC, where a day with a clock change counts as 23 or 25 hours.
        midnight = datetime.combine(day + ONE_DAY, time.min, self.zone)
        return self.ends.get(day) or midnight.astimezone(UTC)

    def date_at(self, moment: datetime) -> date:
        day = moment.astimezone(self.zone).date()
        if self.ends:
            while moment < self.end_of(day - ONE_DAY):
                day -= ONE_DAY
            while moment >= self.end_of(day):
                day += ONE_DAY
        return day

    def today(self) -> date:
        return self.date_at(now())

    def has_begun(self, day: date) -> bool:
        return day <= self.today()

    def seconds_until_tomorrow(self, moment: datetime) -> int:
        return math.ceil((self.end_of(self.date_at(moment)) - moment).total_seconds())

    def closing_time(self, day: date) -> datetime:
        """When a daily stops counting."""
        return self.end_of(day) + GRACE

    def is_open(self, day: date, moment: datetime) -> bool:
        """Whether that day's daily has begun and has not yet closed."""
        today = self.date_at(moment)
        return day == today or (day < today and moment < self.closing_time(day))

    def last_closed_day(self) -> date:
        return self.date_at(now() - GRACE) - ONE_DAY

    def moved_to(self, zone: ZoneInfo, moment: datetime, *, keep_today: bool) -> "Clock":
        """The date never goes back, and none is skipped. A kept today ends no sooner."""
        day, new = self.date_at(moment), Clock(zone)
        ends = {past: self.end_of(past) for past in (day - ONE_DAY * ago for ago in (1, 2, 3))}
        ends[day] = max(new.end_of(day), self.end_of(day) if keep_today else moment)
        while new.end_of(day + ONE_DAY) < ends[day] + SHORTEST_DAY:
            ends[day + ONE_DAY] = ends[day] + SHORTEST_DAY
            day += ONE_DAY
        return Clock(zone, ends)


@dataclass(frozen=True)
class Clocks:
    """All the clocks that an edition is played by."""

    each: Sequence[Clock]

    def leading(self) -> Clock:
        return max(self.each, key=Clock.today)

    def newest_day(self) -> date:
        """Today for whoever is furthest ahead."""
        return max(clock.today() for clock in self.each)

    def oldest_day(self) -> date:
        """Today for whoever is furthest behind."""
        return min(clock.today() for clock in self.each)

    def has_begun(self, day: date) -> bool:
        """For anyone."""
        return day <= self.newest_day()

    def is_open(self, day: date, moment: datetime) -> bool:
        """For anyone."""
        return any(clock.is_open(day, moment) for clock in self.each)

    def closing_time(self, day: date) -> datetime:
        """For everyone."""
        return max(clock.closing_time(day) for clock in self.each)

    def last_closed_day(self) -> date:
        """For everyone."""
        return min(clock.last_closed_day() for clock in self.each)

    def joined_by(self, zone: ZoneInfo) -> Clock:
        """A further clock. Where its zone is behind them all, it waits on the oldest day."""
        plain = Clock(zone)
        if plain.today() >= self.oldest_day() and plain.last_closed_day() >= self.last_closed_day():
            return plain
        last = min(self.each, key=lambda clock: (clock.today(), clock.last_closed_day()))
        return last.moved_to(zone, now(), keep_today=False)
