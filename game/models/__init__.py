from game.models.counters import CountedGame, RefusedGuess, Tally
from game.models.editions import DayOff, Edition, EditionEdit, Guesses, Pool
from game.models.publishing import LastPlayed, Logo, StartTally
from game.models.puzzles import LockedDay, Puzzle, WordSet
from game.models.state import SiteState
from game.models.words import Role, Target, Word

__all__ = [
    "CountedGame",
    "DayOff",
    "Edition",
    "EditionEdit",
    "Guesses",
    "LastPlayed",
    "LockedDay",
    "Logo",
    "Pool",
    "Puzzle",
    "RefusedGuess",
    "Role",
    "SiteState",
    "StartTally",
    "Tally",
    "Target",
    "Word",
    "WordSet",
]
