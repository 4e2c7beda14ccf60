"""Compares a list with an edition's words and schedule. Writes nothing."""

from django.core.exceptions import ValidationError

from game.lists import days, deeds, rows
from game.lists.accents import with_shipped_accents
from game.lists.plan import Edit, Options, Plan
from game.lists.snapshot import take_snapshot
from game.lists.warning import STAYS_BLOCKED, warn
from game.models import Edition, Pool, Role, SeenWord
from game.play import sets
from game.rules.spelling import is_same_word, tiles_of
from game.rules.wordlist.cells import bare
from game.rules.wordlist.errors import BadCell, UnreadableList
from game.rules.wordlist.records import Entry, Remark, WordList
from game.words import homographs, roles

# The rows as the list has left them so far, by their tiles.
Rows = dict[str, SeenWord]


def make_plan(
    listing: WordList,
    options: Options,
    *,
    shows_calendar: bool = True,
    edition: Edition,
) -> Plan:
    """Raises UnreadableList if the options make no sense for this list.

    Without `shows_calendar`, the plan of a list with no dates tells nothing of days or links.
    """
    if options.replace_targets and options.keep_roles:
        raise UnreadableList("Roles cannot be both kept and replaced. Choose one of the two.")
    first = days.first_day(listing, options, edition)
    texts = {entry.word for entry in listing.entries}
    if options.replace_targets:
        tiles = (tiles_of(bare(row.text), edition.alphabet) for row in listing.refused)
        texts.update(filter(str.isalpha, tiles))
    since = min([edition.clock.today(), *(entry.date for entry in listing.entries if entry.date)])
    basis = take_snapshot(texts, since, with_own_targets=options.replace_targets, edition=edition)
    plan = Plan(basis, edition, set_title=options.as_set)
    plan.skipped += listing.skipped
    plan.refused += listing.refused
    plan.notices += listing.notices
    # Demoting the shipped targets one by one would copy them into the edition.
    plan.narrows_pool = options.replace_targets and edition.pool != Pool.OWN
    entries = with_shipped_accents(listing.entries, edition.alphabet, plan.notices)
    words = dict(basis.bank)
    free_days = days.free_days(plan, first, options) if first else None
    free_day = None
    for entry in entries:
        is_blocked = entry.word in words and words[entry.word].role == Role.BLOCKED
        if free_days and (entry.role or (Role.BLOCKED if is_blocked else "")) != Role.BLOCKED:
            free_day = free_day or next(free_days)
            entry = entry._replace(date=free_day)
        try:
            entry = days.without_past_day(plan, entry, options) if entry.date else entry
            is_answer = entry.date or options.as_set
            if is_blocked and not entry.role and not is_answer and options.role != Role.BLOCKED:
                plan.skipped.append(Remark(entry.line, entry.display, STAYS_BLOCKED))
                continue
            _plan_row(plan, entry, options, words)
        except BadCell as error:
            plan.refused.append(Remark(entry.line, entry.display, str(error)))
        else:
            free_day = None if entry.date else free_day
    if options.replace_targets:
        _demote_other_targets(plan, entries, words)
    _check_set(plan)
    warn(plan, entries, in_order=first is not None, shows_calendar=shows_calendar)
    for remarks in (plan.refused, plan.skipped, plan.warnings, plan.notices):
        remarks.sort(key=lambda remark: remark.line)
    return plan


def _plan_row(plan: Plan, entry: Entry, options: Options, words: Rows) -> None:
    row = words.get(entry.word)
    if row is None:
        word = rows.new_word(entry, options)
        _plan_puzzles(plan, entry, word)
        plan.words[entry.word] = words[entry.word] = word
        plan.new_entries.append(entry)
        return
    old = homographs.pick(row, entry.display, plan.edition.alphabet)
    word = rows.wanted_word(entry, old, options, is_on_its_day=days.is_on_its_day(plan, entry))
    told = _plan_puzzles(plan, entry, word)
    if word != old and _edit(plan, words, Edit(entry.word, old, word)):
        told += deeds.describe_word(old, word)
    already = "Already on that day." if entry.date else f"Already {roles.NAMES[word.role]}."
    section = plan.changed if told else plan.unchanged
    section.append(Remark(entry.line, entry.display, " ".join(told) or already))


def _plan_puzzles(plan: Plan, entry: Entry, word: SeenWord) -> list[str]:
    """Gives the word its day and its place in the set, and tells what becomes of the day."""
    told = []
    if plan.set_title and word.role == Role.BLOCKED:
        raise BadCell("A blocked word cannot be in a set.")
    if entry.date:
        held = plan.basis.schedule.get(entry.date)
        kept = held if days.is_on_its_day(plan, entry) else None
        day = rows.wanted_day(entry, kept, word, is_locked=entry.date <= plan.basis.today)
        if day != held:
            told = deeds.describe_day(entry.date, kept, day, replaces=held is not None)
            plan.days[entry.date] = day
            if held:
                plan.old_days[entry.date] = held
            if not kept:
                plan.new_days.append(entry.date)
    if plan.set_title:
        plan.set_words.append(rows.wanted_day(entry, None, word))
    return told


def _edit(plan: Plan, words: Rows, edit: Edit) -> bool:
    """Updates `words` too, so that a later row sees this one. False if the row stays as it is."""
    row = words[edit.text]
    new = homographs.put(row, edit.new, plan.edition.alphabet)
    if new == row:
        return False
    if edit.text not in plan.words:
        plan.old_words[edit.text] = row
    plan.words[edit.text] = words[edit.text] = new
    plan.edits.append(edit)
    return True


def _demote_other_targets(plan: Plan, entries: list[Entry], words: Rows) -> None:
    language = plan.edition.alphabet
    refused = {remark.line for remark in plan.refused}
    taken = (
        words.get(entry.word) for entry in entries if not entry.date or entry.line not in refused
    )
    if not any(word and word.role == Role.TARGET for word in taken):
        reasons = _first_refusals(plan)
        raise UnreadableList(
            f"The list has no word that can be a target, so it cannot replace them.{reasons}"
        )
    # A target whose row was refused for its date or its difficulty was still meant to stay.
    listed: dict[str, list[str]] = {}
    for spelling in [*(each.display for each in entries), *(bare(r.text) for r in plan.refused)]:
        listed.setdefault(tiles_of(spelling, language), []).append(spelling)
    for text, row in sorted(words.items()):
        if row.role != Role.TARGET:
            continue
        if not row.chosen:
            # A shipped target goes with the pool, unless it is chosen.
            if text in listed:
                _edit(plan, words, Edit(text, row, row._replace(chosen=True)))
            continue
        for word in homographs.split(row):
            spelling = word.display or text
            is_listed = any(is_same_word(spelling, s, language) for s in listed.get(text, ()))
            if word.role == Role.TARGET and not is_listed:
                _edit(plan, words, Edit(text, word, word._replace(role=Role.GUESS, chosen=False)))
                reason = "Not in the list, so it becomes a guess only."
                plan.changed.append(Remark(0, spelling, reason))


def _check_set(plan: Plan) -> None:
    try:
        if plan.set_title is not None:
            sets.check(plan.set_title, len(plan.set_words))
    except ValidationError as error:
        raise UnreadableList(f"{error.message}{_first_refusals(plan)}") from None


def _first_refusals(plan: Plan) -> str:
    return "".join(f" {remark}" for remark in plan.refused[:3])
