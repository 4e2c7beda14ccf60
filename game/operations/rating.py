"""Par for curators' words: the model that rated the shipped bank, within a work budget."""

import math
from collections import Counter
from collections.abc import Sequence

from game.models import Role, Word
from game.rules.difficulty.entries import KNOWN_FAMILIARITY, Entry
from game.rules.difficulty.rough import rough_difficulty

# A unit of work is simulating one word alone. Words of one length share most of the players'
# games, so n of them cost about the cube root of n. Counting work, not time, keeps it repeatable.
WORK_BUDGET = 15
# Rough estimates are paid for out of the same budget, but always leave this much of it.
ROUGH_WORDS_A_UNIT = 12_000
LEAST_BUDGET = 5
# The most words of a length read from the bank, commonest first. The shipped bank has fewer.
MOST_READ = 15_000


def rate(words: Sequence[Word]) -> None:
    """Set each word's difficulty, without saving it. Words past the budget get a rough one."""
    queue = sorted(words, key=lambda word: word.role != Role.TARGET)
    cut = affordable([len(word.text) for word in queue])
    _simulate(queue[:cut])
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


def _simulate(words: Sequence[Word]) -> None:
    # Imported here to keep numpy out of start-up.
    from game.rules.difficulty.model import estimate

    entries = [Entry(word.text, word.familiarity, word.role == Role.TARGET) for word in words]
    lengths = {len(word.text) for word in words}
    vocabulary = [entry for length in lengths for entry in _known_words(length)]
    for word, difficulty in zip(words, estimate(entries, vocabulary), strict=True):
        word.difficulty = difficulty


def _known_words(length: int) -> list[Entry]:
    words = Word.objects.accepted().filter(length=length)
    known = words.targets() | words.filter(familiarity__lte=KNOWN_FAMILIARITY)
    rows = known.order_by("familiarity", "text").values_list("text", "familiarity", "role")
    return [Entry(text, level, role == Role.TARGET) for text, level, role in rows[:MOST_READ]]
