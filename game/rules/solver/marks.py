"""Skill and luck, each from 0 to 99. docs/coach.md explains the formulas."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.rules.patterns import Patterns, pattern_count
from game.rules.solver.groups import TRIES_A_DOUBLING
from game.rules.solver.report import TOP_MARK

# Losing counts as this many more tries, so that a gamble with the last tries is marked down.
TRIES_FOR_A_LOSS = 2

Counts = NDArray[np.intp]


def words_to_find(patterns: Patterns, length: int) -> Counts:
    """For each word left as the answer, count the words that a guess would leave: 0 for a win."""
    sizes = np.bincount(patterns, minlength=pattern_count(length))
    sizes[-1] = 0
    return sizes[patterns]


def skill(outcomes: Counts, bot_outcomes: Counts, tries_after: int) -> int:
    """Compare the tries that a guess saves, on average, with those that the bot's would."""
    share = _tries_saved(outcomes, tries_after) / _tries_saved(bot_outcomes, tries_after)
    return _mark(TOP_MARK * min(share, 1))


def luck(outcomes: Counts, outcome: int) -> int:
    """Rank an outcome among all that a guess could have had. A tie counts as half beaten."""
    return _mark(TOP_MARK * float((outcomes > outcome).mean() + (outcomes == outcome).mean() / 2))


def mean(marks: Sequence[int]) -> int | None:
    return _mark(sum(marks) / len(marks)) if marks else None


def _tries_saved(outcomes: Counts, tries_after: int) -> float:
    wasted = _tries_to_finish(np.array([len(outcomes)]), tries_after)
    return float((wasted - _tries_to_finish(outcomes, tries_after)).mean())


def _tries_to_finish(words: Counts, tries: int) -> NDArray[np.float64]:
    size = np.maximum(words, 1)
    if tries == 0:
        needed = np.full(len(size), float(TRIES_FOR_A_LOSS))
    elif tries == 1:
        needed = 1 + (1 - 1 / size) * TRIES_FOR_A_LOSS
    else:
        needed = 2 - 1 / size + np.log2(np.maximum(size / 2, 1)) * TRIES_A_DOUBLING
    return np.where(words > 0, needed, 0)


def _mark(value: float) -> int:
    # Halves go up, even when floating point lands just under one.
    return math.floor(round(value, 6) + 0.5)
