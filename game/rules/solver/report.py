"""What an analysis says. Importing this does not load numpy."""

from dataclasses import dataclass
from enum import StrEnum

TOP_MARK = 99


class Candidates(StrEnum):
    """The words that count as possible answers when a game starts."""

    TARGETS = "targets"
    DICTIONARY = "dictionary"


@dataclass(frozen=True)
class Turn:
    guess: str
    before: int
    after: int
    skill: int
    luck: int
    bot_guess: str
    fits: bool  # The guess agreed with the colours of every earlier row, and with the hints.
    possible: bool  # The guess was one of the words left.
    hinted: bool = False  # A hint was shown for this try, and `before` allows for it.


@dataclass(frozen=True)
class Analysis:
    skill: int | None  # None, like luck, only for a game with no guesses.
    luck: int | None
    bot_tries: int
    turns: tuple[Turn, ...]
    pool: Candidates = Candidates.TARGETS
