"""What a cell looks like. Nothing here depends on an alphabet."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from game.rules.spelling import MOST_LETTERS
from game.rules.wordlist import names
from game.rules.wordlist.cells import bare, fold
from game.rules.wordlist.dates import looks_like_date

T = TypeVar("T")

_FIELDS = {name: field for field, usual in names.COLUMN_NAMES.items() for name in usual}
_LONGEST_NAME = 80
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)*%?")
_NUMBERED_ITEM = re.compile(r"\(?\d+[.)]")
_SIGN = r"!-&(-,/:-@\[-`{-~"
_NOT_IN_A_TERM = re.compile(rf"[\s\d.{_SIGN}]")
_SIGN_WITHIN = re.compile(rf"\w\s*[{_SIGN}]+\s*\w|\s[-\u2013\u2014]\s")
_COMMENT = re.compile(r"\s*(?:#(?!\s*[\t|;,]|\d+\s+\w+$|[A-Z/0]+[!?]|N/A)|//)")


def mostly(cells: Sequence[T], test: Callable[[T], object]) -> bool:
    """Whether over half of these pass: a few bad rows must not change how a list is read."""
    return 2 * sum(1 for cell in cells if test(cell)) > len(cells)


def is_term(cell: str) -> bool:
    """Whether this is one word, playable or not."""
    text = bare(cell)
    return text.lstrip("'\u2018\u2019")[:1].isalpha() and not _NOT_IN_A_TERM.search(text)


def is_phrase(cell: str) -> bool:
    """Whether this is a few words and nothing else, playable or not."""
    words = bare(cell).split() if len(cell) <= _LONGEST_NAME else []
    return len(words) > 1 and all(is_term(word) and bare(word) == word for word in words)


def is_short_phrase(cell: str) -> bool:
    return is_phrase(cell) and sum(map(str.isalpha, cell)) <= MOST_LETTERS


def is_prose(cell: str) -> bool:
    """Whether this is part of a sentence, rather than a word or a phrase such as "ice age"."""
    text = bare(cell[:200])
    count, words = len(text.split()), set(re.split(r"[\s-]", text.lower()))
    is_worded = words & names.SMALL_WORDS or words & names.COMMON_WORDS
    return bool(count > 3 or (count > 1 and is_worded) or _SIGN_WITHIN.search(text))


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell.rstrip(".)")) is not None


def is_figure(cell: str) -> bool:
    return is_number(cell) or looks_like_date(cell)


def is_comment(text: str) -> bool:
    return _COMMENT.match(text) is not None


def is_title(text: str) -> bool:
    """Whether text such as "Week 3" or "Animals:" heads a list, unlike "ice cream"."""
    if text.endswith(":") or " " not in text[:_LONGEST_NAME]:
        return text.endswith(":")
    if _NUMBERED_ITEM.match(text) and is_short_phrase(text):
        return False
    words = set(re.findall(r"[^\W\d]+", fold(text[:_LONGEST_NAME])))
    is_numbered = text[-1].isdigit() and words & names.NUMBERED_TITLES
    return bool(is_numbered or words & names.TITLE_WORDS) and not is_term(text)


def is_label(cell: str) -> bool:
    """Such as "Week 3"."""
    return cell[-1:].isdigit() and len(cell.split()) == 2 and is_title(cell)


def plain_name(cell: str) -> str:
    """The usual name within a heading: "Word (5 letters):" and "secretWord" are both "word"."""
    if len(cell) > _LONGEST_NAME or cell == "#":
        return cell
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"[(\[].*[)\]]", "", cell))
    parts: list[str] = re.findall(r"[^\W_]+", fold(spaced))
    name = re.sub(r"^word \d+$", "word", " ".join(parts))
    if name in _FIELDS or not 1 < len(parts) <= 3 or parts[0] in names.SMALL_WORDS - {"the"}:
        return name
    return parts[-1] if parts[-1] in names.LAST_NAMES else name


def field_named(cell: str) -> str | None:
    return _FIELDS.get(plain_name(cell))


def is_column_name(cell: str) -> bool:
    name = plain_name(cell)
    return name in _FIELDS or name in names.OTHER_NAMES
