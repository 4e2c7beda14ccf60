"""What a player knows at one point of a game. The answer is no part of it."""

import hashlib
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from game.rules.patterns import Letters, Patterns, score_all
from game.rules.solver.lexicon import Indices, Lexicon
from game.rules.words import MAX_TRIES

# The index of a word that may be the answer but is not in the lexicon.
UNLISTED = -1


@dataclass(frozen=True)
class Position:
    lexicon: Lexicon
    words_left: Letters
    indices: Indices  # Where the words left are in the lexicon, in order, unlisted ones last.
    hard_mode: bool
    tries_left: int = MAX_TRIES
    allowed: Indices | None = None  # The guesses that hard mode leaves, once it rules any out.

    def digest(self) -> bytes:
        """Return a short key that differs between any two positions of one lexicon."""
        allowed = b"" if self.allowed is None else self.allowed.tobytes()
        heading = f"{self.tries_left} {self.hard_mode} {len(self.words_left)} ".encode()
        return hashlib.blake2b(heading + self.words_left.tobytes() + allowed).digest()

    def patterns(self, guess: Letters) -> Patterns:
        """Return the colours that a guess would get from each word left."""
        patterns: Patterns = score_all(guess[None], self.words_left)[0]
        return patterns

    def told(self, letter: int, place: int | None) -> "Position":
        """Take in a hint. It costs no try, and hard mode does not make anyone use it."""
        has = self.words_left == letter
        keep = has.any(axis=1) if place is None else has[:, place]
        return replace(self, words_left=self.words_left[keep], indices=self.indices[keep])

    def after(self, guess: Letters, pattern: int, keep: NDArray[np.bool_]) -> "Position":
        """Move on from a guess and its colours, which the words marked in `keep` would give."""
        allowed = self.allowed
        if self.hard_mode:
            allowed = obeying(self.lexicon.letters, allowed, guess, pattern)
        return Position(
            self.lexicon,
            self.words_left[keep],
            self.indices[keep],
            self.hard_mode,
            self.tries_left - 1,
            allowed,
        )


def start(lexicon: Lexicon, *, hard_mode: bool, also: Letters | None = None) -> Position:
    """Begin with every target left, and one more word if it is not among them."""
    index = None if also is None else lexicon.find(also)
    indices = lexicon.targets
    if index is not None and index not in indices:
        indices = np.sort(np.append(indices, index))
    words = lexicon.letters[indices]
    if also is not None and index is None:
        words, indices = np.vstack([words, also]), np.append(indices, UNLISTED)
    return Position(lexicon, words, indices, hard_mode)


def start_with_dictionary(lexicon: Lexicon, *, hard_mode: bool) -> Position:
    """Begin with every accepted word left, the rare ones that the bot does not play included."""
    indices = np.append(np.arange(len(lexicon.letters)), np.full(len(lexicon.rare), UNLISTED))
    return Position(lexicon, np.vstack([lexicon.letters, lexicon.rare]), indices, hard_mode)


def obeying(words: Letters, among: Indices | None, guess: Letters, pattern: int) -> Indices:
    """Find the words that keep a row's greens and use each revealed letter at least as often."""
    by_place = words.T if among is None else words.T.take(among, axis=1)
    obeys = np.ones(by_place.shape[1], dtype=bool)
    revealed: Counter[int] = Counter()
    for place, letter in enumerate(guess.tolist()):
        pattern, digit = divmod(pattern, 3)
        if digit:
            revealed[letter] += 1
        if digit == 2:
            obeys &= by_place[place] == letter
    for letter, copies in revealed.items():
        obeys &= (by_place == letter).sum(axis=0, dtype=np.uint8) >= copies
    return np.flatnonzero(obeys) if among is None else among[obeys]
