"""What a curator should know before confirming a plan. None of it stops the import."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game import schedule
from game.i18n import day_name
from game.lists import days
from game.lists.plan import Plan
from game.models import Kind, Puzzle, Role
from game.rules.lists.tables import Remark
from game.rules.spelling import has_marks, is_same_word
from game.sentences import Text, counted
from game.words import cautions

STAYS_BLOCKED = gettext_noop(
    "Blocked, and stays so. To unblock it, use the dictionary or a “role” column."
)

# Each warning, after the tiles of its word.
OfWords = Iterator[tuple[str, str]]


def warnings_of(plan: Plan, *, in_order: bool, shows_calendar: bool) -> list[Remark]:
    """`in_order` is whether the words take a day each, from a first day."""
    warnings = [Remark(0, "", str(sentence)) for sentence in (*_losses(plan), *_of_puzzles(plan))]
    if in_order:
        warnings += _gaps(plan)
    of_words = [*_blocks(plan, shows_calendar=shows_calendar), *_spellings(plan), *_cautions(plan)]
    named = {text for text, _reason in of_words}
    rows = {c.listed.word: c.listed for c in reversed(plan.changes) if c.listed.word in named}
    for text, reason in dict.fromkeys(of_words):
        warnings.append(rows[text].remark(reason) if text in rows else Remark(0, text, reason))
    return warnings


def _losses(plan: Plan) -> Iterator[Text]:
    if count := len(plan.replaced_meanings):
        yield counted(
            "This replaces %(count)s meaning.", "This replaces %(count)s meanings.", count
        )
    if plan.narrows_pool:
        yield _("Empty days and practice will draw only on your own words. Settings can undo that.")
    if count := sum(old.role == Role.TARGET != new.role for old, new in plan.edits):
        yield counted(
            "%(count)s word will no longer come up as an answer.",
            "%(count)s words will no longer come up as answers.",
            count,
        )
    if count := len(plan.replaced_days):
        yield counted(
            "This replaces the word, clue and note of %(count)s day.",
            "This replaces the word, clue and note of %(count)s days.",
            count,
        )


def _of_puzzles(plan: Plan) -> Iterator[Text]:
    if count := sum(bool(content.story_url) for content in plan.replaced_days.values()):
        yield counted(
            "%(count)s day loses its story with its word.",
            "%(count)s days lose their stories with their words.",
            count,
        )
    if any(change.listed.story_url and not change.listed.date for change in plan.changes):
        yield _("Stories belong to days, so those on rows with no date are not used.")
    listed = (change.listed for change in plan.changes)
    if not plan.set_words and any((each.clue or each.note) and not each.date for each in listed):
        yield _("Clues and notes belong to days, so those on rows with no date are not used.")
    if plan.options.due and plan.options.due < plan.before.today:
        yield _("The due date has passed.")
    if plan.set_words and plan.new_days:
        yield _("Anyone who has the list's link can play these words before their days.")


def _gaps(plan: Plan) -> list[Remark]:
    """The rows that take no day in a schedule, though a later row does."""
    unused = [each for each in plan.skipped if each.is_word]
    last = max((change.listed.line for change in plan.changes), default=0)
    reason = _("Left out, so it takes no day, and the words after it move up a day.")
    return [each._replace(reason=reason) for each in plan.refused + unused if each.line <= last]


def _blocks(plan: Plan, *, shows_calendar: bool) -> OfWords:
    for old, new in plan.edits:
        if old.role == Role.BLOCKED != new.role:
            yield new.text, _("This unblocks it.")
    blocked = plan.blocked
    if blocked and not shows_calendar:  # The same whatever the calendar holds.
        yield "", _("A blocked word is taken off any unplayed days.")
    elif blocked:
        first = schedule.first_open_day(plan.edition)
        for day, content in sorted({**plan.before.days, **plan.days}.items()):
            if day >= first and content.answer in blocked:
                yield (
                    content.answer,
                    _("Blocking it takes it off %(day)s.") % {"day": day_name(day)},
                )
        others = Puzzle.objects.of(plan.edition).filter(kind__in=[Kind.LINK, Kind.SET])
        for text, title in others.order_by("answer").values_list("answer", "word_set__title"):
            if text in blocked and title:
                reason = _("It is in the list “%(title)s”, until you replace or remove it there.")
                yield text, reason % {"title": title}
            elif text in blocked:
                yield (
                    text,
                    _("It is the answer of a link, which keeps working until you delete it."),
                )


def _spellings(plan: Plan) -> OfWords:
    """Where a row may have meant another word with its tiles, or touches one."""
    for _old, new in plan.edits:
        row = plan.before.words.get(new.text)
        if row is None or is_same_word(row.spelling, new.spelling, plan.edition.alphabet):
            continue
        if new.role == Role.BLOCKED:
            reason = _("This blocks “%(word)s” too, which has the same tiles.")
            yield new.text, reason % {"word": row.spelling}
        elif not new.display and new.text not in (row.homographs or ()):
            # Translators: Marks are spaces, hyphens and apostrophes.
            marks = _("Without its marks it is another word than “%(word)s”, and is kept apart.")
            accents = _(
                "Without its accents it is another word than “%(word)s”, and is kept apart."
            )
            yield new.text, (marks if has_marks(row.spelling) else accents) % {"word": row.spelling}


def _cautions(plan: Plan) -> OfWords:
    """Of the words that become answers: on a day, or as targets."""
    uses = []
    for day in plan.new_days:
        content = plan.days[day]
        uses.append(cautions.Use(content.answer, day, content.display))
        if days.is_off(plan, day) and day not in plan.before.days:
            reason = _("%(day)s is a day off, and becomes a playing day.")
            yield content.answer, reason % {"day": day_name(day)}
    for use, sentences in cautions.check(uses, edition=plan.edition).items():
        if reason := " ".join(each for each in sentences if each != str(cautions.BLOCKED)):
            yield use.text, reason
    target = Role.TARGET.value
    targets = {
        new.text
        for _listed, old, new, content, _keeps_day in plan.changes
        if new.role == target and not content and (old is None or old.role != target)
    }
    for text in cautions.plurals(targets, edition=plan.edition):
        yield text, str(cautions.PLURAL)
