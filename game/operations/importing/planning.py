"""Compares a list with the bank and the schedule. Writes nothing."""

from collections.abc import Iterator
from datetime import date

from game import clock
from game.models import Role
from game.operations import roles
from game.operations.history import day_name
from game.operations.importing import rows
from game.operations.importing.plan import Options, Plan
from game.operations.importing.snapshot import WordState, take_snapshot
from game.operations.importing.warning import STAYS_BLOCKED, warn
from game.rules.wordlist.cells import bare, fold
from game.rules.wordlist.dates import YEARS
from game.rules.wordlist.errors import BadCell, UnreadableList
from game.rules.wordlist.records import Entry, Remark, WordList

SATURDAY = 5


def make_plan(listing: WordList, options: Options, *, shows_calendar: bool = True) -> Plan:
    """Raises UnreadableList if the options make no sense for this list.

    Without `shows_calendar`, the plan of a list with no dates tells nothing of days or links.
    """
    _check_options(listing, options, clock.today())
    texts = sorted({entry.word for entry in listing.entries})
    since = min([clock.today(), *(entry.date for entry in listing.entries if entry.date)])
    plan = Plan(take_snapshot(texts, since, with_targets=options.replace_targets))
    plan.skipped += listing.skipped
    plan.refused += listing.refused
    plan.notices += listing.notices
    bank = dict(plan.basis.bank)
    free_days = _days_from(options.schedule_from, options.weekdays_only)
    free_day = None
    for entry in listing.entries:
        stored = bank.get(entry.word)
        is_blocked = stored is not None and stored.role == Role.BLOCKED
        role = entry.role or (Role.BLOCKED if is_blocked else options.role)
        if role != Role.BLOCKED and options.schedule_from:
            free_day = free_day or next(free_days)
            entry = entry._replace(date=free_day)
        try:
            entry = _without_past_day(plan, entry, options) if entry.date else entry
            if is_blocked and not entry.role and not entry.date and options.role != Role.BLOCKED:
                plan.skipped.append(Remark(entry.line, entry.word, STAYS_BLOCKED))
                continue
            _plan_row(plan, entry, options, bank)
        except BadCell as error:
            plan.refused.append(Remark(entry.line, entry.word, str(error)))
        else:
            free_day = None if entry.date else free_day
    if options.replace_targets:
        _demote_other_targets(plan, listing, bank)
    warn(plan, listing, options, shows_calendar=shows_calendar)
    for remarks in (plan.refused, plan.skipped, plan.warnings, plan.notices):
        remarks.sort(key=lambda remark: remark.line)
    return plan


def _check_options(listing: WordList, options: Options, today: date) -> None:
    if options.replace_targets and options.keep_roles:
        raise UnreadableList("Roles cannot be both kept and replaced. Choose one of the two.")
    if options.schedule_from is None:
        if options.weekdays_only:
            raise UnreadableList("“Weekdays only” needs a date to schedule from.")
    elif options.schedule_from <= today:
        raise UnreadableList("Today and past days are locked. Schedule from tomorrow or later.")
    elif options.role == Role.BLOCKED:
        raise UnreadableList("Blocked words cannot be scheduled.")
    elif dated := next((entry for entry in listing.entries if entry.date), None):
        raise UnreadableList(
            f"The list has dates of its own, as on line {dated.line}. "
            "Remove them, or do not give a date to schedule from."
        )


def _days_from(first: date | None, weekdays_only: bool) -> Iterator[date]:
    for ordinal in range((first or date.max).toordinal(), date(YEARS.stop, 1, 1).toordinal()):
        day = date.fromordinal(ordinal)
        if not weekdays_only or day.weekday() < SATURDAY:
            yield day
    raise UnreadableList("The schedule would run past the end of the calendar.")


def _without_past_day(plan: Plan, entry: Entry, options: Options) -> Entry:
    """A day that has begun keeps its word, so the row is refused or loses its day."""
    if not entry.date or entry.date > plan.basis.today:
        return entry
    if (held := plan.basis.schedule.get(entry.date)) and held.word == entry.word:
        return entry
    if not options.skip_past:
        plan.has_past_days = True
        raise BadCell("That day is today or in the past, so its word cannot change.")
    reason = f"{day_name(entry.date)} has begun or is past, so that day was passed over."
    plan.notices.append(Remark(entry.line, entry.word, reason))
    return entry._replace(date=None, clue="", note="")


def _plan_row(plan: Plan, entry: Entry, options: Options, bank: dict[str, WordState]) -> None:
    """Updates `bank` too, so that a later row sees what this one did."""
    old_word = bank.get(entry.word)
    old_day = plan.basis.schedule.get(entry.date) if entry.date else None
    is_on_its_day = old_day is not None and old_day.word == entry.word
    word = rows.wanted_word(entry, old_word, options, is_on_its_day=is_on_its_day)
    deeds = []
    if entry.date:
        day = rows.wanted_day(entry, old_day, word.role)
        if day != old_day:
            deeds += rows.describe_day(entry.date, old_day, day)
            plan.days[entry.date] = day
            if old_day:
                plan.old_days[entry.date] = old_day
    if word != old_word:
        deeds += rows.describe_word(old_word, word)
        _set_word(plan, bank, entry.word, word)
    section = plan.added if old_word is None else plan.changed if deeds else plan.unchanged
    reason = " ".join(deeds) or (
        "Already on that day." if entry.date else f"Already {roles.NAMES[word.role]}."
    )
    section.append(Remark(entry.line, entry.word, reason))


def _set_word(plan: Plan, bank: dict[str, WordState], text: str, state: WordState) -> None:
    if text in bank and text not in plan.words:
        plan.old_words[text] = bank[text]
    plan.words[text] = bank[text] = state


def _demote_other_targets(plan: Plan, listing: WordList, bank: dict[str, WordState]) -> None:
    targets = {text for text, state in bank.items() if state.role == Role.TARGET}
    if not targets & {remark.text for remark in plan.added + plan.changed + plan.unchanged}:
        reasons = "".join(f" {remark}" for remark in plan.refused[:3])
        raise UnreadableList(
            f"The list has no word that can be a target, so it cannot replace them.{reasons}"
        )
    # A target whose row was refused for its date or its difficulty was still meant to stay.
    listed = {entry.word for entry in listing.entries}
    listed.update(fold(bare(remark.text)) for remark in listing.refused)
    for text in sorted(targets - listed):
        _set_word(plan, bank, text, bank[text]._replace(role=Role.GUESS))
        plan.changed.append(Remark(0, text, "Not in the list, so it becomes a guess only."))
