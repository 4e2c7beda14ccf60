"""Looking ahead: playing out the most promising guesses against every word left."""

import math
from collections import defaultdict
from contextlib import suppress

import numpy as np

from game.rules.patterns import pattern_count, score_all
from game.rules.solver.budget import RANKING_WORK, WORD_WORK, Budget, Meter, OutOfWork
from game.rules.solver.groups import LOSS, Option, rank
from game.rules.solver.lexicon import Indices
from game.rules.solver.position import Position, obeying
from game.rules.solver.shortlist import shortlist

# Up to this many words, one of them usually tells the rest apart, so they are tried first.
SMALL_GROUP = 10

Group = tuple[int, ...]


class Search:
    """One decision. The words left are the rows of a table, and the shortlist is its columns."""

    def __init__(
        self, position: Position, budget: Budget, meter: Meter, *, any_word: bool = False
    ) -> None:
        self.position, self.width, self.meter = position, budget.width, meter
        self.indices = shortlist(position, budget.cells, any_word=any_word)
        self.guesses = position.lexicon.letters.T.take(self.indices, axis=1).T
        self.table = np.ascontiguousarray(score_all(self.guesses, position.words_left).T)
        self.cells = self.table.data
        self.win = pattern_count(self.guesses.shape[1]) - 1
        self.options = rank(self.table, self.win, position.tries_left)
        column_of = np.searchsorted(self.indices, position.indices).clip(max=len(self.indices) - 1)
        listed = self.indices[column_of] == position.indices
        self.own_columns: list[int] = np.where(listed, column_of, -1).tolist()
        self.known: dict[object, int] = {}

    def best(self) -> tuple[float, int]:
        """Return the least cost found before the work runs out, and its guess's lexicon index."""
        everything = tuple(range(len(self.table)))
        tries = self.position.tries_left
        best = (math.inf, self.options[0][1])
        with suppress(OutOfWork):
            for place, option in enumerate(self.options):
                # While every line so far loses a game, the search goes on past its width.
                if place >= self.width and best[0] < LOSS:
                    break
                # Pairs compare by cost and then by column, so a tie goes to the familiar word.
                if option < best:
                    cost = self._play(option, everything, None, tries, best[0] + 1)
                    best = min(best, (cost, option[1]))
        return best[0], int(self.indices[best[1]])

    def _play(
        self, option: Option, group: Group, allowed: Indices | None, tries: int, limit: float
    ) -> int:
        """Return the cost of starting with a guess, giving up once that reaches the limit."""
        cost, column = option
        if tries == 2:
            return cost
        self.meter.spend(WORD_WORK * len(group))
        for pattern, rest in self._split(group, column):
            if cost >= limit:
                break
            found = self._cost_if_easy(rest, tries - 1)
            if found is None:
                found = self._cost(rest, self._narrow(allowed, column, pattern), tries - 1)
            cost += found - (2 * len(rest) - 1)
        return cost

    def _split(self, group: Group, column: int) -> list[tuple[int, Group]]:
        """List the groups that may cost more than their floor, largest first."""
        groups = defaultdict(list)
        for row in group:
            groups[self.cells[row, column]].append(row)
        large = [(pattern, tuple(rows)) for pattern, rows in groups.items() if len(rows) > 2]
        return sorted(large, key=lambda found: -len(found[1]))

    def _cost_if_easy(self, group: Group, tries: int) -> int | None:
        size = len(group)
        if size > SMALL_GROUP:
            return None
        self.meter.spend(WORD_WORK * size)
        most = 0
        for column in (self.own_columns[row] for row in group):
            if column >= 0:
                most = max(most, len({self.cells[row, column] for row in group}))
                if most == size:
                    return 2 * size - 1
        # One pair left over costs the same as the best that any other word could do.
        return 2 * size if most == size - 1 and tries > 2 else None

    def _cost(self, group: Group, allowed: Indices | None, tries: int) -> int:
        """Return the cost of playing on with the most promising guess at every move."""
        key = (group, tries, None if allowed is None else allowed.tobytes())
        if key in self.known:
            return self.known[key]
        table = self.table.take(group, axis=0)
        if allowed is not None:
            table = table.take(allowed, axis=1)
        self.meter.spend(RANKING_WORK + table.size)
        floor, column = rank(table, self.win, tries)[0]
        option = (floor, column if allowed is None else int(allowed[column]))
        self.known[key] = self._play(option, group, allowed, tries, math.inf)
        return self.known[key]

    def _narrow(self, allowed: Indices | None, column: int, pattern: int) -> Indices | None:
        if not self.position.hard_mode:
            return None
        self.meter.spend(RANKING_WORK // 4 + len(self.guesses if allowed is None else allowed))
        return obeying(self.guesses, allowed, self.guesses[column], pattern)
