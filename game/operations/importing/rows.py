"""What one row of a list means for its word and its day. An empty cell changes nothing."""

from datetime import date

from game.models import Role
from game.operations import roles
from game.operations.history import day_name
from game.operations.importing.plan import Options
from game.operations.importing.snapshot import DayState, WordState
from game.rules.wordlist.cells import tidy
from game.rules.wordlist.errors import BadCell
from game.rules.wordlist.limits import MAX_TEXT_LENGTH
from game.rules.wordlist.records import Entry, shorten


def wanted_word(
    entry: Entry, old: WordState | None, options: Options, *, is_on_its_day: bool
) -> WordState:
    if old is None:
        meaning = _wanted_text("meaning", entry.definition)
        return WordState(entry.role or options.role, entry.difficulty, meaning)
    # A schedule that already holds a word is no request to make it a target.
    is_restated = is_on_its_day and options.role == Role.TARGET and not options.replace_targets
    keeps_role = options.keep_roles or is_restated or old.role == Role.BLOCKED
    return WordState(
        entry.role or (old.role if keeps_role else options.role),
        entry.difficulty or old.difficulty,
        _wanted_text("meaning", entry.definition, old.definition),
    )


def wanted_day(entry: Entry, old: DayState | None, role: str) -> DayState:
    if not old or old.word != entry.word:
        if role == Role.BLOCKED:
            raise BadCell("A blocked word cannot be scheduled.")
        old = DayState(entry.word)
    clue = _wanted_text("clue", entry.clue, old.clue)
    return DayState(entry.word, clue, _wanted_text("note", entry.note, old.note))


def _wanted_text(name: str, given: str, stored: str = "") -> str:
    if not given or (stored and given == tidy(stored)):
        return stored
    if len(given) > MAX_TEXT_LENGTH:
        raise BadCell(
            f"The {name} has {len(given):,} characters. The limit is {MAX_TEXT_LENGTH:,}."
        )
    return given


def describe_word(old: WordState | None, new: WordState) -> list[str]:
    parts = []
    if old is None:
        parts.append(f"New, as {roles.NAMES[new.role]}.")
        old = WordState(new.role)
    if new.role != old.role:
        parts.append(f"Was {roles.NAMES[old.role]}, becomes {roles.NAMES[new.role]}.")
    if new.difficulty != old.difficulty:
        was = f" (was {old.difficulty:g})" if old.difficulty else ""
        parts.append(f"Difficulty {new.difficulty:g}{was}.")
    return parts + _describe_text("Meaning", old.definition, new.definition)


def describe_day(day: date, old: DayState | None, new: DayState) -> list[str]:
    """Tells nothing of the old word, clue or note, which may be hidden from the curator."""
    kept = old if old and old.word == new.word else DayState(new.word)
    texts = _describe_text("Clue", "", new.clue * (new.clue != kept.clue))
    texts += _describe_text("Note", "", new.note * (new.note != kept.note))
    if kept is old:
        return [f"Stays on {day_name(day)}.", *texts] if texts else []
    return [f"On {day_name(day)}{', in place of another word' if old else ''}.", *texts]


def _describe_text(label: str, old: str, new: str) -> list[str]:
    if new == old:
        return []
    # What is replaced is given whole, since the history is the only place that keeps it.
    was = f" (was “{old}”)" if old else ""
    return [f"{label} “{shorten(new)}”{was}."]
