"""What an analysis says. Importing this does not load numpy."""

from dataclasses import dataclass

TOP_MARK = 99


@dataclass(frozen=True)
class Turn:
    guess: str
    before: int
    after: int
    skill: int
    luck: int
    bot_guess: str
    fits: bool  # The guess agreed with the colours of every earlier row.
    possible: bool  # The guess was one of the words left.


@dataclass(frozen=True)
class Analysis:
    skill: int | None  # None, like luck, only for a game with no guesses.
    luck: int | None
    bot_tries: int
    turns: tuple[Turn, ...]
