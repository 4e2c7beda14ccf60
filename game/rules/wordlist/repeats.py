"""A word may come again on another date, but no row may contradict an earlier one."""

from collections.abc import Iterable
from datetime import date

from game.rules.languages import ENGLISH, Language
from game.rules.spelling import is_same_word
from game.rules.wordlist.records import Entry, Remark, WordList

WORD_FIELDS = ("role", "difficulty", "definition")
REPEATS = "Repeats line"
# Each is compared with the others.
MOST_SPELLINGS = 10


def keep_distinct(entries: Iterable[Entry], result: WordList, language: Language = ENGLISH) -> None:
    # By their tiles, which WERE and WE'RE share though they are different words.
    words: dict[str, tuple[Entry, ...]] = {}
    days: dict[date, Entry] = {}
    for entry in entries:
        alike = words.get(entry.word, ())
        same = alike and [e for e in alike if is_same_word(e.display, entry.display, language)]
        same_day = days.get(entry.date) if entry.date else None
        if same_day and not (same and same_day[1:8] == entry[1:8]):
            section, reason = result.refused, f"Line {same_day.line} has the same date."
        elif same and (field := _contradiction(same[0], entry)):
            section, reason = (
                result.refused,
                f"Line {same[0].line} has this word with another {field}.",
            )
        elif same_day or (same and not entry.date):
            section, reason = result.skipped, f"{REPEATS} {(same_day or same[0]).line}."
        elif not same and len(alike) == MOST_SPELLINGS:
            section, reason = result.refused, f"The list has {len(alike)} other spellings of it."
        else:
            words[entry.word] = alike if same else (*alike, entry)
            if entry.date:
                days[entry.date] = entry
            result.entries.append(entry)
            continue
        section.append(Remark(entry.line, entry.display, reason))


def _contradiction(first: Entry, second: Entry) -> str | None:
    for field in WORD_FIELDS:
        if getattr(second, field) and getattr(second, field) != getattr(first, field):
            return field
    return None
