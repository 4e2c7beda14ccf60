"""The words of one length, as the bot sees them."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.rules.patterns import ALPHABET, Letters, encode
from game.rules.solver.budget import MOST_OTHER_WORDS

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
        found = np.flatnonzero((word[:, None] == self.letters.T).all(axis=0))
        return int(found[0]) if len(found) else None

    def same_words(self, other: "Lexicon") -> bool:
        return np.array_equal(self.letters, other.letters) and np.array_equal(
            self.targets, other.targets
        )


def build_lexicon(length: int, accepted: Iterable[tuple[str, int, bool]]) -> Lexicon:
    """Take the text, the familiarity and whether it is a target, for each word not blocked."""
    words = np.fromiter(accepted, [("text", f"U{length}"), ("level", int), ("target", bool)])
    letters = encode(words["text"].tolist()).reshape(len(words), length)
    order = np.lexsort([*letters.T[::-1], ~words["target"], words["level"]])
    is_target, level = words["target"][order], words["level"][order]
    kept = is_target | (level < RAREST) & ((~is_target).cumsum() <= MOST_OTHER_WORDS)
    targets = np.flatnonzero(is_target[kept])
    by_place = np.ascontiguousarray(letters[order[kept]].T)
    repeated = np.array([(by_place[:at] == by_place[at]).any(axis=0) for at in range(length)])
    return Lexicon(by_place.T, targets, by_place + repeated * np.uint8(ALPHABET))


def decode(word: Letters) -> str:
    return (word + ord("a")).tobytes().decode()
