"""The bot's limits. They count work, never time, so every machine gives the same analysis."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Budget:
    """The limits of one decision. A cell is one guess against one word left."""

    cells: int  # How many cells to score in full, which sets the length of the shortlist.
    width: int  # How many guesses to play out.
    work: int  # When to stop playing them out, in cells read.


MOVE = Budget(cells=100_000, width=16, work=1_600_000)
OPENER = Budget(cells=700_000, width=4, work=60_000_000)
# Each second move of a game that is played out to judge an opener.
REHEARSAL = Budget(cells=20_000, width=2, work=OPENER.work)

# Beside the targets, the bot knows this many of the most familiar words of a length.
MOST_OTHER_WORDS = 50_000
# The shortlist keeps this many guesses even if that takes more cells.
FEWEST_GUESSES = 100
# With more words left, a move goes by the groups that it makes, with no looking ahead.
MOST_WORDS_FOR_MOVE = 500
MOST_WORDS_FOR_OPENER = 6_000

# What the steps that read few cells cost, in cells.
TABLE_WORK = 100_000
RANKING_WORK = 25_000
WORD_WORK = 100


class OutOfWork(Exception):
    pass


class Meter:
    def __init__(self, work: float) -> None:
        self.left = work

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise OutOfWork
