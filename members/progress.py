"""How far each member has come with some puzzles, for the organiser's grid."""

from collections.abc import Collection
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from django.db.models import Q

from game import clock
from game.models import Edition, Puzzle
from members.models import Game

STUCK_AFTER = timedelta(minutes=10)
STUCK_WITH_TRIES_LEFT = 2


class State(StrEnum):
    SOLVED = "solved"
    LOST = "lost"
    STUCK = "stuck"
    PLAYING = "playing"
    NOT_BEGUN = "not begun"


class Progress(NamedTuple):
    state: State
    tries: int
    hints: int

    @property
    def in_brief(self) -> str:
        state = "" if self.state == State.SOLVED else f"{self.state} "
        return f"{state}{self.tries}{'*' * self.hints}"

    @property
    def in_words(self) -> str:
        if self.state == State.NOT_BEGUN:
            return str(self.state)
        tries = f"{self.state} {'in' if self.state == State.SOLVED else 'after'} {self.tries}"
        return f"{tries}, {self.hints} hint{'s' * (self.hints > 1)}" if self.hints else tries


NOT_BEGUN = Progress(State.NOT_BEGUN, 0, 0)


def is_secret(day: date | None) -> bool:
    """Whether that day's word can still score, for an organiser who plays too."""
    return day is not None and day > clock.last_closed_day()


def of_puzzles(puzzles: Collection[Puzzle], edition: Edition) -> dict[tuple[int, int], Progress]:
    """By the member's and the puzzle's keys. A game that is missing has not begun."""
    allowed = {puzzle.pk: puzzle.max_tries or edition.tries for puzzle in puzzles}
    games = Game.objects.filter(puzzle__in=allowed)
    long_unfinished = Q(won=None, began__lt=clock.now() - STUCK_AFTER)
    slow = set(games.filter(long_unfinished).values_list("member", "puzzle"))
    found = {}
    for member, puzzle, won, tries, hints in games.values_list(
        "member", "puzzle", "won", "tries", "hints_taken"
    ):
        if won is not None:
            state = State.SOLVED if won else State.LOST
        elif (member, puzzle) in slow or allowed[puzzle] - tries <= STUCK_WITH_TRIES_LEFT:
            state = State.STUCK
        else:
            state = State.PLAYING
        found[member, puzzle] = Progress(state, tries, hints)
    return found
