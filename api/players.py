"""Who is playing, as `request.player`. That decides who keeps the game: the browser or the server.

An anonymous player's browser keeps every game, so the server goes by what each request says of it.
"""

import dataclasses
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError
from rest_framework.fields import IntegerField, ListField
from rest_framework.serializers import Serializer

from game.models import Edition, Kind, LastPlayed
from game.play import attempts, first_guess, puzzles
from game.play.attempts import Attempt, Board
from game.play.puzzles import LivePuzzle
from game.results import counters
from game.rules import hints

Body = dict[str, Any]


class BrowserAttempt:
    """A game as the request's body reports it, checked against its puzzle."""

    def __init__(self, puzzle: LivePuzzle, body: Body) -> None:
        self.puzzle, self._body = puzzle, body
        self.game_id: str | None = body.get("gameId")

    def guess(self, word: str, try_number: int, last_played: LastPlayed | None) -> bool:
        puzzle = self.puzzle
        if try_number > (last_try := puzzle.rules.max_tries):
            too_late = IntegerField.default_error_messages["max_value"].format(max_value=last_try)
            raise ValidationError({"tryNo": [too_late]})
        if not puzzle.accepts(word):
            counters.count_refusal(puzzle, word)
            return False
        first_guess.note_guess(puzzle)
        counters.count_guess(puzzle, word, try_number, self.game_id, last_played)
        return True

    def take_hint(self) -> hints.Hint | None:
        return self._board().next_hint()

    def finish(self, *, gave_up: bool) -> Board:
        board = self._board()
        if not board.is_over:
            attempts.check_giving_up(self.puzzle, gave_up)
            if self.game_id:
                # Giving up sends no guess, so it is counted here.
                counters.count_finish(self.puzzle, board.tries, self.game_id)
        return board

    def shown_hints(self, board: Board) -> list[hints.ShownHint]:
        puzzle, guesses = board
        shown = [
            hints.ShownHint(puzzle.read(sent["letter"]), sent["position"], try_number=sent["try"])
            for sent in self._body["hints"]
        ]
        faults = [fault for hint in shown if (fault := hints.fault(hint, puzzle.answer, guesses))]
        if faults:
            raise ValidationError({"hints": faults})
        return shown

    def _board(self) -> Board:
        puzzle = self.puzzle
        guesses = [puzzle.read(guess) for guess in self._body["guesses"]]
        if len(guesses) > (most := puzzle.rules.max_tries):
            too_many = ListField.default_error_messages["max_length"].format(max_length=most)
            raise ValidationError({"guesses": [too_many]})
        puzzles.check_played(puzzle, guesses)
        if puzzle.answer in guesses[:-1]:
            raise ValidationError({"guesses": [_("No guess may follow the winning one.")]})
        if guesses:
            # These may earn a hint or the word, with no guess ever sent.
            first_guess.note_guess(puzzle)
        return Board(puzzle, guesses)


def as_replay(puzzle: LivePuzzle) -> LivePuzzle:
    """Practice on a word that the player knows already. Nothing of it is counted."""
    return dataclasses.replace(puzzle, kind=Kind.SHARED) if puzzle.kind.is_counted else puzzle


class Player:
    """An anonymous player. Authentication replaces it with a subclass."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        # When their days begin and end.
        self.clock = edition.clock

    def find_attempt(self, data: Any, serializer: Serializer[Any]) -> tuple[Attempt, Body]:
        """The game that a request's body is about, and that body validated."""
        body = serializer.run_validation(data)
        puzzle = puzzles.find(body["wordId"], self.clock, edition=self.edition)
        return BrowserAttempt(as_replay(puzzle) if body.get("replay") else puzzle, body), body

    def describe(self, puzzle: LivePuzzle) -> Mapping[str, object]:
        return puzzles.describe(puzzle)
