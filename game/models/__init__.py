from game.models.counters import CountedGame, RefusedGuess, Tally
from game.models.puzzles import LockedDay, Puzzle
from game.models.state import SiteState
from game.models.words import Role, Target, Word

__all__ = [
    "CountedGame",
    "LockedDay",
    "Puzzle",
    "RefusedGuess",
    "Role",
    "SiteState",
    "Tally",
    "Target",
    "Word",
]
