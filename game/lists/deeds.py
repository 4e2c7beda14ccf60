"""A change to a word or a day, as sentences for the preview and the history."""

from datetime import date

from game.history import day_name
from game.models import SeenWord
from game.rules.wordlist.records import shorten
from game.schedule import Content
from game.words import roles


def describe_word(old: SeenWord | None, new: SeenWord) -> list[str]:
    parts = []
    if old is None:
        parts.append(f"New, as {roles.NAMES[new.role]}.")
    elif new.role != old.role:
        parts.append(f"Was {roles.NAMES[old.role]}, becomes {roles.NAMES[new.role]}.")
    elif new.chosen and not old.chosen:
        parts.append("Becomes one of your own targets.")
    if old and new.display != old.display:
        was = f" (was “{old.display}”)" if old.display else ""
        parts.append(f"Spelled {f'“{new.display}”' if new.display else 'as its tiles'}{was}.")
    if new.difficulty != (old and old.difficulty):
        was = f" (was {old.difficulty:g})" if old and old.difficulty else ""
        parts.append(f"Difficulty {new.difficulty:g}{was}.")
    return parts + _describe_text("Meaning", old.definition if old else "", new.definition)


def describe_day(day: date, kept: Content | None, new: Content, *, replaces: bool) -> list[str]:
    """Tells nothing of the old word, clue or note, which may be hidden from the curator."""
    old = kept or Content(new.answer, new.display)
    texts = _describe_text("Clue", "", new.clue * (new.clue != old.clue))
    texts += _describe_text("Note", "", new.note * (new.note != old.note))
    texts += _describe_text("Spelled", "", new.spelling * (new.spelling != old.spelling))
    if kept:
        return [f"Stays on {day_name(day)}.", *texts]
    return [f"On {day_name(day)}{', in place of another word' * replaces}.", *texts]


def _describe_text(label: str, old: str, new: str) -> list[str]:
    if new == old:
        return []
    # What is replaced is given whole, since the history is the only place that keeps it.
    was = f" (was “{old}”)" if old else ""
    return [f"{label} “{shorten(new)}”{was}."]
