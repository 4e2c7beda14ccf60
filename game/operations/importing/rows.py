"""What one row of a list means for its word and its day. An empty cell changes nothing."""

from datetime import date

from game.models import Role
from game.operations import roles
from game.operations.history import day_name
from game.operations.importing.plan import Options
from game.operations.importing.snapshot import DayState, WordState
from game.rules.wordlist.cells import tidy
from game.rules.wordlist.errors import BadCell
from game.rules.wordlist.records import Entry, shorten


def wanted_word(
    entry: Entry, old: WordState | None, options: Options, *, is_on_its_day: bool
) -> WordState:
    if old is None:
        return WordState(entry.role or options.role, entry.difficulty, entry.definition)
    # A schedule that already holds a word is no request to make it a target.
    is_restated = is_on_its_day and options.role == Role.TARGET and not options.replace_targets
    keeps_role = options.keep_roles or is_restated or old.role == Role.BLOCKED
    return WordState(
        entry.role or (old.role if keeps_role else options.role),
        entry.difficulty or old.difficulty,
        _wanted_text(entry.definition, old.definition),
    )


def wanted_day(entry: Entry, old: DayState | None, role: str, *, is_locked: bool) -> DayState:
    if old and old.word == entry.word:
        clue, note = _wanted_text(entry.clue, old.clue), _wanted_text(entry.note, old.note)
        return DayState(entry.word, clue, note)
    if is_locked:
        raise BadCell("That day is today or in the past, so its word cannot change.")
    if role == Role.BLOCKED:
        raise BadCell("A blocked word cannot be scheduled.")
    return DayState(entry.word, entry.clue, entry.note)


def _wanted_text(given: str, stored: str) -> str:
    return given if given and given != tidy(stored) else stored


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
    return parts + _describe_text("Definition", old.definition, new.definition)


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
    was = f" (was “{shorten(old)}”)" if old else ""
    return [f"{label} “{shorten(new)}”{was}."]
