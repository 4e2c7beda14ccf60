"""What a curator should know before confirming a plan. None of it stops the import."""

from django.conf import settings
from django.template.defaultfilters import pluralize

from game.models import Role
from game.operations import cautions, filling
from game.operations.history import day_name
from game.operations.importing.plan import Options, Plan
from game.operations.importing.snapshot import WordState
from game.rules.wordlist.records import Remark, WordList


def warn(plan: Plan, listing: WordList, options: Options, bank: dict[str, WordState]) -> None:
    """`bank` is as the import would leave it."""
    today, schedule = plan.basis.today, plan.basis.schedule
    lines = {entry.word: entry.line for entry in reversed(listing.entries)}
    plan.warnings += [Remark(0, "", sentence) for sentence in _losses(plan, bank)]
    for text, old in plan.old_words.items():
        if old.role == Role.BLOCKED != plan.words[text].role:
            plan.warnings.append(Remark(lines[text], text, "This unblocks it."))
    for day, held in sorted({**schedule, **plan.days}.items()):
        if day > today and held.word in plan.words and bank[held.word].role == Role.BLOCKED:
            reason = f"Blocking it takes it off {day_name(day)}."
            plan.warnings.append(Remark(lines[held.word], held.word, reason))
    for use, sentences in cautions.check(_new_uses(plan)).items():
        if reason := " ".join(each for each in sentences if each != cautions.BLOCKED):
            plan.warnings.append(Remark(lines[use.text], use.text, reason))
    if not options.schedule_from and any(
        (entry.clue or entry.note) and not entry.date for entry in listing.entries
    ):
        reason = "Clues and notes belong to days, so those on rows with no date are not used."
        plan.warnings.append(Remark(0, "", reason))


def _losses(plan: Plan, bank: dict[str, WordState]) -> list[str]:
    sentences = []
    lost = [
        text
        for text, old in plan.old_words.items()
        if old.role == Role.TARGET != plan.words[text].role
    ]
    if lost:
        count = len(lost)
        sentences.append(f"{count:,} target{pluralize(count)} will no longer be dealt as answers.")
        lengths = {len(text) for text, state in bank.items() if state.role == Role.TARGET}
        if lengths.isdisjoint(settings.DAILY_LENGTHS):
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
