"""What a curator should know before confirming a plan. None of it stops the import."""

from collections.abc import Iterator

from django.conf import settings
from django.template.defaultfilters import pluralize

from game.models import Role
from game.operations import cautions, filling
from game.operations.history import day_name
from game.operations.importing import snapshot
from game.operations.importing.plan import Options, Plan
from game.rules.wordlist.entries import REPEATS
from game.rules.wordlist.records import Remark, WordList

STAYS_BLOCKED = "Blocked, and stays so. To unblock it, use the list of words or a “role” column."


def warn(plan: Plan, listing: WordList, options: Options, *, shows_calendar: bool) -> None:
    lines = {entry.word: entry.line for entry in reversed(listing.entries)}
    plan.warnings += [Remark(0, "", sentence) for sentence in _losses(plan)]
    for text, old in plan.old_words.items():
        if old.role == Role.BLOCKED != plan.words[text].role:
            plan.warnings.append(Remark(lines[text], text, "This unblocks it."))
    if blocked := {text for text, new in plan.words.items() if new.role == Role.BLOCKED}:
        if shows_calendar:
            plan.warnings += [Remark(lines[text], text, why) for text, why in _uses(plan, blocked)]
        else:  # The same whatever the calendar holds.
            plan.warnings.append(Remark(0, "", "A blocked word is taken off any future days."))
    if options.schedule_from:
        plan.warnings += _gaps(plan, listing)
    for use, sentences in cautions.check(_new_uses(plan)).items():
        if reason := " ".join(each for each in sentences if each != cautions.BLOCKED):
            plan.warnings.append(Remark(lines[use.text], use.text, reason))
    if not options.schedule_from and any(
        (entry.clue or entry.note) and not entry.date for entry in listing.entries
    ):
        reason = "Clues and notes belong to days, so those on rows with no date are not used."
        plan.warnings.append(Remark(0, "", reason))


def _uses(plan: Plan, blocked: set[str]) -> Iterator[tuple[str, str]]:
    for day, held in sorted({**plan.basis.schedule, **plan.days}.items()):
        if day > plan.basis.today and held.word in blocked:
            yield held.word, f"Blocking it takes it off {day_name(day)}."
    for text in sorted(blocked & snapshot.linked_words()):
        yield text, "It is the answer of a link, which keeps working until you delete it."


def _gaps(plan: Plan, listing: WordList) -> list[Remark]:
    """The rows that take no day in a schedule, though a later row does."""
    unused = [each for each in plan.skipped if each.reason.startswith((REPEATS, STAYS_BLOCKED))]
    last = listing.entries[-1].line if listing.entries else 0
    reason = "Left out, so it takes no day, and the words after it move up a day."
    return [each._replace(reason=reason) for each in plan.refused + unused if each.line <= last]


def _losses(plan: Plan) -> list[str]:
    sentences = []
    if count := len(plan.replaced_meanings):
        sentences.append(f"This replaces {count:,} meaning{pluralize(count)}.")
    had = {text for text, old in plan.old_words.items() if old.role == Role.TARGET}
    if count := sum(plan.words[text].role != Role.TARGET for text in had):
        sentences.append(f"{count:,} target{pluralize(count)} will no longer be dealt as answers.")
        lengths = settings.DAILY_LENGTHS
        gain = sum(
            (new.role == Role.TARGET) - (text in had)
            for text, new in plan.words.items()
            if len(text) in lengths
        )
        if snapshot.count_targets(lengths) + gain == 0:
            sentences.append(
                f"No target of {filling.daily_lengths()} is left for unscheduled days."
            )
    if count := sum(old.word != plan.days[day].word for day, old in plan.old_days.items()):
        sentences.append(
            f"This replaces the word, clue and note of {count:,} day{pluralize(count)}."
        )
    return sentences


def _new_uses(plan: Plan) -> list[cautions.Use]:
    """The words that become answers: on a day, or as targets."""
    uses = [
        cautions.Use(new.word, day)
        for day, new in plan.days.items()
        if day not in plan.old_days or plan.old_days[day].word != new.word
    ]
    scheduled = {use.text for use in uses}
    for text, new in plan.words.items():
        was_target = text in plan.old_words and plan.old_words[text].role == Role.TARGET
        if new.role == Role.TARGET and not was_target and text not in scheduled:
            uses.append(cautions.Use(text))
    return uses
