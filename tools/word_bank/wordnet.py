"""WordNet's database files, reduced to each lower-case word's senses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tools.word_bank.errors import BuildError

FILE_SUFFIXES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
# The digit after the % in a sense key; 5 is an adjective in a cluster of similar ones.
SENSE_KEY_PARTS = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}
OFFENSIVE_USAGES = frozenset({"disparagement", "ethnic_slur", "obscenity"})
OFFENSIVE_GLOSS = re.compile(r"offensive (term|name|word|slang)|derogatory|disparaging (term|name)")


@dataclass(frozen=True)
class Sense:
    part: str
    gloss: str
    # How often the sense was tagged in WordNet's sample of real text.
    uses: int = 0
    offensive: bool = False


@dataclass(frozen=True)
class WordNet:
    senses: dict[str, list[Sense]]
    # Irregular verb forms and their stems: "froze" -> "freeze".
    verb_stems: dict[str, str]


@dataclass(frozen=True)
class _Synset:
    words: list[str]
    usages: list[str]
    gloss: str


def read_wordnet(directory: Path) -> WordNet:
    try:
        verb_stems = {form: stem for form, stem, *_ in _rows(directory / "verb.exc")}
        return WordNet(_read_senses(directory), verb_stems)
    except FileNotFoundError as error:
        raise BuildError(
            f"WordNet's {error.filename} is missing. "
            "Run `apt-get install wordnet-base`, or pass --wordnet."
        ) from error


def _read_senses(directory: Path) -> dict[str, list[Sense]]:
    synsets = {part: _read_synsets(directory / f"data.{s}") for part, s in FILE_SUFFIXES.items()}
    uses = _read_uses(directory / "cntlist.rev")
    senses: dict[str, list[Sense]] = {}
    for part, suffix in FILE_SUFFIXES.items():
        for word, _, count, *rest in _rows(directory / f"index.{suffix}"):
            for number, offset in enumerate(rest[-int(count) :], start=1):
                synset = synsets[part][offset]
                # The index is in lower case; only the synset tells Crane from crane.
                if word not in synset.words:
                    continue
                usages = {synsets["noun"][usage].words[0] for usage in synset.usages}
                offensive = bool(usages & OFFENSIVE_USAGES or OFFENSIVE_GLOSS.search(synset.gloss))
                used = uses.get((word, part, number), 0)
                senses.setdefault(word, []).append(Sense(part, synset.gloss, used, offensive))
    return senses


def _read_synsets(path: Path) -> dict[str, _Synset]:
    synsets = {}
    for line in _lines(path):
        head, _, gloss = line.partition(" | ")
        offset, _, _, count, *rest = head.split()
        # Adjectives may carry a marker of position, as in "galore(ip)".
        words = [word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]]
        synsets[offset] = _Synset(words, re.findall(r";u (\d+) n", head), gloss.strip())
    return synsets


def _read_uses(path: Path) -> dict[tuple[str, str, int], int]:
    uses = {}
    for key, number, count in _rows(path):
        word, _, code = key.partition("%")
        uses[word, SENSE_KEY_PARTS[code[0]], int(number)] = int(count)
    return uses


def _rows(path: Path) -> Iterator[list[str]]:
    return (line.split() for line in _lines(path))


def _lines(path: Path) -> Iterator[str]:
    # The licence at the head of a file is indented.
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line for line in lines if line and not line.startswith(" "))
