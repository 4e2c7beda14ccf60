"""Checking a game that a request tells of against its puzzle."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError
from rest_framework.fields import ListField

from api.errors import GameNotFinished
from game.play import first_guess, puzzles
from game.play.puzzles import LivePuzzle
from game.rules import hints


class Game(NamedTuple):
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


def game(puzzle: LivePuzzle, body: dict[str, Any]) -> Game:
    guesses = [puzzle.read(guess) for guess in body["guesses"]]
    if len(guesses) > (most := puzzle.rules.max_tries):
        too_many = ListField.default_error_messages["max_length"].format(max_length=most)
        raise ValidationError({"guesses": [too_many]})
    puzzles.check_played(puzzle, guesses)
    if puzzle.answer in guesses[:-1]:
        raise ValidationError({"guesses": [_("No guess may follow the winning one.")]})
    if guesses:
        # These may earn a hint or the word, with no guess ever sent.
        first_guess.note_guess(puzzle)
    return Game(puzzle, guesses)


def finished_game(puzzle: LivePuzzle, body: dict[str, Any]) -> Game:
    played = game(puzzle, body)
    if not played.is_over:
        check_given_up(puzzle, body)
    return played


def check_given_up(puzzle: LivePuzzle, body: dict[str, Any]) -> None:
    if not body["gaveUp"]:
        raise GameNotFinished
    if puzzle.date is not None:
        raise GameNotFinished(_("A daily puzzle cannot be given up."))


def shown_hints(body: dict[str, Any], played: Game) -> list[hints.ShownHint]:
    puzzle, guesses = played
    shown = [
        hints.ShownHint(puzzle.read(sent["letter"]), sent["position"], try_number=sent["try"])
        for sent in body["hints"]
    ]
    if faults := [fault for one in shown if (fault := hints.fault(one, puzzle.answer, guesses))]:
        raise ValidationError({"hints": faults})
    return shown
