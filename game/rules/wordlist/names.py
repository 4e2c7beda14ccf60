"""The names that people give their columns, and the words they use in titles."""

import re

from game.rules.wordlist.cells import fold

# Best first: a table with both "Day" and "Date" takes its dates from "Date".
COLUMN_NAMES = {
    "word": (
        *("word", "words", "answer", "answers", "solution", "solutions", "word of the day"),
        *("word list", "wordlist", "wordle", "vocabulary", "vocab", "spellings", "keyword"),
        *("keywords", "headword", "lemma", "wort", "mot", "palabra", "spelling", "target"),
        *("targets", "term", "terms", "guess", "guesses", "entry", "text", "name", "names"),
    ),
    "date": ("date", "dates", "datum", "fecha", "day", "when", "scheduled", "scheduled for"),
    "role": ("role", "status", "type", "kind"),
    "difficulty": ("difficulty", "par"),
    "definition": (
        *("definition", "definitions", "meaning", "meanings", "def", "description"),
        *("explanation", "gloss", "bedeutung"),
    ),
    "clue": ("clue", "clues", "hint", "hints"),
    "note": ("note", "notes", "fun fact"),
}
# These name the word column in some lists, and are simply the first word of others.
DOUBTFUL_NAMES = set(COLUMN_NAMES["word"][COLUMN_NAMES["word"].index("spelling") :])
# These name a column only if its cells agree: "Day" may hold 1, 2, 3, and "Type" noun, verb.
LOOSE_NAMES = {"day", "when", "scheduled", "status", "type", "kind"}
# Not imported, but a sign that their row is a header.
OTHER_NAMES = {
    *("#", "no", "nr", "number", "id", "index", "rank", "week", "category", "topic", "theme"),
    *("level", "length", "letters", "count", "frequency", "freq", "example", "comment"),
    *("comments", "remarks", "part of speech", "pos", "class", "group", "subject", "unit", "tags"),
}
TITLE_WORDS = {
    *("word", "words", "list", "lists", "wordle", "spelling", "spellings", "vocabulary", "vocab"),
    *("week", "term", "unit", "lesson", "chapter", "year", "grade", "class", "page", "total"),
    *("day", "schedule", "answers"),
}

_FIELDS = {name: field for field, names in COLUMN_NAMES.items() for name in names}
_LONGEST_NAME = 80


def plain_name(cell: str) -> str:
    """The usual name within a heading: "Word (5 letters):" and "secretWord" are both "word"."""
    if len(cell) > _LONGEST_NAME or cell == "#":
        return cell
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"[(\[].*[)\]]", "", cell))
    parts: list[str] = re.findall(r"[a-z0-9]+", fold(spaced))
    name = " ".join(parts)
    if name not in _FIELDS and 1 < len(parts) <= 3 and parts[0] not in ("a", "an", "of"):
        last = parts[-1]
        if last in ("word", "words", "date", "definition", "meaning", "clue", "hint", "note"):
            return last
    return name


def field_named(cell: str) -> str | None:
    return _FIELDS.get(plain_name(cell))


def is_column_name(cell: str) -> bool:
    name = plain_name(cell)
    return name in _FIELDS or name in OTHER_NAMES


def is_title(text: str) -> bool:
    """Whether text such as "Week 3" or "Animals:" heads a list, unlike "ice cream"."""
    parts = re.findall(r"[a-z]+|[0-9]+", text[:_LONGEST_NAME].lower())
    if text.endswith(":"):
        return True
    return len(text.split()) > 1 and not TITLE_WORDS.isdisjoint(parts)
