"""The bot: its choice in any position, and its opener for a bank."""

import math
from contextlib import suppress

import numpy as np

from game.rules.patterns import Letters, pattern_count, score_all
from game.rules.solver import budget
from game.rules.solver.budget import Meter, OutOfWork
from game.rules.solver.groups import LOSS
from game.rules.solver.lexicon import Lexicon
from game.rules.solver.position import UNLISTED, Position, start
from game.rules.solver.search import SMALL_GROUP, Search
from game.rules.words import MAX_TRIES

# So small a bank is searched like any position, and a challenge's word counts from the start.
FEW_TARGETS = 50
MOVES_REMEMBERED = 5_000


class Bot:
    """Plays one length of one bank. It remembers its moves, so threads must take turns with it."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._openers: dict[bool, int] = {}
        self._moves: dict[bytes, int] = {}

    def choose(self, position: Position) -> Letters:
        if position.tries_left == MAX_TRIES and len(self.lexicon.targets) > FEW_TARGETS:
            word = self.lexicon.letters[self._opener(position.hard_mode)]
        elif (position.indices == UNLISTED).all():
            word = self._among_unlisted(position)
        else:
            word = self.lexicon.letters[self._move(position)]
        return np.asarray(word)

    def _among_unlisted(self, position: Position) -> Letters:
        """Play a blocked or very rare word only when no word that the bot knows would help."""
        known = self.lexicon.letters if position.allowed is None else position.allowed
        if len(position.words_left) > 2 and position.tries_left > 1 and len(known):
            probe: Letters = self.lexicon.letters[self._move(position)]
            if np.ptp(position.patterns(probe)):
                return probe
        return np.asarray(position.words_left[0])

    def _opener(self, hard_mode: bool) -> int:
        if hard_mode not in self._openers:
            self._openers[hard_mode] = _best_opener(start(self.lexicon, hard_mode=hard_mode))
        return self._openers[hard_mode]

    def _move(self, position: Position) -> int:
        key = position.digest()
        # Put back at the end, so that the first is always the least recently used.
        self._moves[key] = self._moves.pop(key) if key in self._moves else _best_move(position)
        if len(self._moves) > MOVES_REMEMBERED:
            del self._moves[next(iter(self._moves))]
        return self._moves[key]


def _best_move(position: Position) -> int:
    if position.tries_left == 1:
        return int(position.indices[0])
    if (sure := _sure_move(position)) is not None:
        return sure
    looks_ahead = len(position.words_left) <= budget.MOST_WORDS_FOR_MOVE
    work, lexicon = budget.MOVE.work if looks_ahead else 0, position.lexicon
    best = Search(position, budget.MOVE, Meter(work)).best()
    # Advice to play a word that nobody knows is no use, unless nothing else saves a game.
    if LOSS <= best[0] < math.inf and lexicon.familiar < len(lexicon.letters):
        other = Search(position, budget.MOVE, Meter(work), any_word=True).best()
        if other[0] // LOSS < best[0] // LOSS:
            return other[1]
    return best[1]


def _sure_move(position: Position) -> int | None:
    """Find a word left that tells all the others apart, which nothing can beat."""
    words = position.words_left
    if len(words) <= 2:
        return int(position.indices[0])
    if len(words) <= SMALL_GROUP:
        rows = score_all(words, words).tolist()
        for index, patterns in zip(position.indices.tolist(), rows, strict=True):
            if index != UNLISTED and len(set(patterns)) == len(words):
                return int(index)
    return None


def _best_opener(position: Position) -> int:
    """Play out the most promising openers against every target, while the work lasts."""
    looks_ahead = len(position.words_left) <= budget.MOST_WORDS_FOR_OPENER
    meter = Meter(budget.OPENER.work if looks_ahead else 0)
    search = Search(position, budget.OPENER, meter)
    openers = [int(search.indices[column]) for _, column in sorted(search.options)]
    best = (math.inf, int(search.indices[search.options[0][1]]))
    with suppress(OutOfWork):
        for opener in openers[: budget.OPENER.width]:
            best = min(best, (_rehearse(position, position.lexicon.letters[opener], meter), opener))
    return best[1]


def _rehearse(position: Position, opener: Letters, meter: Meter) -> float:
    """Return an opener's cost. Each group gets its own shortlist, since it needs other letters."""
    patterns = position.patterns(opener)
    cost: float = len(patterns)
    for pattern, size in enumerate(
        np.bincount(patterns)[: pattern_count(len(opener)) - 1].tolist()
    ):
        if size <= 2:
            cost += max(0, 2 * size - 1)
            continue
        meter.spend(budget.RANKING_WORK)
        rest = position.after(opener, pattern, patterns == pattern)
        if _sure_move(rest) is not None:
            cost += 2 * size - 1
            continue
        if size <= rest.tries_left:
            # Too few to lose with, and some other word nearly always tells them all apart.
            cost += 2 * size
            continue
        meter.spend(budget.TABLE_WORK + len(position.lexicon.letters))
        search = Search(rest, budget.REHEARSAL, meter)
        cost += search.best()[0]
        meter.spend(search.table.size)
    return cost
