from game.models.counters import (
    CountedGame,
    Event,
    EventTally,
    LastPlayed,
    Misspelling,
    RefusedGuess,
    StartTally,
    Tally,
)
from game.models.editions import DayOff, Edition, EditionEdit, EditionKind, Guesses, Pool
from game.models.invitations import Invitation
from game.models.logos import Logo
from game.models.puzzles import Kind, LockedDay, Puzzle, WordSet
from game.models.seen_words import SeenWord
from game.models.state import EditionState
from game.models.words import Bank, Role, Target, Word

__all__ = [
    "Bank",
    "CountedGame",
    "DayOff",
    "Edition",
    "EditionEdit",
    "EditionKind",
    "EditionState",
    "Event",
    "EventTally",
    "Guesses",
    "Invitation",
    "Kind",
    "LastPlayed",
    "LockedDay",
    "Logo",
    "Misspelling",
    "Pool",
    "Puzzle",
    "RefusedGuess",
    "Role",
    "SeenWord",
    "StartTally",
    "Tally",
    "Target",
    "Word",
    "WordSet",
]
