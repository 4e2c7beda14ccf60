"""Simulated players, each solving many words at once.

A player opens with a set word, then always guesses the word that comes to mind soonest among
those that fit the colours. So one player's games form a tree: split the words by the colours they
give, guess the soonest known word of each group, and split again.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.rules.patterns import Letters, encode, pattern_count, score_all, score_pairs
from game.rules.words import FAILED_TRIES, MAX_TRIES

# Players are simulated together until they hold this many (player, word) rows: it bounds memory.
BATCH_ROWS = 30_000

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


def mean_tries(
    words: Sequence[str],
    weights: Floats,
    *,
    known: Flags,
    asked: Flags,
    openers: Sequence[str],
    players: int,
    seed: int,
) -> Floats:
    """Return the mean tries for each asked word, in order. The words are of one length.

    Only known words are guessed on the way to another word. An asked word that is not known is
    solved as if it alone were added to what the players know.
    """
    letters = encode(words)
    names = word_names(letters)
    salts = player_salts(players, seed)
    totals = np.zeros(len(words))
    for turn, colors in enumerate(score_all(encode(openers), letters)):
        team = salts[turn :: len(openers)]
        missed = colors != pattern_count(letters.shape[1]) - 1
        totals[~missed] += len(team)
        # A word matters only if the opener leaves it together with an asked word.
        left = np.flatnonzero((known | asked) & np.isin(colors, colors[asked & missed]))
        if not len(left):
            continue
        size = max(1, BATCH_ROWS // len(left))
        for start in range(0, len(team), size):
            times = recall_times(names[left], weights[left], team[start : start + size])
            tries = _play_on(letters[left], colors[left], times, known[left], asked[left])
            totals[left] += tries.sum(axis=0)
    return totals[asked] / players


def word_names(letters: Letters) -> NDArray[np.uint64]:
    """Give each word a number that depends on its spelling alone."""
    shifts = np.arange(letters.shape[1], dtype=np.uint64) * np.uint64(8)
    return _scramble((letters.astype(np.uint64) << shifts).sum(axis=1, dtype=np.uint64))


def player_salts(players: int, seed: int) -> NDArray[np.uint64]:
    return _scramble(np.arange(1, players + 1, dtype=np.uint64) + np.uint64(seed << 32))


def recall_times(names: NDArray[np.uint64], weights: Floats, salts: NDArray[np.uint64]) -> Floats:
    """Return how soon each player (row) thinks of each word (column).

    The times are exponential, so the soonest word of any group is a draw by weight. They come
    from a hash rather than a random stream, so that no word's time depends on the other words.
    """
    bits = _scramble(salts[:, None] ^ names) >> np.uint64(12)
    times: Floats = -np.log((bits + 0.5) / 2**52) / weights
    return times


def _play_on(
    letters: Letters, colors: NDArray[np.integer], times: Floats, known: Flags, asked: Flags
) -> NDArray[np.uint8]:
    """Play from the second guess on. Return the tries, which hold only for asked words."""
    patterns = pattern_count(letters.shape[1])
    # The scorer reads a column at a time, which is faster when columns are contiguous.
    places = np.ascontiguousarray(letters.T)
    tries = np.full(times.size, FAILED_TRIES, dtype=np.uint8)
    row = np.arange(times.size)
    player, word = np.divmod(row, len(letters))
    distinct, opened = np.unique(colors, return_inverse=True)
    group = player * len(distinct) + opened[word]
    for turn in range(2, MAX_TRIES + 1):
        time = times.ravel()[row]
        soonest = np.full(group.max() + 1, np.inf)
        np.minimum.at(soonest, group, np.where(known[word], time, np.inf))
        solved = time <= soonest[group]
        tries[row[solved]] = turn

        guess = np.zeros(len(soonest), dtype=np.intp)
        guessed = np.flatnonzero(solved & known[word])
        guess[group[guessed]] = word[guessed]
        # A word that comes to mind after every asked word of its group is never reached.
        latest = np.zeros(len(soonest))
        np.maximum.at(latest, group, time * asked[word])
        going_on = np.flatnonzero(~solved & (time <= latest[group]))
        if turn == MAX_TRIES or not len(going_on):
            break
        row, word, group = row[going_on], word[going_on], group[going_on]
        shown = score_pairs(places.take(guess[group], axis=1).T, places.take(word, axis=1).T)
        group = np.unique(group * patterns + shown, return_inverse=True)[1]
    return tries.reshape(times.shape)


def _scramble(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """Mix bits as SplitMix64 does."""
    values = (values ^ values >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ values >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return values ^ values >> np.uint64(31)
