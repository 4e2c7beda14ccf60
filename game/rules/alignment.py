"""The colours that an attempt at spelling a word earns, at any length."""

import functools
from collections import Counter
from typing import NamedTuple

from game.rules.scoring import ABSENT, CORRECT, PRESENT


class Alignment(NamedTuple):
    # One for each typed letter.
    colors: str
    # The typed positions before which letters are missing. The last may be the attempt's length.
    missing: tuple[int, ...]


class _Step(NamedTuple):
    """How many letters of the word and of the attempt it uses, and whether they agree."""

    wanted: int
    typed: int
    is_match: bool = False


_MATCH, _SWAP = _Step(1, 1, is_match=True), _Step(2, 2)
_WRONG, _LEFT_OUT, _EXTRA = _Step(1, 1), _Step(1, 0), _Step(0, 1)


# A member's every attempt is marked again on each page, and a class makes the same mistakes.
@functools.lru_cache(4096)
def align(word: str, attempt: str) -> Alignment:
    """For BELIEVE, BELEVE is "gggggg" with a gap before position 3, and BELEIVE is "gggyygg".

    A letter that is out of line is yellow while the word has a copy that is out of line too.
    """
    greens, missing = set(), set()
    at = 0
    for step in _fewest_mistakes(word, attempt):
        if step.is_match:
            greens.add(at)
        elif step == _LEFT_OUT:
            missing.add(at)
        at += step.typed
    unused = Counter(word) - Counter(attempt[at] for at in greens)
    colors = ""
    for at, letter in enumerate(attempt):
        if at in greens:
            colors += CORRECT
        else:
            colors += PRESENT if unused[letter] > 0 else ABSENT
            unused[letter] -= 1
    return Alignment(colors, tuple(sorted(missing)))


def _fewest_mistakes(word: str, attempt: str) -> list[_Step]:
    """The edit distance's path, in which swapping two neighbours is one mistake.

    Of equal paths it takes the one with most matches, and then the one that matches soonest, so
    that the second L of UNTILL is the wrong one.
    """
    end = (len(word), len(attempt))
    # From each pair of positions to the end: the mistakes, and the matches as a negative number.
    costs = {end: (0, 0)}
    first_steps = {}
    for i in reversed(range(len(word) + 1)):
        for j in reversed(range(len(attempt) + 1)):
            for step in _steps(word[i : i + 2], attempt[j : j + 2]):
                mistakes, matches = costs[i + step.wanted, j + step.typed]
                cost = (mistakes, matches - 1) if step.is_match else (mistakes + 1, matches)
                if (i, j) not in costs or cost < costs[i, j]:
                    costs[i, j], first_steps[i, j] = cost, step
    path, i, j = [], 0, 0
    while (i, j) != end:
        path.append(step := first_steps[i, j])
        i, j = i + step.wanted, j + step.typed
    return path


def _steps(wanted: str, typed: str) -> list[_Step]:
    """Those that can begin at the next two letters of each, the preferred first."""
    if not (wanted and typed):
        return [_LEFT_OUT] if wanted else [_EXTRA] if typed else []
    if wanted[0] == typed[0]:
        return [_MATCH, _LEFT_OUT, _EXTRA]
    return [*([_SWAP] if wanted == typed[::-1] else []), _WRONG, _LEFT_OUT, _EXTRA]
