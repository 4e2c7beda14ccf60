"""Scoring many words at once. A pattern is a row's colours as one base-3 number.

The first letter is the lowest digit: 0 for absent, 1 for present and 2 for correct.

The colours that a letter earns depend only on where the guess has it and where the answer has it.
So a pattern is a sum over letters, each term read from a small table of those two bit masks.
"""

from collections.abc import Sequence
from functools import cache
from string import ascii_lowercase
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.rules.play import LARGEST_ALPHABET

A_TO_Z = ascii_lowercase

Letters = NDArray[np.uint8]
Patterns = NDArray[np.unsignedinteger[Any]]


def encode(words: Sequence[str], alphabet: str = A_TO_Z) -> Letters:
    """Turn words of one length into rows of letters, each its place in the alphabet."""
    if len(alphabet) > LARGEST_ALPHABET:
        raise ValueError(f"An alphabet may have {LARGEST_ALPHABET} letters, not {len(alphabet)}.")
    length, text = len(words[0]) if len(words) else 0, "".join(words)
    if any(len(word) != length for word in words) or not set(text) <= set(alphabet):
        name = "a to z" if alphabet == A_TO_Z else alphabet
        raise ValueError(f"Words must be of one length and use only the letters {name}.")
    places = text.translate({ord(letter): place for place, letter in enumerate(alphabet)})
    return np.frombuffer(bytearray(places, "ascii"), dtype=np.uint8).reshape(len(words), length)


def pattern_count(length: int) -> int:
    """Return how many patterns there are. The highest is all green."""
    return int(3**length)


def score_all(guesses: Letters, answers: Letters) -> Patterns:
    """Score every guess against every answer: one row a guess, one column an answer.

    The result takes a byte a pair up to five letters, and two bytes beyond.
    """
    table = _letter_table(max(guesses.shape[1], answers.shape[1]))
    if not len(guesses) or not len(answers):
        return np.zeros((len(guesses), len(answers)), dtype=table.dtype)
    if len(guesses) <= len(answers):
        return _sum_letters(table, guesses, places_by_letter(answers))
    return _sum_letters(table.T, answers, places_by_letter(guesses)).T


def score_pairs(guesses: Letters, answers: Letters) -> Patterns:
    """Score each guess against the answer in the same row."""
    table = _letter_table(guesses.shape[1])
    patterns = np.zeros(len(guesses), dtype=table.dtype)
    for letter, in_guess in zip(guesses.T, _own_places(guesses).T, strict=True):
        patterns += table[in_guess, _places_of(letter, answers)]
    return patterns


def places_by_letter(words: Letters) -> NDArray[np.uint8]:
    """Return where each word has each letter, as bit masks: one row a letter, one column a word."""
    places = np.zeros((LARGEST_ALPHABET, len(words)), dtype=np.uint8)
    columns = np.arange(len(words))
    for place, letters in enumerate(words.T):
        places.ravel()[letters.astype(np.intp) * len(words) + columns] |= np.uint8(1 << place)
    return places


def _sum_letters(table: Patterns, words: Letters, others: NDArray[np.uint8]) -> Patterns:
    # Many words have the same letter in the same places, so each such term is looked up once.
    terms = words.astype(np.intp) << 8 | _own_places(words)
    distinct, term_of = np.unique(terms, return_inverse=True)
    rows = np.empty((len(distinct), others.shape[1]), dtype=table.dtype)
    for row, term in zip(rows, distinct.tolist(), strict=True):
        table[term & 0xFF].take(others[term >> 8], out=row, mode="clip")
    first, *rest = term_of.reshape(words.shape).T
    patterns: Patterns = rows[first]
    for column in rest:
        patterns += rows[column]
    return patterns


def _places_of(letter: Letters, words: Letters) -> NDArray[np.uint8]:
    places = np.zeros(len(words), dtype=np.uint8)
    for place, letters in enumerate(words.T):
        places |= (letters == letter).view(np.uint8) << place
    return places


def _own_places(words: Letters) -> NDArray[np.uint8]:
    """Give a letter's first copy the mask of all its copies, and later copies an empty one."""
    by_place = np.ascontiguousarray(words.T)
    bits = (1 << np.arange(len(by_place), dtype=np.uint8))[:, None]
    masks = np.zeros_like(by_place)
    for bit, letters in zip(bits, by_place, strict=True):
        masks |= (by_place == letters) * bit
    masks *= masks & (bits - 1) == 0
    return masks.T


@cache
def _letter_table(length: int) -> Patterns:
    """Return one letter's part of a pattern, by its places in the guess and in the answer."""
    in_guess, in_answer = np.indices((1 << length, 1 << length))
    unused = np.bitwise_count(in_answer & ~in_guess).astype(int)
    table = np.zeros_like(in_guess)
    for place in range(length):
        given, wanted = in_guess >> place & 1, in_answer >> place & 1
        present = given & ~wanted & (unused > 0)
        unused -= present
        table += (2 * (given & wanted) + present) * 3**place
    narrow: Patterns = table.astype(np.min_scalar_type(pattern_count(length) - 1))
    return narrow
