from game.models.counters import CountedGame, RefusedGuess, Tally
from game.models.editions import DayOff, Edition, EditionEdit, Guesses, Pool
from game.models.puzzles import LockedDay, Puzzle, WordSet
from game.models.state import SiteState
from game.models.words import Role, Target, Word

__all__ = [
    "CountedGame",
    "DayOff",
    "Edition",
    "EditionEdit",
    "Guesses",
    "LockedDay",
    "Pool",
    "Puzzle",
    "RefusedGuess",
    "Role",
    "SiteState",
    "Tally",
    "Target",
    "Word",
    "WordSet",
]
