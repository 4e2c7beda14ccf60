"""What a heading calls a column, and what reads as a title."""

import re

from game.rules.wordlist.cells import SMALL_WORDS, fold, is_short_phrase, is_term
from game.rules.wordlist.vocabulary import words_of

# Best first: a table with both "Day" and "Date" takes its dates from "Date".
COLUMN_NAMES = {
    "word": words_of("word", "maybe word", "capital word"),
    "date": words_of("date", "day"),
    "role": words_of("role", "kind"),
    **{field: words_of(field) for field in ("difficulty", "meaning", "clue", "note", "display")},
}
CAPITAL_NAMES = set(words_of("capital word"))
DOUBTFUL_NAMES = {*words_of("maybe word", "capital word", "display"), "back"}
LOOSE_NAMES = set(words_of("day", "kind", "display"))
OTHER_NAMES = set(words_of("other"))
TITLE_WORDS = set(words_of("titles"))
# These head a whole list, so the column beside them may be another.
LIST_NAMES = set("words answers solutions spellings targets guesses terms keywords".split())

# These name a column whatever comes before them: "Secret word".
_LAST_NAMES = {"word", "words", "date", "definition", "meaning", "clue", "hint", "note"}
_NUMBERED_TITLES = set(words_of("numbered"))
_FIELDS = {name: field for field, usual in COLUMN_NAMES.items() for name in usual}
_LONGEST_NAME = 80


def plain_name(cell: str) -> str:
    """The usual name within a heading: "Word (5 letters):" and "secretWord" are both "word"."""
    if len(cell) > _LONGEST_NAME or cell == "#":
        return cell
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"[(\[].*[)\]]", "", cell))
    parts: list[str] = re.findall(r"[^\W_]+", fold(spaced))
    name = re.sub(r"^word \d+$", "word", " ".join(parts))
    if name in _FIELDS or not 1 < len(parts) <= 3 or parts[0] in SMALL_WORDS - {"the"}:
        return name
    return parts[-1] if parts[-1] in _LAST_NAMES else name


def field_named(cell: str) -> str | None:
    return _FIELDS.get(plain_name(cell))


def is_column_name(cell: str) -> bool:
    name = plain_name(cell)
    return name in _FIELDS or name in OTHER_NAMES


def is_title(text: str) -> bool:
    """Whether text such as "Week 3" or "Animals:" heads a list, unlike "ice cream"."""
    if text.endswith(":") or " " not in text[:_LONGEST_NAME]:
        return text.endswith(":")
    if re.match(r"\(?\d+[.)]", text) and is_short_phrase(text):
        return False
    words = set(re.findall(r"[^\W\d]+", fold(text[:_LONGEST_NAME])))
    is_numbered = text[-1].isdigit() and words & _NUMBERED_TITLES
    return bool(is_numbered or words & TITLE_WORDS) and not is_term(text)


def is_label(cell: str) -> bool:
    """Such as "Week 3"."""
    return cell[-1:].isdigit() and len(cell.split()) == 2 and is_title(cell)
