"""Par for curators' words: the model that rated the shipped bank, within a work budget."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.models import Edition, Role, Word
from game.rules.difficulty.entries import KNOWN_FAMILIARITY, Entry
from game.rules.difficulty.rough import rough_difficulty
from game.rules.languages import ENGLISH
from game.rules.words import is_well_formed
from game.words import dictionary
from game.worker import cache

# A unit of work is simulating one word alone. Words of one length share most of the players'
# games, so n of them cost about the cube root of n. Counting work, not time, keeps it repeatable.
WORK_BUDGET = 15
# Rough estimates are paid for out of the same budget, but always leave this much of it.
ROUGH_WORDS_A_UNIT = 12_000
LEAST_BUDGET = 5
# The most words of a length read from the bank, commonest first. The shipped bank has fewer.
MOST_READ = 15_000


@dataclass(slots=True)
class Unrated:
    """What rating needs of a word, and far quicker to make than a model."""

    text: str
    role: str
    familiarity: int
    difficulty: float | None = None


def can_rate(text: str, edition: Edition | None = None) -> bool:
    """The model knows English words of the lengths that have a dictionary."""
    return is_well_formed(text) and cache.or_main(edition).alphabet == ENGLISH


def rate(words: Sequence[Word | Unrated], *, edition: Edition | None = None) -> None:
    """Set each word's difficulty, without saving it. Words past the budget get a rough one."""
    if not words:
        return
    edition = cache.or_main(edition)
    if edition.alphabet != ENGLISH:
        return
    ratable = (word for word in words if is_well_formed(word.text))
    target = Role.TARGET.value
    queue = sorted(ratable, key=lambda word: word.role != target)
    cut = affordable([len(word.text) for word in queue])
    if cut:
        _simulate(queue[:cut], edition)
    for word in queue[cut:]:
        word.difficulty = rough_difficulty(word.text, word.familiarity)


def affordable(lengths: Sequence[int]) -> int:
    """Return how many words, from the start of a list with these lengths, can be simulated."""
    budget = max(WORK_BUDGET - len(lengths) // ROUGH_WORDS_A_UNIT, LEAST_BUDGET)
    counts: Counter[int] = Counter()
    for taken, length in enumerate(lengths):
        counts[length] += 1
        # Rounded, because a cube root can be a hair out, and differently on each platform.
        if round(sum(map(math.cbrt, counts.values())), 6) > budget:
            return taken
    return len(lengths)


def _simulate(words: Sequence[Word | Unrated], edition: Edition) -> None:
    # Imported here to keep numpy out of start-up.
    from game.rules.difficulty.model import estimate

    entries = [Entry(word.text, word.familiarity, word.role == Role.TARGET) for word in words]
    lengths = {len(word.text) for word in words}
    vocabulary = [entry for length in lengths for entry in _known_words(length, edition)]
    for word, difficulty in zip(words, estimate(entries, vocabulary), strict=True):
        word.difficulty = difficulty


def _known_words(length: int, edition: Edition) -> list[Entry]:
    return [
        Entry(word.text, word.familiarity, word.role == Role.TARGET)
        for word in dictionary.commonest(edition, length, MOST_READ, KNOWN_FAMILIARITY)
    ][:MOST_READ]
