"""A player's attempt at a puzzle: the rules that hold whoever keeps the game."""

from typing import NamedTuple, Protocol

from game.models import LastPlayed
from game.play.puzzles import LivePuzzle
from game.rules import hints


class HintLocked(Exception):
    pass


class GameNotFinished(Exception):
    pass


class CannotGiveUp(GameNotFinished):
    pass


class OutOfStep(Exception):
    """The request does not follow from the game that the server has stored."""


class NotAMember(Exception):
    """The player was removed while their request was under way."""


class Board(NamedTuple):
    """The accepted guesses so far, as tiles."""

    puzzle: LivePuzzle
    guesses: list[str]

    @property
    def is_won(self) -> bool:
        return self.puzzle.answer in self.guesses

    @property
    def is_over(self) -> bool:
        return self.is_won or len(self.guesses) == self.puzzle.rules.max_tries

    @property
    def tries(self) -> int:
        """What a finished game counts as."""
        return len(self.guesses) if self.is_won else self.puzzle.rules.failed_tries

    def next_hint(self) -> hints.Hint | None:
        answer, max_tries = self.puzzle.answer, self.puzzle.rules.max_tries
        if self.puzzle.rules.spoken or not hints.is_offered(answer, self.guesses, max_tries):
            raise HintLocked
        return hints.next_hint(answer, self.guesses, max_tries)


def check_giving_up(puzzle: LivePuzzle, gave_up: bool) -> None:
    """Raise GameNotFinished unless a game that is under way may end now."""
    if not gave_up:
        raise GameNotFinished
    if puzzle.date is not None:
        raise CannotGiveUp


class Attempt(Protocol):
    """What the API asks of a game. Each place where games are kept has one implementation."""

    puzzle: LivePuzzle
    # The anonymous counts take each id once.
    game_id: str | None

    def guess(self, word: str, try_number: int, last_played: LastPlayed | None) -> bool:
        """Play and count a guess. Returns False if the word is refused, which takes no try."""

    def take_hint(self) -> hints.Hint | None:
        """None if there is nothing left to tell."""

    def finish(self, *, gave_up: bool) -> Board:
        """The finished game. Raises GameNotFinished."""

    def shown_hints(self, board: Board) -> list[hints.ShownHint]:
        """The hints of the game that `finish` returned."""
