"""How far each member has come with some puzzles, for the organiser's grid."""

import functools
from collections.abc import Collection
from datetime import date, timedelta
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from django.db.models import Case, Q, Value, When
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from game import clock
from game.models import Edition, Puzzle
from members.models import Game

STUCK_AFTER = timedelta(minutes=10)
STUCK_WITH_TRIES_LEFT = 2


class State(StrEnum):
    SOLVED = "solved"
    LOST = "lost"
    # The table counts neither of these.
    SOLVED_LATE = "solved late"
    LOST_LATE = "lost late"
    STUCK = "stuck"
    PLAYING = "playing"
    NOT_BEGUN = "not begun"
    # In their team's zone, the date is still to come.
    AHEAD = "day not begun"


LABELS: dict[str, str | Promise] = {
    State.SOLVED: gettext_lazy("Solved"),
    State.LOST: gettext_lazy("Not solved"),
    State.SOLVED_LATE: gettext_lazy("Solved late"),
    State.LOST_LATE: gettext_lazy("Late, not solved"),
    # Translators: a game that has gone on for long, or is nearly out of attempts.
    State.STUCK: gettext_lazy("Stuck"),
    State.PLAYING: gettext_lazy("Playing"),
    State.NOT_BEGUN: gettext_lazy("Not started"),
    # Translators: A person in whose time zone that date has not yet begun.
    State.AHEAD: gettext_lazy("Not their day yet"),
}


class Progress(NamedTuple):
    state: State
    tries: int
    hints: int

    @property
    def is_solved(self) -> bool:
        return self.state in (State.SOLVED, State.SOLVED_LATE)

    @property
    def is_lost(self) -> bool:
        return self.state in (State.LOST, State.LOST_LATE)

    @property
    def has_game(self) -> bool:
        return self.state not in (State.NOT_BEGUN, State.AHEAD)

    @property
    def in_words(self) -> str:
        """As a download has it."""
        if not self.has_game:
            return str(self.state)
        tries = f"{self.state} {'in' if self.is_solved else 'after'} {self.tries}"
        return f"{tries}, {self.hints} hint{'s' * (self.hints > 1)}" if self.hints else tries


NOT_BEGUN = Progress(State.NOT_BEGUN, 0, 0)
AHEAD = Progress(State.AHEAD, 0, 0)


def is_secret(day: date | None, edition: Edition) -> bool:
    """Whether that day's word can still score, for an organiser who plays too."""
    return day is not None and day > edition.clocks.last_closed_day()


def of_puzzles(puzzles: Collection[Puzzle], edition: Edition) -> dict[tuple[int, int], Progress]:
    """By the member's and the puzzle's keys. A game that is missing has not begun."""
    nearly_out = Q()
    for allowed, alike in groupby(puzzles, lambda puzzle: puzzle.max_tries or edition.tries):
        nearly_out |= Q(puzzle__in=list(alike), tries__gte=allowed - STUCK_WITH_TRIES_LEFT)
    state = Case(
        When(won=True, late=True, then=Value(State.SOLVED_LATE.value)),
        When(won=False, late=True, then=Value(State.LOST_LATE.value)),
        When(won=True, then=Value(State.SOLVED.value)),
        When(won=False, then=Value(State.LOST.value)),
        When(nearly_out | Q(began__lt=clock.now() - STUCK_AFTER), then=Value(State.STUCK.value)),
        default=Value(State.PLAYING.value),
    )
    games = Game.objects.filter(puzzle__in=puzzles)
    rows = games.values_list("member", "puzzle", state, "tries", "hints_taken")
    return {(row[0], row[1]): _progress(row[2:]) for row in rows}


@functools.cache
def _progress(row: tuple[str, int, int]) -> Progress:
    """Tens of thousands of games have a few dozen of these between them."""
    return Progress(State(row[0]), row[1], row[2])
