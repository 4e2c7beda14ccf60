"""A word may come again on another date, but no row may contradict an earlier one."""

from collections.abc import Iterable
from datetime import date

from game.rules.languages import Language
from game.rules.spelling import is_same_word
from game.rules.wordlist.records import Entry, Remark, WordList

WORD_FIELDS = ("role", "difficulty", "definition")
REPEATS = "Repeats line"
# Each is compared with the others.
MOST_SPELLINGS = 10


def keep_distinct(entries: Iterable[Entry], language: Language, result: WordList) -> None:
    firsts: dict[str, Entry] = {}
    # WERE and WE'RE have the same tiles, and are different words.
    others: dict[str, list[Entry]] = {}
    days: dict[date, Entry] = {}
    for entry in entries:
        if not entry.date and firsts.setdefault(entry.word, entry) is entry:
            result.entries.append(entry)
            continue
        alike = [firsts[entry.word], *others.get(entry.word, ())] if entry.word in firsts else []
        same = [each for each in alike if is_same_word(each.display, entry.display, language)]
        same_day = days.get(entry.date) if entry.date else None
        if same_day and not (same and same_day[1:8] == entry[1:8]):
            reason = f"Line {same_day.line} has the same date."
            result.refused.append(Remark(entry.line, entry.display, reason))
        elif same and (field := _contradiction(same[0], entry)):
            reason = f"Line {same[0].line} has this word with another {field}."
            result.refused.append(Remark(entry.line, entry.display, reason))
        elif same_day or (same and not entry.date):
            reason = f"{REPEATS} {(same_day or same[0]).line}."
            result.skipped.append(Remark(entry.line, entry.display, reason))
        elif not same and len(alike) == MOST_SPELLINGS:
            reason = f"The list has {MOST_SPELLINGS} other spellings of these letters."
            result.refused.append(Remark(entry.line, entry.display, reason))
        else:
            if not same and firsts.setdefault(entry.word, entry) is not entry:
                others.setdefault(entry.word, []).append(entry)
            if entry.date:
                days[entry.date] = entry
            result.entries.append(entry)


def _contradiction(first: Entry, second: Entry) -> str | None:
    for field in WORD_FIELDS:
        if getattr(second, field) and getattr(second, field) != getattr(first, field):
            return field
    return None
