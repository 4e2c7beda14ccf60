"""The four public sources, read into memory."""

from dataclasses import dataclass
from pathlib import Path

from tools.word_bank.npm import read_naughty_words, read_word_list
from tools.word_bank.scowl import Scowl, read_scowl
from tools.word_bank.wordnet import WordNet, read_wordnet


@dataclass(frozen=True)
class Sources:
    scowl: Scowl
    wordnet: WordNet
    word_list: frozenset[str]
    naughty_words: frozenset[str]


def read_sources(scowl: Path, wordnet: Path, tarballs: Path) -> Sources:
    return Sources(
        read_scowl(scowl),
        read_wordnet(wordnet),
        read_word_list(tarballs),
        read_naughty_words(tarballs),
    )
