"""The words of one length, as the bot sees them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from game.rules.patterns import A_TO_Z, Letters, encode
from game.rules.play import LARGEST_ALPHABET
from game.rules.solver.budget import MOST_OTHER_WORDS

# The bank files vulgar words with its rarest, so the bot keeps clear of both.
RAREST = 95
# Most players know the words up to here. BUMPH is at 55, and BEWET at 80.
FAMILIAR = 50

Indices = NDArray[np.intp]
# A word that is not blocked: its text, its familiarity and whether it is a target.
AcceptedWord = tuple[str, int, bool]


@dataclass(frozen=True)
class Lexicon:
    """The words that the bot may play, most familiar first, so that a lower index wins a tie."""

    letters: Letters
    targets: Indices
    # One row a place: each word's letter there, plus `LARGEST_ALPHABET` if it is a repeat.
    spelling: NDArray[np.uint8]
    # How many words, from the first, are familiar.
    familiar: int
    # Accepted words that the bot does not play. A challenge may still have one as its answer.
    rare: Letters = field(default_factory=lambda: encode([]))
    # The solver sees a letter only as its place in this.
    alphabet: str = A_TO_Z

    def find(self, word: Letters) -> int | None:
        return _find(word, self.letters)

    def is_guess_only(self, word: Letters) -> bool:
        """Whether a word is accepted without being a target."""
        index = self.find(word)
        return _find(word, self.rare) is not None if index is None else index not in self.targets

    def alphabet_with(self, words: Iterable[str]) -> str:
        """Return the alphabet, and after it any letters that only these words have."""
        return self.alphabet + "".join(sorted(set("".join(words)) - set(self.alphabet)))

    def same_words(self, other: "Lexicon") -> bool:
        return (
            (self.alphabet, self.familiar) == (other.alphabet, other.familiar)
            and np.array_equal(self.letters, other.letters)
            and np.array_equal(self.targets, other.targets)
            and np.array_equal(self.rare, other.rare)
        )


def build_lexicon(length: int, accepted: Iterable[AcceptedWord]) -> Lexicon:
    """Take the words of one length, in any alphabet of up to `LARGEST_ALPHABET`."""
    words = np.fromiter(accepted, [("text", f"U{length}"), ("level", int), ("target", bool)])
    texts = words["text"].tolist()
    used = set("".join(texts))
    alphabet = A_TO_Z if used <= set(A_TO_Z) else "".join(sorted(used))
    letters = encode(texts, alphabet).reshape(len(words), length)
    order = np.lexsort([*letters.T[::-1], ~words["target"], words["level"]])
    is_target, level = words["target"][order], words["level"][order]
    counted = is_target | ((~is_target).cumsum() <= MOST_OTHER_WORDS)
    played = is_target | counted & (level < RAREST)
    by_place = np.ascontiguousarray(letters[order[played]].T)
    repeated = np.array([(by_place[:at] == by_place[at]).any(axis=0) for at in range(length)])
    return Lexicon(
        letters=by_place.T,
        targets=np.flatnonzero(is_target[played]),
        spelling=by_place + repeated * np.uint8(LARGEST_ALPHABET),
        familiar=int(np.count_nonzero(played & (level <= FAMILIAR))),
        rare=letters[order[counted & ~played]],
        alphabet=alphabet,
    )


def decode(word: Letters, alphabet: str = A_TO_Z) -> str:
    return "".join(alphabet[letter] for letter in word.tolist())


def _find(word: Letters, words: Letters) -> int | None:
    if not len(words):
        return None
    found = np.flatnonzero((word[:, None] == words.T).all(axis=0))
    return int(found[0]) if len(found) else None
