"""What one row of a list means for its word and its day. An empty cell changes nothing."""

from game.lists.plan import Options
from game.models import Role, SeenWord
from game.rules.wordlist.cells import tidy
from game.rules.wordlist.errors import BadCell
from game.rules.wordlist.limits import MAX_TEXT_LENGTH
from game.rules.wordlist.records import Entry
from game.schedule import Content

TARGET = Role.TARGET.value  # Quicker to reach, once for each of 200,000 rows.


def new_word(entry: Entry, options: Options) -> SeenWord:
    meaning = _wanted_text("meaning", entry.definition)
    display = entry.spelling * (entry.spelling != entry.word)
    role = entry.role or options.role
    return SeenWord(entry.word, role, display, meaning, entry.difficulty, chosen=role == TARGET)


def wanted_word(
    entry: Entry,
    old: SeenWord,
    options: Options,
    *,
    is_on_its_day: bool,
) -> SeenWord:
    """A shipped target that the list names becomes one of the curator's own."""
    # A schedule that already holds a word is no request to make it a target.
    is_restated = is_on_its_day and options.role == Role.TARGET and not options.replace_targets
    keeps_role = options.keep_roles or is_restated or old.role == Role.BLOCKED
    role = entry.role or (old.role if keeps_role else options.role)
    is_promoted = role == Role.TARGET != old.role
    # An export gives every word its role, and chooses none.
    is_picked = options.replace_targets or not (entry.role or keeps_role)
    return old._replace(
        role=role,
        difficulty=entry.difficulty or old.difficulty,
        definition=_wanted_text("meaning", entry.definition, old.definition),
        display=old.display
        if is_on_its_day
        else _wanted_display(entry, old, is_promoted=is_promoted),
        chosen=role == Role.TARGET and (old.chosen or is_promoted or is_picked),
    )


def _wanted_display(entry: Entry, old: SeenWord, *, is_promoted: bool) -> str:
    # Word processors begin every line with a capital, which is no reason to change a word.
    is_capitalised = entry.spelling == (old.display or entry.word).capitalize()
    is_meant = not is_capitalised or is_promoted or (entry.is_exact and not entry.date)
    if entry.spelling and is_meant:
        return entry.spelling * (entry.spelling != entry.word)
    return old.display


def wanted_day(
    entry: Entry, kept: Content | None, word: SeenWord, *, is_locked: bool = False
) -> Content:
    """`kept` is what the day holds, if that is this word."""
    if not kept and word.role == Role.BLOCKED:
        raise BadCell("A blocked word cannot be scheduled.")
    old = kept or Content(entry.word, word.display)
    is_respelled = entry.spelling and not (kept and is_locked)
    return Content(
        entry.word,
        entry.spelling * (entry.spelling != entry.word) if is_respelled else old.display,
        _wanted_text("clue", entry.clue, old.clue),
        _wanted_text("note", entry.note, old.note),
    )


def _wanted_text(name: str, given: str, stored: str = "") -> str:
    if not given or (stored and given == tidy(stored)):
        return stored
    if len(given) > MAX_TEXT_LENGTH:
        raise BadCell(
            f"The {name} has {len(given):,} characters. The limit is {MAX_TEXT_LENGTH:,}."
        )
    return given
