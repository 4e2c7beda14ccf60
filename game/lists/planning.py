"""Compares a list with an edition's words and schedule. Writes nothing."""

from datetime import date, timedelta

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from game import schedule
from game.lists import changes, days, spelling_lists
from game.lists.accents import with_known_accents, with_shipped_accents
from game.lists.plan import Change, Options, Plan, Snapshot
from game.lists.warnings import STAYS_BLOCKED, warnings_of
from game.models import DayOff, Edition, EditionState, Pool, Role, SeenWord, Word
from game.models.state import SHIPPED_ID
from game.play import sets
from game.rules.lists.cells import bare
from game.rules.lists.errors import BadRow, UnreadableList
from game.rules.lists.tables import Row
from game.rules.lists.word_rows import ListedWord, WordList
from game.rules.spelling import is_same_word, tiles_of
from game.schedule import Content
from game.words import homographs

# Beyond this, it is quicker to read all of the dictionary's tiles than to ask for each.
MOST_LOOKED_UP = 30_000


def make_plan(
    listing: WordList, options: Options, *, shows_calendar: bool = True, edition: Edition
) -> Plan:
    """Raises UnreadableList if the options make no sense for this list.

    Without `shows_calendar`, the plan of a list with no dates tells nothing of days or links.
    """
    if options.replace_targets and options.keep_roles:
        raise UnreadableList(_("Roles cannot be both kept and replaced. Choose one of the two."))
    spelling_lists.check_options(options)
    first_day = days.first_day(listing.entries, options, edition)
    # First, so that an edit made during the snapshot counts as later.
    revision = revision_of(edition)
    plan = Plan(edition, options, revision, take_snapshot(listing, options, edition))
    plan.skipped += listing.skipped
    plan.refused += listing.refused
    plan.notices += listing.notices
    if options.spelling:
        spelling_lists.plan_rows(plan, listing.entries, shows_calendar=shows_calendar)
    else:
        words = with_shipped_accents(listing.entries, edition.alphabet, plan.notices)
        _plan_rows(plan, words, first_day)
        if options.replace_targets:
            _demote_other_targets(plan, words)
    _check_set(plan)
    plan.warnings += listing.warnings
    plan.warnings += warnings_of(plan, in_order=bool(first_day), shows_calendar=shows_calendar)
    for remarks in (plan.refused, plan.skipped, plan.warnings, plan.notices):
        remarks.sort(key=lambda remark: remark.line)
    return plan


def revision_of(edition: Edition) -> object:
    """Changes with any word or day of the edition."""
    states = EditionState.objects.filter(pk__in=[edition.pk, SHIPPED_ID])
    return set(states.values_list("pk", "revision"))


def take_snapshot(listing: WordList, options: Options, edition: Edition) -> Snapshot:
    """Of the listed words, and of the days from the earliest that they name."""
    today, seen = edition.clocks.newest_day(), Word.objects.seen_by(edition)
    texts = {listed.word for listed in listing.entries}
    if len(texts) > MOST_LOOKED_UP:
        texts.intersection_update(seen.values_list("text", flat=True))
    words = seen.find(texts)
    if options.replace_targets:
        refused = (tiles_of(bare(remark.text), edition.alphabet) for remark in listing.refused)
        words |= seen.find(set(filter(str.isalpha, refused)))
        words |= {word.text: word for word in seen.of(edition).filter(chosen=True).read()}
    named = [listed.date for listed in listing.entries if listed.date]
    since = min([edition.clocks.oldest_day(), *named])
    puzzles = schedule.between(since, date.max, edition=edition)
    holidays = DayOff.objects.of(edition).filter(date__gte=today).values_list("date", flat=True)
    contents = {day: Content.of(puzzle) for day, puzzle in puzzles.items()}
    return Snapshot(today, words, contents, frozenset(holidays))


def _current(plan: Plan, text: str) -> SeenWord | None:
    """The word's row as the list has left it so far."""
    return plan.words.get(text) or plan.before.words.get(text)


def _plan_rows(plan: Plan, words: list[ListedWord], free_day: date | None) -> None:
    """From `free_day`, if there is one, each word takes the next day."""
    options, blocked = plan.options, Role.BLOCKED.value
    for listed in words:
        row = _current(plan, listed.word)
        stays_blocked = row is not None and row.role == blocked and not listed.role
        if free_day and not stays_blocked and listed.role != blocked:
            listed = listed._replace(date=days.next_day(plan, listed, free_day))
        try:
            listed = days.without_past_day(plan, listed) if listed.date else listed
            if stays_blocked and not (listed.date or options.as_set or options.role == blocked):
                plan.skipped.append(listed.remark(_(STAYS_BLOCKED))._replace(is_word=True))
            else:
                _plan_row(plan, listed, row)
        except BadRow as fault:
            plan.refused.append(listed.remark(str(fault)))
            continue
        if listed.date:
            days.check_count(plan)
            free_day = free_day and listed.date + timedelta(days=1)


def _plan_row(plan: Plan, listed: ListedWord, row: SeenWord | None) -> None:
    """Raises BadRow before it changes the plan."""
    day, old = listed.date, None
    kept = plan.before.days[day] if day and days.has_word(plan, day, listed) else None
    if row is None:
        new = changes.new_word(listed, plan.options)
    else:
        old = homographs.pick(row, listed.spelling, plan.edition.alphabet)
        listed = with_known_accents(listed, old)
        new = changes.changed_word(listed, old, plan.options, keeps_day=kept is not None)
    in_set = [changes.content_of(listed, new)] if plan.options.as_set else []
    content = None
    if day:
        content = changes.content_of(listed, new, kept, is_locked=day <= plan.before.today)
        content = changes.with_story(content, listed, kept)
        if content == plan.before.days.get(day):
            content = None
        else:
            plan.days[day] = content
    plan.set_words += in_set
    _add(plan, Change(listed, old, new, content, kept is not None), row)


def _add(plan: Plan, change: Change, row: SeenWord | None) -> None:
    if row is None or change.old is None:
        plan.words[change.new.text] = change.new
    elif change.is_edit:
        if (new_row := homographs.put(row, change.new, plan.edition.alphabet)) != row:
            plan.words[row.text] = new_row
        else:
            change = change._replace(new=change.old)
    plan.changes.append(change)


def _demote_other_targets(plan: Plan, words: list[ListedWord]) -> None:
    language = plan.edition.alphabet
    if not any(change.new.role == Role.TARGET for change in plan.changes):
        fault = _("The list has no word that can be an answer, so it cannot replace them.")
        raise UnreadableList(fault + _first_refusals(plan))
    # Demoting the shipped targets one by one would copy them into the edition.
    plan.narrows_pool = plan.edition.pool != Pool.OWN
    # A target whose row was refused for its date or its difficulty was still meant to stay.
    listed: dict[str, list[str]] = {}
    for written in [*(each.spelling for each in words), *(bare(r.text) for r in plan.refused)]:
        listed.setdefault(tiles_of(written, language), []).append(written)
    for text in sorted(plan.before.words):
        row = plan.words.get(text) or plan.before.words[text]
        for word in homographs.split(row):
            is_listed = any(is_same_word(word.spelling, s, language) for s in listed.get(text, ()))
            # A shipped target goes with the pool, unless it is chosen.
            if word.role == Role.TARGET and word.chosen != is_listed:
                new = word._replace(role=word.role if is_listed else Role.GUESS, chosen=is_listed)
                change = Change(ListedWord(Row(0, []), text, display=word.display), word, new)
                _add(plan, change, _current(plan, text))


def _check_set(plan: Plan) -> None:
    try:
        if plan.options.as_set is not None:
            sets.check(plan.options.as_set, len(plan.set_words))
    except ValidationError as error:
        raise UnreadableList(f"{error.message}{_first_refusals(plan)}") from None


def _first_refusals(plan: Plan) -> str:
    return "".join(f" {remark}" for remark in plan.refused[:3])
