"""What one row of a list means for its word and its day. An empty cell changes nothing."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from game.i18n import format_number
from game.lists.plan import Options
from game.models import Role, SeenWord
from game.rules.lists.cells import clean_text
from game.rules.lists.errors import BadRow
from game.rules.lists.limits import MAX_TEXT_LENGTH
from game.rules.lists.word_columns import COLUMNS
from game.rules.lists.word_rows import ListedWord
from game.schedule import Content, stories

TARGET = Role.TARGET.value  # Quicker to reach, once for each of 200,000 rows.


def new_word(listed: ListedWord, options: Options) -> SeenWord:
    role, meaning = listed.role or options.role, _text("meaning", listed.definition)
    return SeenWord(
        listed.word, role, listed.display, meaning, listed.difficulty, chosen=role == TARGET
    )


def changed_word(
    listed: ListedWord, old: SeenWord, options: Options, *, keeps_day: bool
) -> SeenWord:
    """A shipped target that the list names becomes one of the curator's own."""
    # A schedule that already holds a word is no request to make it a target.
    is_restated = keeps_day and options.role == TARGET and not options.replace_targets
    keeps_role = options.keep_roles or is_restated or old.role == Role.BLOCKED
    role = listed.role or (old.role if keeps_role else options.role)
    is_promoted = role == TARGET != old.role
    # An export gives every word its role, and chooses none.
    is_picked = options.replace_targets or not (listed.role or keeps_role)
    is_respelled = not keeps_day and _respells(listed, old, is_promoted=is_promoted)
    new = old._replace(
        role=role,
        difficulty=listed.difficulty or old.difficulty,
        definition=_text("meaning", listed.definition, old.definition),
        display=listed.display if is_respelled else old.display,
        chosen=role == TARGET and (old.chosen or is_promoted or is_picked),
    )
    is_exported = bool(listed.role) and new == old
    if old.incidental and not (is_exported or is_incidental(listed, options)):
        return new._replace(incidental=False)
    return new


def is_incidental(listed: ListedWord, options: Options) -> bool:
    """Whether the row is only a day's or a set's answer, and no entry for the dictionary."""
    is_entry = listed.role or listed.definition or listed.difficulty or options.replace_targets
    return bool(listed.date or options.as_set) and not is_entry


def _respells(listed: ListedWord, old: SeenWord, *, is_promoted: bool) -> bool:
    # Word processors begin every line with a capital, which is no reason to change a word.
    if listed.spelling == old.spelling.capitalize():
        return is_promoted or (listed.is_exact and not listed.date)
    return bool(listed.display or listed.is_exact)


def content_of(
    listed: ListedWord, word: SeenWord, kept: Content | None = None, *, is_locked: bool = False
) -> Content:
    """For a day or a set. `kept` is what the day has now, if that is this word."""
    if not kept and word.role == Role.BLOCKED:
        if listed.date:
            raise BadRow(_("A blocked word cannot be scheduled."))
        raise BadRow(_("A blocked word cannot be in a list."))
    old = kept or Content(listed.word, word.display)
    is_respelled = (listed.display or listed.is_exact) and not (kept and is_locked)
    return Content(
        listed.word,
        listed.display if is_respelled else old.display,
        _text("clue", listed.clue, old.clue),
        _text("note", listed.note, old.note),
    )


def with_story(content: Content, listed: ListedWord, kept: Content | None) -> Content:
    """A day's content, with the story that the row gives it or leaves it."""
    old = kept or content
    try:
        headline = stories.read_headline(listed.headline) or old.headline
        url = stories.read_url(listed.story_url) or old.story_url
        stories.check_whole(headline, url)
    except ValidationError as fault:
        raise BadRow(fault.messages[0]) from None
    return content._replace(headline=headline, story_url=url)


def _text(name: str, given: str, stored: str = "") -> str:
    if not given or (stored and given == clean_text(stored)):
        return stored
    if len(given) > MAX_TEXT_LENGTH:
        counts = {"count": format_number(len(given)), "most": format_number(MAX_TEXT_LENGTH)}
        # Translators: The column is Clue, Note or Meaning.
        fault = _("“%(column)s” has %(count)s characters. The limit is %(most)s.")
        raise BadRow(fault % {"column": _(COLUMNS[name]), **counts})
    return given
