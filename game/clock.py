"""The site's calendar: the day is the date in WORDLE_TIME_ZONE."""

import math
from datetime import date, datetime, time, timedelta

from django.utils import timezone

CLOSES_AT = time(1)


def now() -> datetime:
    return timezone.now()


def date_at(moment: datetime) -> date:
    return moment.astimezone(timezone.get_default_timezone()).date()


def today() -> date:
    return date_at(now())


def seconds_until_tomorrow(moment: datetime) -> int:
    tomorrow = date_at(moment) + timedelta(days=1)
    midnight = datetime.combine(tomorrow, time.min, timezone.get_default_timezone())
    # Subtracting timestamps, not local times, counts a day with a clock change as 23 or 25 hours.
    return math.ceil(midnight.timestamp() - moment.timestamp())


def closing_time(day: date) -> datetime:
    """When a daily stops counting: an hour's grace for games under way at midnight."""
    return datetime.combine(day + timedelta(days=1), CLOSES_AT, timezone.get_default_timezone())


def is_open(day: date, moment: datetime) -> bool:
    """Whether that day's daily has begun and has not yet closed."""
    return day <= date_at(moment) and moment.timestamp() < closing_time(day).timestamp()


def last_closed_day() -> date:
    moment = now()
    yesterday = date_at(moment) - timedelta(days=1)
    return yesterday - timedelta(days=1) if is_open(yesterday, moment) else yesterday
