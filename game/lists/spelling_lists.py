"""Plans a spelling list. Its words are taken as typed, and stay out of the dictionary."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from game.lists import changes
from game.lists.plan import Change, Options, Plan
from game.models import Edition, Role, SeenWord
from game.rules.lists.errors import BadRow, UnreadableList
from game.rules.lists.tables import Remark
from game.rules.lists.word_rows import ListedWord
from game.rules.spelling import has_marks, is_same_word


def check_options(options: Options) -> None:
    if options.as_set is None and any(options.for_set.values()):
        raise UnreadableList(_("Give the list a title, such as “Week 3”."))
    reaches_further = options.schedule_from or options.start_today or options.replace_targets
    if options.spelling and (reaches_further or options.role != Role.TARGET):
        raise UnreadableList(_("A spelling list changes neither the calendar nor the dictionary."))


def plan_rows(plan: Plan, words: list[ListedWord], *, shows_calendar: bool) -> None:
    days = plan.before.days.items() if shows_calendar else ()
    oldest = plan.edition.clocks.oldest_day()
    to_come = {content.answer for day, content in days if day > oldest}
    if any(listed.date for listed in words):
        plan.notices.append(Remark(0, "", _("A spelling list does not use the words’ dates.")))
    for listed in words:
        known = plan.before.words.get(listed.word)
        listed = listed._replace(date=None, clue=listed.clue or listed.definition, is_exact=True)
        word = SeenWord(listed.word, known.role if known else Role.GUESS, listed.display)
        try:
            content = changes.content_of(listed, word)
        except BadRow as fault:
            plan.refused.append(listed.remark(str(fault)))
            continue
        plan.set_words.append(content)
        plan.changes.append(Change(listed, word, word))
        plan.warnings += map(listed.remark, doubts(listed.spelling, known, plan.edition))
        if listed.word in to_come:
            reason = _("It is also the word of a day to come, and this list says it aloud.")
            plan.warnings.append(listed.remark(reason))


def doubts(spelling: str, known: SeenWord | None, edition: Edition) -> Iterator[str]:
    """Reasons to think that the curator has mistyped a word, which a whole class would learn."""
    language = edition.alphabet
    if has_marks(spelling):
        return
    if known is None and len(language.fold(spelling)) in language.lengths:
        yield _("The dictionary lacks this word, so check its spelling.")
    elif known and not any(is_same_word(each, spelling, language) for each in known.spellings):
        warning = _("The dictionary spells this “%(word)s”. Players will see your spelling.")
        yield warning % {"word": known.spelling}
