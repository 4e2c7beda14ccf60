"""How far each member has come with some puzzles, for the organiser's grid."""

from collections.abc import Collection
from typing import NamedTuple

from members.models import Game


class Progress(NamedTuple):
    tries: int
    hints: int
    # None while the game is under way.
    won: bool | None
    points: int


def of_puzzles(puzzle_pks: Collection[int]) -> dict[tuple[int, int], Progress]:
    """By the member's and the puzzle's keys. A game that is missing has not begun."""
    games = Game.objects.filter(puzzle__in=puzzle_pks)
    rows = games.values_list("member", "puzzle", "tries", "hints_taken", "won", "points")
    return {row[:2]: Progress._make(row[2:]) for row in rows}
