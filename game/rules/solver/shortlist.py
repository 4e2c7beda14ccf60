"""A quick first sift of the guesses, for when there are too many to score in full."""

import numpy as np
from numpy.typing import NDArray

from game.rules.patterns import Letters, places_by_letter
from game.rules.play import LARGEST_ALPHABET
from game.rules.solver.budget import FEWEST_GUESSES, MOST_WORDS_FOR_MOVE
from game.rules.solver.lexicon import Indices
from game.rules.solver.position import UNLISTED, Position

# Whole numbers add up alike on every processor.
STEPS_A_BIT = 1000


def shortlist(position: Position, cells: int, *, any_word: bool) -> Indices:
    """Return the allowed guesses worth scoring in full, in the lexicon's order."""
    allowed = _candidates(position, any_word)
    room = max(cells // len(position.words_left), FEWEST_GUESSES)
    if len(allowed) <= room:
        return allowed
    spelling = position.lexicon.spelling.take(allowed, axis=1)
    promise = np.zeros(len(allowed), dtype=np.int32)
    for worth, letters in zip(_letter_worth(position.words_left), spelling, strict=True):
        promise += worth.take(letters)
    # Ties at the cut go to the more familiar words.
    cut = np.partition(promise, -room)[-room]
    chosen = promise > cut
    chosen[np.flatnonzero(promise == cut)[: room - np.count_nonzero(chosen)]] = True
    if len(position.words_left) <= MOST_WORDS_FOR_MOVE:
        chosen[allowed.searchsorted(position.indices[position.indices != UNLISTED])] = True
    return allowed[np.flatnonzero(chosen)]


def _candidates(position: Position, any_word: bool) -> Indices:
    """The familiar words and the words left, unless any word will do or there are none of those."""
    lexicon = position.lexicon
    allowed = np.arange(len(lexicon.letters)) if position.allowed is None else position.allowed
    left = position.indices
    usual = np.append(allowed[allowed < lexicon.familiar], left[left >= lexicon.familiar])
    return allowed if any_word or not len(usual) else usual


def _letter_worth(words_left: Letters) -> NDArray[np.int32]:
    """Return what each letter would tell alone in each place, as a first and as a later copy."""
    total = len(words_left)
    chances = np.arange(total + 1) / total
    # An outcome's part of the entropy, by the number of words that give it.
    worth = (-chances * np.log2(np.maximum(chances, 1 / total)) * STEPS_A_BIT).astype(np.int32)
    green = np.array([np.bincount(letters, minlength=LARGEST_ALPHABET) for letters in words_left.T])
    anywhere = np.count_nonzero(places_by_letter(words_left), axis=1)
    first_copy = worth[green] + worth[anywhere - green] + worth[total - anywhere]
    later_copy = worth[green] + worth[total - green]
    return np.concatenate([first_copy, later_copy], axis=1)
