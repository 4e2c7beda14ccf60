"""What is said of a game, once it is settled whose word to take for the tries so far."""

from collections.abc import Callable
from typing import Any

from rest_framework.exceptions import Throttled, ValidationError
from rest_framework.fields import IntegerField
from rest_framework.request import Request

from api import requests, responses
from api.errors import HintLocked, NotAvailable
from api.limits import AnalysisLimit
from api.played import Game
from game.play import coach, first_guess
from game.play.puzzles import LivePuzzle
from game.results import counters, readership
from game.rules import hints
from game.rules.scoring import score
from game.worker.queues import BoundedQueue

Body = dict[str, Any]

# A class of 30 fits in two workers, and the wait is half of the page's timeout.
_analyses = BoundedQueue(places=16, seconds=5)


def guess(puzzle: LivePuzzle, body: Body) -> Body:
    """Score a guess as the try that the request says it is."""
    word, try_number, last_try = puzzle.read(body["guess"]), body["tryNo"], puzzle.rules.max_tries
    if try_number > last_try:
        too_late = IntegerField.default_error_messages["max_value"].format(max_value=last_try)
        raise ValidationError({"tryNo": [too_late]})
    if not puzzle.accepts(word):
        return refusal(puzzle, word)
    first_guess.note_guess(puzzle)
    count_guess(puzzle, word, body)
    return verdict(puzzle, word, try_number)


def refusal(puzzle: LivePuzzle, word: str) -> Body:
    counters.count_refusal(puzzle, word)
    return {"valid": False}


def count_guess(puzzle: LivePuzzle, word: str, body: Body) -> None:
    """Count the start or the finish that an accepted guess makes."""
    try_number, game_id = body["tryNo"], body.get("gameId")
    if try_number == 1:
        readership.count_start(
            puzzle, game_id, requests.LAST_PLAYED.get(body.get("lastPlayed", ""))
        )
    if word == puzzle.answer:
        counters.count_finish(puzzle, try_number, game_id)
    elif try_number == puzzle.rules.max_tries:
        counters.count_finish(puzzle, puzzle.rules.failed_tries, game_id)


def verdict(puzzle: LivePuzzle, word: str, try_number: int) -> Body:
    won = word == puzzle.answer
    reply = {"valid": True, "colors": list(score(puzzle.answer, word)), "correct": won}
    if won:
        return reply | {"difficulty": puzzle.difficulty}
    if try_number == puzzle.rules.max_tries:
        return reply | {"word": puzzle.answer, "difficulty": puzzle.difficulty}
    return reply


def next_hint(game: Game) -> hints.Hint | None:
    puzzle, guesses = game
    if not hints.is_offered(puzzle.answer, guesses, puzzle.rules.max_tries):
        raise HintLocked
    return hints.next_hint(puzzle.answer, guesses, puzzle.rules.max_tries)


def summary(game: Game, game_id: str | None) -> Body:
    puzzle = game.puzzle
    return {
        "word": puzzle.answer,
        "display": puzzle.spelling,
        "difficulty": puzzle.difficulty,
        "definition": puzzle.definition or None,
        "note": puzzle.note or None,
        "crowd": counters.crowd(puzzle, game.tries, game_id),
        "coach": puzzle.rules.has_coach,
    }


def analysis(
    request: Request,
    sent: object,
    find_game: Callable[[Body], Game],
    find_hints: Callable[[Body, Game], list[hints.ShownHint]],
) -> Body:
    """`sent` is the request's data, read already: a half-sent request would keep its place."""
    with _analyses.place():
        # Only now, or a school's retries would use up its allowance while the coach is busy.
        if not (limit := AnalysisLimit()).allow_request(request, None):
            raise Throttled(limit.wait())
        body = requests.AnalysisRequest().run_validation(sent)
        game = find_game(body)
        if not game.puzzle.rules.has_coach:
            raise NotAvailable
        shown = find_hints(body, game)
        with _analyses.turn():
            report = coach.analyse(
                game.puzzle.answer,
                game.guesses,
                hard_mode=body["hardMode"],
                hints=shown,
                edition=game.puzzle.edition,
            )
    return responses.Analysis(report).data
