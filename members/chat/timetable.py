"""When a day's results are posted: at the first posting hour after it has closed for every team."""

from datetime import UTC, date, datetime, time, timedelta

from game.clock import ONE_DAY
from game.models import Edition
from game.schedule import playing_days
from members.models import Announcement, Chat
from members.models.chat import DEFAULT_HOUR

MOST_DAYS_BEHIND = 7
LAST_SUGGESTED_HOUR = 17
# A late post goes until midnight, or for this long if that is later. Then it waits for the next.
LEAST_WINDOW = timedelta(hours=6)
# After one failure, after two in a row, and so on.
RETRY_MINUTES = [1, 5, 15, 30, 60]


def _hour_on(chat: Chat, day: date) -> datetime:
    """An hour that a clock change skips comes an hour later. A repeated one counts once."""
    return datetime.combine(day, time(chat.hour), chat.edition.clock.zone).astimezone(UTC)


def _local_date(chat: Chat, moment: datetime) -> date:
    return moment.astimezone(chat.edition.clock.zone).date()


def closing_time(edition: Edition, day: date) -> datetime:
    """By the edition's clock, when that day closes for the last team."""
    return edition.clocks.closing_time(day).astimezone(edition.clock.zone)


def suggested_hour(edition: Edition) -> int:
    """The morning, or the first hour after the last team's day if that is within working hours.

    It must hold all year, and zones change their clocks on different dates.
    """
    today, weeks = edition.clock.today(), (timedelta(weeks=ahead) for ahead in range(53))
    # Arithmetic within a zone goes by its wall clock.
    closes = max(closing_time(edition, today + ahead) - ahead for ahead in weeks)
    hour = closes.hour + bool(closes.minute)
    return hour if DEFAULT_HOUR < hour <= LAST_SUGGESTED_HOUR else DEFAULT_HOUR


def is_weekday_off(edition: Edition, day: date) -> bool:
    """Friday's results wait for Monday, whose link goes with them."""
    return not edition.plays_on_weekday(day) and playing_days.Calendar(edition).is_off(day)


def current_hour(chat: Chat, moment: datetime) -> datetime | None:
    """The last posting hour, unless it is too late for it. It may lie on a weekday off."""
    today = _local_date(chat, moment)
    if (hour := _hour_on(chat, today)) <= moment:
        return hour
    hour = _hour_on(chat, today - ONE_DAY)
    return hour if moment < hour + LEAST_WINDOW else None


def posts_at(chat: Chat, hour: datetime) -> bool:
    return not is_weekday_off(chat.edition, _local_date(chat, hour))


def may_retry(chat: Chat, moment: datetime) -> bool:
    wait = timedelta(minutes=RETRY_MINUTES[min(max(chat.failures, 1), len(RETRY_MINUTES)) - 1])
    return chat.failed is None or moment >= chat.failed + wait


def closed_days(edition: Edition, moment: datetime) -> list[date]:
    """The last few playing days that had closed for every team by then, the oldest first."""
    last = edition.clock.date_at(moment)
    while edition.clocks.closing_time(last) > moment:
        last -= ONE_DAY
    calendar = playing_days.Calendar(edition)
    first = min(calendar.with_word, default=edition.clock.today())
    return calendar.with_daily(first, last)[-MOST_DAYS_BEHIND:]


def waiting_days(chat: Chat, closed: list[date]) -> list[date]:
    """Those of the closed days that no run has claimed."""
    known = Announcement.objects.filter(edition=chat.edition, date__in=closed)
    claimed = dict(known.values_list("date", "claimed"))
    start = chat.first_day or min(claimed, default=max(closed, default=date.max))
    return [day for day in closed if day >= start and not claimed.get(day)]


def next_post(chat: Chat, moment: datetime) -> tuple[datetime, date] | None:
    """Its hour, which has passed if it is late, and its latest day. None if a week has none."""
    current, today = current_hour(chat, moment), _local_date(chat, moment)
    daily = (_hour_on(chat, today + ONE_DAY * ahead) for ahead in range(8))
    for hour in [*filter(None, [current]), *(each for each in daily if each > moment)]:
        if posts_at(chat, hour) and (days := waiting_days(chat, closed_days(chat.edition, hour))):
            return hour, days[-1]
    return None
