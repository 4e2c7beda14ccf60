"""A language's model-labelled lists in lists/<code>/: targets, rude words and added guesses."""

import re
import unicodedata
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path

from game.rules.languages import LANGUAGES
from game.rules.spelling import FEWEST_LETTERS, MOST_LETTERS, PLAYABLE_LENGTHS
from game.rules.words import DEFAULT_LENGTH
from tools.language_banks.lexicon import tiles_of
from tools.word_bank.definitions import MAX_LENGTH
from tools.word_bank.errors import BuildError
from tools.word_bank.labels import read_lines

LISTS = Path(__file__).parent / "lists"
KINDS = ("targets", "slurs", "vulgar", "guesses")


@dataclass(frozen=True)
class Label:
    kind: str
    spelling: str
    meaning: str
    place: str


def read_labels(code: str, lists: Path = LISTS) -> dict[str, Label]:
    """Each listed word by its tiles. Every faulty line is reported, not just the first."""
    labels: dict[str, Label] = {}
    faults = []
    for kind in KINDS:
        lengths: Container[int] = [DEFAULT_LENGTH]
        size = str(DEFAULT_LENGTH)
        if kind == "slurs":
            lengths, size = PLAYABLE_LENGTHS, f"{FEWEST_LETTERS} to {MOST_LETTERS}"
        for label in _read_list(kind, lists / code / f"{kind}.txt"):
            tiles = tiles_of(label.spelling, code, lengths)
            if tiles is None:
                fault = f"is not {size} letters of this language"
            elif first := labels.get(tiles):
                fault = f"has the same tiles as {first.spelling!r} in {first.place}"
            else:
                labels[tiles] = label
                fault = _fault_in_meaning(label.meaning, tiles, code) if kind == "targets" else ""
            if fault:
                faults.append(f"{label.place}: {label.spelling!r} {fault}.")
    if faults:
        raise BuildError("\n".join(faults))
    return labels


def _read_list(kind: str, path: Path) -> list[Label]:
    labels = []
    for place, line in read_lines(path):
        words = unicodedata.normalize("NFC", line).split()
        if kind == "targets":
            labels.append(Label(kind, words[0], " ".join(words[1:]), place))
        else:
            labels += [Label(kind, word, "", place) for word in words]
    return labels


def _fault_in_meaning(meaning: str, tiles: str, code: str) -> str:
    if not meaning:
        return "has no meaning after it"
    if len(meaning) > MAX_LENGTH:
        return f"has a meaning of over {MAX_LENGTH} characters"
    if tiles in map(LANGUAGES[code].fold, re.findall(r"\w+", meaning)):
        return "is used in its own meaning"
    return ""
