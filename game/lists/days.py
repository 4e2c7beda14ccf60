"""Which days a list may take: playing days in order, and none that has begun."""

from calendar import SATURDAY
from datetime import date, timedelta

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game import schedule
from game.i18n import day_name, format_number
from game.lists.plan import Options, Plan
from game.models import Edition, Role
from game.rules.lists.dates import YEARS
from game.rules.lists.errors import BadRow, UnreadableList
from game.rules.lists.word_rows import ListedWord
from game.rules.spelling import is_same_word

# Writing a day costs ten times what a word does, and every other writer waits meanwhile.
MOST_DAYS = 5000
TODAY_IS_LOCKED = gettext_noop(
    "Today is locked unless you choose “Start today instead”, which replaces its word."
)


def first_day(words: list[ListedWord], options: Options, edition: Edition) -> date | None:
    """The day to schedule from, if there is one. Raises UnreadableList if it cannot be."""
    today, first = edition.clocks.newest_day(), options.schedule_from
    dated = next((listed for listed in words if listed.date), None)
    is_too_early = options.start_today or (first and first <= today)
    if is_too_early and (ahead := schedule.team_ahead(edition)):
        raise UnreadableList(ahead)
    if options.start_today:
        if schedule.is_today_begun(edition):
            raise UnreadableList(
                _(
                    "Someone has guessed at today's word, so it stays. "
                    "Schedule from tomorrow or later."
                )
            )
        if first not in (None, today):
            raise UnreadableList(_("The list cannot start both today and on another day."))
        first = first if dated else today
    elif first == today and not schedule.is_today_begun(edition):
        raise UnreadableList(
            " ".join([_(TODAY_IS_LOCKED), _("Or schedule from tomorrow or later.")])
        )
    elif first and first <= today:
        raise UnreadableList(_("Today and past days are locked. Schedule from tomorrow or later."))
    if first is None:
        if options.weekdays_only:
            raise UnreadableList(_("“Weekdays only” needs a date to schedule from."))
    elif options.role == Role.BLOCKED:
        raise UnreadableList(_("Blocked words cannot be scheduled."))
    elif dated:
        raise UnreadableList(
            _(
                "The list has dates of its own, as on line %(line)s. "
                "Remove them, or do not give a date to schedule from."
            )
            % {"line": dated.line}
        )
    return first


def next_day(plan: Plan, listed: ListedWord, day: date) -> date:
    """The first day from `day` that the word may take. Days off keep any word that they have."""
    options = plan.options
    while day.year in YEARS:
        is_passed = is_off(plan, day) or (options.weekdays_only and day.weekday() >= SATURDAY)
        is_taken = day in plan.before.days and not has_word(plan, day, listed)
        # Starting today is deliberate, whatever today has.
        if day == plan.before.today or not (is_passed or (is_taken and options.empty_days_only)):
            return day
        day += timedelta(days=1)
    raise UnreadableList(_("The schedule would run past the end of the calendar."))


def is_off(plan: Plan, day: date) -> bool:
    return not plan.edition.plays_on_weekday(day) or day in plan.before.holidays


def has_word(plan: Plan, day: date | None, listed: ListedWord) -> bool:
    content = plan.before.days.get(day) if day else None
    language = plan.edition.alphabet
    return content is not None and is_same_word(content.spelling, listed.spelling, language)


def without_past_day(plan: Plan, listed: ListedWord) -> ListedWord:
    """A day that has begun keeps its word, so the row is refused or loses its day."""
    day, today, options = listed.date, plan.before.today, plan.options
    if day is None or day > today or (day == today and options.start_today):
        return listed
    if has_word(plan, day, listed):
        return listed
    if not options.skip_past:
        plan.has_past_days = True
        if day == today and not schedule.is_today_begun(plan.edition):
            raise BadRow(_(TODAY_IS_LOCKED))
        locked = _("That day is today or in the past, so its word cannot change.")
        raise BadRow(schedule.team_ahead(plan.edition) or locked)
    reason = _("%(day)s has begun or is past, so that day was passed over.") % {
        "day": day_name(day)
    }
    plan.notices.append(listed.remark(reason))
    listed = listed._replace(date=None, headline="", story_url="")
    return listed if options.as_set else listed._replace(clue="", note="")


def check_count(plan: Plan) -> None:
    if len(plan.days) > MOST_DAYS:
        fault = _("An import can set at most %(most)s days. Split the list.")
        raise UnreadableList(fault % {"most": format_number(MOST_DAYS)})
