"""What a curator should know before confirming a plan. None of it stops the import."""

from collections.abc import Iterator

from django.template.defaultfilters import pluralize

from game.history import day_name
from game.lists import days, snapshot
from game.lists.plan import Plan
from game.models import Role
from game.rules.spelling import has_marks, is_same_word
from game.rules.wordlist.records import Entry, Remark
from game.rules.wordlist.repeats import REPEATS
from game.words import cautions

STAYS_BLOCKED = "Blocked, and stays so. To unblock it, use the list of words or a “role” column."


def warn(plan: Plan, entries: list[Entry], *, in_order: bool, shows_calendar: bool) -> None:
    """`in_order` is whether the words take a day each, from a first day."""
    plan.warnings += [Remark(0, "", sentence) for sentence in _losses(plan)]
    if in_order:
        plan.warnings += _gaps(plan, entries)
    elif not plan.set_words and any((e.clue or e.note) and not e.date for e in entries):
        reason = "Clues and notes belong to days, so those on rows with no date are not used."
        plan.warnings.append(Remark(0, "", reason))
    if plan.set_words and plan.new_days:
        reason = "Anyone who has the set's link can play these words before their days."
        plan.warnings.append(Remark(0, "", reason))
    of_words = [*_blocks(plan, shows_calendar=shows_calendar), *_spellings(plan)]
    for day in plan.new_days:
        if days.is_off(plan, day) and day not in plan.old_days:
            reason = f"{day_name(day)} is a day off, and becomes a playing day."
            of_words.append((plan.days[day].answer, reason))
    of_words += _cautions(plan)
    named = {text for text, _ in of_words}
    rows = {entry.word: entry for entry in reversed(entries) if entry.word in named}
    for text, reason in dict.fromkeys(of_words):
        entry = rows.get(text, Entry(0, text))
        plan.warnings.append(Remark(entry.line, entry.display, reason))


def _blocks(plan: Plan, *, shows_calendar: bool) -> Iterator[tuple[str, str]]:
    for text, old in plan.old_words.items():
        if old.role == Role.BLOCKED != plan.words[text].role:
            yield text, "This unblocks it."
    blocked = plan.blocked
    if blocked and not shows_calendar:  # The same whatever the calendar holds.
        yield "", "A blocked word is taken off any future days."
    elif blocked:
        for day, held in sorted({**plan.basis.schedule, **plan.days}.items()):
            if day > plan.basis.today and held.answer in blocked:
                yield held.answer, f"Blocking it takes it off {day_name(day)}."
        for text in sorted(blocked & snapshot.linked_words(plan.edition)):
            yield text, "It is the answer of a link, which keeps working until you delete it."


def _spellings(plan: Plan) -> Iterator[tuple[str, str]]:
    """Where a row may have meant another word with its tiles, or touches one."""
    for text, _, new in plan.edits:
        if (row := plan.old_words.get(text)) is None or row.display == new.display:
            continue
        known = row.display or text
        if is_same_word(known, new.display or text, plan.edition.alphabet):
            continue
        if new.role == Role.BLOCKED:
            yield text, f"This blocks “{known}” too, which has the same tiles."
        elif not new.display and text not in (row.homographs or ()):
            lack = "marks" if has_marks(known) else "accents"
            yield text, f"Without its {lack} it is another word than “{known}”, and is kept apart."


def _gaps(plan: Plan, entries: list[Entry]) -> list[Remark]:
    """The rows that take no day in a schedule, though a later row does."""
    unused = [each for each in plan.skipped if each.reason.startswith((REPEATS, STAYS_BLOCKED))]
    last = entries[-1].line if entries else 0
    reason = "Left out, so it takes no day, and the words after it move up a day."
    return [each._replace(reason=reason) for each in plan.refused + unused if each.line <= last]


def _losses(plan: Plan) -> Iterator[str]:
    if count := len(plan.replaced_meanings):
        yield f"This replaces {count:,} meaning{pluralize(count)}."
    if plan.narrows_pool:
        yield "Empty days and practice will draw only on your own words. Settings can undo that."
    if count := sum(old.role == Role.TARGET != new.role for _, old, new in plan.edits):
        yield f"{count:,} target{pluralize(count)} will no longer be dealt as answers."
    if count := len(plan.old_days.keys() & plan.new_days):
        yield f"This replaces the word, clue and note of {count:,} day{pluralize(count)}."


def _cautions(plan: Plan) -> Iterator[tuple[str, str]]:
    """Of the words that become answers: on a day, or as targets."""
    uses = [
        cautions.Use(plan.days[day].answer, day, plan.days[day].display) for day in plan.new_days
    ]
    for use, sentences in cautions.check(uses, edition=plan.edition).items():
        if reason := " ".join(each for each in sentences if each != cautions.BLOCKED):
            yield use.text, reason
    targets = {each.word for each in plan.new_entries if plan.words[each.word].chosen}
    targets.update(text for text, old, new in plan.edits if new.role == Role.TARGET != old.role)
    targets.difference_update(use.text for use in uses)
    for text in cautions.plurals(targets, edition=plan.edition):
        yield text, cautions.PLURAL
