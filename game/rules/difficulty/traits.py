"""What a word's spelling and familiarity say about it, without numpy."""

import json
import math
from collections.abc import Iterable
from functools import cache
from operator import add
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

LETTER_COUNTS = Path(__file__).with_name("letters.json")
# Stands before and after a word, so that its first and last letters make pairs too.
EDGE = "_"
COMMONEST, RAREST = 10, 95


class Traits(NamedTuple):
    letters: float
    pairs: float
    repeats: float
    rarity: float
    inflected: float
    ends_in_y: float


def traits_of(text: str, familiarity: int) -> Traits:
    log_share = _log_shares(len(text)).__getitem__
    letters = sum(map(log_share, text)) / len(text)
    neighbours = sum(map(log_share, pairs_of(text))) / (len(text) + 1)
    repeats = len(text) - len(set(text))
    inflected, ends_in_y = looks_inflected(text), text.endswith("y")
    return Traits(letters, neighbours, repeats, _rarity(familiarity), inflected, ends_in_y)


@cache
def _rarity(familiarity: int) -> float:
    return math.log(min(max(familiarity, COMMONEST), RAREST) / COMMONEST)


def pairs_of(text: str) -> list[str]:
    return list(map(add, EDGE + text, text + EDGE))


def looks_inflected(text: str) -> bool:
    """Tell whether a player would take the word for a plural or an -ed form."""
    return text.endswith(("s", "ed")) and not text.endswith(("ss", "us", "is", "eed"))


@cache
def _log_shares(length: int) -> dict[str, float]:
    """Return the log of each letter's and each pair's share in common words of a length."""
    counts: dict[str, int] = json.loads(LETTER_COUNTS.read_text())[str(length)]

    def among(keys: Iterable[str]) -> dict[str, float]:
        smoothed = {key: counts.get(key, 0) + 1 for key in keys}
        total = sum(smoothed.values())
        return {key: math.log(count / total) for key, count in smoothed.items()}

    marks = EDGE + ascii_lowercase
    return among(ascii_lowercase) | among(first + second for first in marks for second in marks)
