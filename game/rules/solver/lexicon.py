"""The words of one length, as the bot sees them."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.rules.patterns import ALPHABET, Letters, encode

# The bank files vulgar words with its rarest, so the bot keeps clear of both.
RAREST = 95

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Lexicon:
    """The words that the bot may play, most familiar first, so that a lower index wins a tie."""

    letters: Letters
    targets: Indices
    # One row a place: each word's letter there, plus 26 if the word has already used that letter.
    spelling: NDArray[np.uint8]

    def find(self, word: Letters) -> int | None:
        found = np.flatnonzero((self.letters == word).all(axis=1))
        return int(found[0]) if len(found) else None

    def same_words(self, other: "Lexicon") -> bool:
        return np.array_equal(self.letters, other.letters) and np.array_equal(
            self.targets, other.targets
        )


def build_lexicon(length: int, accepted: Iterable[tuple[str, int, bool]]) -> Lexicon:
    """Take the text, the familiarity and whether it is a target, for each word not blocked."""
    ranked = sorted(
        (familiarity, not is_target, text)
        for text, familiarity, is_target in accepted
        if is_target or familiarity < RAREST
    )
    letters = encode([text for _, _, text in ranked]).reshape(len(ranked), length)
    targets = np.flatnonzero([not only_a_guess for _, only_a_guess, _ in ranked])
    by_place = np.ascontiguousarray(letters.T)
    repeated = np.array([(by_place[:at] == by_place[at]).any(axis=0) for at in range(length)])
    return Lexicon(by_place.T, targets, by_place + repeated * np.uint8(ALPHABET))


def decode(word: Letters) -> str:
    return (word + ord("a")).tobytes().decode()
