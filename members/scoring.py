"""What a finished game is worth."""

from datetime import date

from game import clock
from game.models import Edition
from game.play.puzzles import LivePuzzle
from members.models import Game


def is_on_time(game: Game, day: date | None, edition: Edition) -> bool:
    """Whether a daily was begun on its day, and is finished or can still be before it closes."""
    if day is None or game.late:
        return False
    return game.won is not None or edition.clock.is_open(day, clock.now())


def is_void(day: date, edition: Edition) -> bool:
    """Whether the day's word was in the open before it closed, or will be."""
    opens_early = edition.opens_at is not None and edition.opens_at < edition.clock.closing_time(
        day
    )
    return opens_early or day == edition.void_day


def points(game: Game, puzzle: LivePuzzle) -> int:
    if not (game.won and puzzle.date and is_on_time(game, puzzle.date, puzzle.edition)):
        return 0
    if is_void(puzzle.date, puzzle.edition):
        return 0
    return max(1, puzzle.rules.max_tries + 1 - game.tries - game.hints_taken)
