"""What a finished game is worth."""

from datetime import date

from game import clock
from game.clock import Clock
from game.models import Edition
from game.play.puzzles import LivePuzzle
from members.models import Game


def is_on_time(game: Game, day: date | None, own_clock: Clock) -> bool:
    """Whether a daily was begun on its day, and is finished or can still be before it closes."""
    if day is None or game.late:
        return False
    return game.won is not None or own_clock.is_open(day, clock.now())


def is_void(day: date, edition: Edition) -> bool:
    """Whether the day's word was in the open before it closed, or will be."""
    opens_at = edition.opens_at
    opens_early = opens_at is not None and opens_at < edition.clocks.closing_time(day)
    return opens_early or day == edition.void_day


def points(game: Game, puzzle: LivePuzzle) -> int:
    if game.late or not (game.won and puzzle.date):
        return 0
    if is_void(puzzle.date, puzzle.edition):
        return 0
    return max(1, puzzle.rules.max_tries + 1 - game.tries - game.hints_taken)
