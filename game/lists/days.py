"""Which days a list may take: playing days in order, and none that has begun."""

from collections.abc import Iterator
from datetime import date

from game import schedule
from game.history import day_name
from game.lists.plan import Options, Plan
from game.models import Edition, Role
from game.rules.spelling import is_same_word
from game.rules.wordlist.dates import YEARS
from game.rules.wordlist.errors import BadCell, UnreadableList
from game.rules.wordlist.records import Entry, Remark, WordList

SATURDAY = 5
TODAY_IS_LOCKED = (
    "Today is locked unless you choose “Start today” (--start-today), which replaces its word."
)


def first_day(listing: WordList, options: Options, edition: Edition) -> date | None:
    """The day to schedule from, if there is one. Raises UnreadableList if it cannot be."""
    today, first = edition.clock.today(), options.schedule_from
    dated = next((entry for entry in listing.entries if entry.date), None)
    if options.start_today:
        if schedule.is_today_begun(edition):
            raise UnreadableList(
                "Someone has guessed at today's word, so it stays. Schedule from tomorrow or later."
            )
        if first not in (None, today):
            raise UnreadableList("The list cannot start both today and on another day.")
        first = first if dated else today
    elif first == today and not schedule.is_today_begun(edition):
        raise UnreadableList(f"{TODAY_IS_LOCKED} Or schedule from tomorrow or later.")
    elif first and first <= today:
        raise UnreadableList("Today and past days are locked. Schedule from tomorrow or later.")
    if first is None:
        if options.weekdays_only:
            raise UnreadableList("“Weekdays only” needs a date to schedule from.")
    elif options.role == Role.BLOCKED:
        raise UnreadableList("Blocked words cannot be scheduled.")
    elif dated:
        raise UnreadableList(
            f"The list has dates of its own, as on line {dated.line}. "
            "Remove them, or do not give a date to schedule from."
        )
    return first


def free_days(plan: Plan, first: date, options: Options) -> Iterator[date]:
    """Days off are passed over, and keep any word that they have. Starting today is deliberate."""
    for ordinal in range(first.toordinal(), date(YEARS.stop, 1, 1).toordinal()):
        day = date.fromordinal(ordinal)
        is_passed = is_off(plan, day) or (options.weekdays_only and day.weekday() >= SATURDAY)
        if not is_passed or day == plan.basis.today:
            yield day
    raise UnreadableList("The schedule would run past the end of the calendar.")


def is_off(plan: Plan, day: date) -> bool:
    return not plan.edition.plays_on_weekday(day) or day in plan.basis.holidays


def is_on_its_day(plan: Plan, entry: Entry) -> bool:
    held = plan.basis.schedule.get(entry.date) if entry.date else None
    return held is not None and is_same_word(held.spelling, entry.display, plan.edition.alphabet)


def without_past_day(plan: Plan, entry: Entry, options: Options) -> Entry:
    """A day that has begun keeps its word, so the row is refused or loses its day."""
    today = plan.basis.today
    if not entry.date or entry.date > today or (entry.date == today and options.start_today):
        return entry
    if is_on_its_day(plan, entry):
        return entry
    if not options.skip_past:
        plan.has_past_days = True
        if entry.date == today and not schedule.is_today_begun(plan.edition):
            raise BadCell(TODAY_IS_LOCKED)
        raise BadCell("That day is today or in the past, so its word cannot change.")
    reason = f"{day_name(entry.date)} has begun or is past, so that day was passed over."
    plan.notices.append(Remark(entry.line, entry.display, reason))
    return (
        entry._replace(date=None) if options.as_set else entry._replace(date=None, clue="", note="")
    )
