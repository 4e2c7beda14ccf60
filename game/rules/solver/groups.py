"""Ranking guesses by their groups. A group is the words left that give a guess the same colours.

A table here holds patterns, with one row a word left and one column a guess. A cost is the tries
needed for each of the words left, added up, plus `LOSS` for each game lost.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.rules.patterns import Patterns

# Outweighs any saving in tries, so that the bot never risks a game to be quick.
LOSS = 1_000_000
# Each doubling of a group beyond a pair adds about this many tries for each of its words.
TRIES_A_DOUBLING = 1 / 7
# Of the guesses that make the most groups, this many are ranked by how even their groups are.
FINALISTS = 32
# Up to here, comparing every two rows is quicker than sorting.
FEW_ROWS = 40
# Large tables are sorted this many cells at a time, which bounds the memory used.
BLOCK = 1 << 16


# The least that starting with a guess could cost, which is its floor, and the guess's column.
Option = tuple[int, int]


def rank(table: Patterns, win: int, tries: int) -> list[Option]:
    """List the most promising guesses, best first, given two tries or more."""
    size, guesses = table.shape
    groups = _count_groups(table)
    wins = table.max(axis=0) == win
    # At best, one word of each group falls to the next try, and the others to the one after.
    floors = size + (groups - wins) + (size - groups) * (2 if tries > 2 else 1 + LOSS)
    columns = np.arange(guesses)
    if guesses > FINALISTS:
        columns = np.sort((floors * guesses + columns).argpartition(FINALISTS)[:FINALISTS])
    likely = floors[columns] + (_crowding(table[:, columns]) if tries > 2 else 0)
    columns = columns[likely.argsort(kind="stable")]
    return list(zip(floors[columns].tolist(), columns.tolist(), strict=True))


def _count_groups(table: Patterns) -> NDArray[np.intp]:
    if len(table) > FEW_ROWS:
        return np.concatenate([starts.sum(axis=1) for starts in _group_starts(table)])
    repeats = np.zeros(table.shape, dtype=bool)
    for row in range(1, len(table)):
        repeats[row:] |= table[row:] == table[row - 1]
    groups: NDArray[np.intp] = len(table) - repeats.sum(axis=0, dtype=np.uint8).astype(np.intp)
    return groups


def _crowding(table: Patterns) -> NDArray[np.floating]:
    """Estimate how far above its floor each guess's large groups will take it."""
    doublings = []
    for starts in _group_starts(table):
        at = np.flatnonzero(starts)
        sizes = np.append(at[1:], starts.size) - at
        doublings.append(np.bincount(at // len(table), sizes * np.log2(np.maximum(sizes / 2, 1))))
    # Rounded, so that the same groups in another order tie exactly.
    return np.concatenate(doublings).round(6) * TRIES_A_DOUBLING


def _group_starts(table: Patterns) -> Iterator[NDArray[np.bool_]]:
    """Sort each guess's patterns and mark where a group begins, a block of guesses at a time."""
    step = max(1, BLOCK // len(table))
    for first in range(0, table.shape[1], step):
        # numpy sorts 32-bit numbers with vector instructions on most processors.
        block = table[:, first : first + step].T.astype(np.int32, order="C")
        block.sort(axis=1)
        starts = np.ones(block.shape, dtype=bool)
        np.not_equal(block[:, 1:], block[:, :-1], out=starts[:, 1:])
        yield starts
