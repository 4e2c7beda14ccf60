import functools
from typing import Any

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.exceptions import Throttled, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from api import requests, responses
from api.errors import GameNotFinished, HintLocked
from api.limits import AnalysisLimit
from game.operations import coach, counters, daily, practice, puzzles
from game.operations.puzzles import LivePuzzle
from game.operations.queueing import BoundedQueue, one_at_a_time
from game.rules import hints
from game.rules.scoring import score
from game.rules.words import FAILED_TRIES, MAX_TRIES

# Building a serializer's fields costs more than the rest of a guess, so these are built once.
_guess_request = requests.GuessRequest()
_summary_request = requests.SummaryRequest()
_play_again_request = requests.PlayAgainRequest()

# A class of 30 fits in two workers, and the wait is half of the page's timeout.
_analyses = BoundedQueue(places=16, seconds=5)
# These two may store a puzzle.
_deal = one_at_a_time(practice.deal)
_puzzle_for_word = one_at_a_time(puzzles.for_word)


def _or_error(reply: type) -> dict[int | str, type]:
    return {200: reply, "4XX": responses.Error, 503: responses.Error}


def _played_puzzle(body: dict[str, Any]) -> LivePuzzle:
    puzzle = puzzles.find(body["wordId"])
    puzzles.check_played(puzzle, body["guesses"])
    if puzzle.answer in body["guesses"][:-1]:
        raise ValidationError({"guesses": ["No guess may follow the winning one."]})
    return puzzle


def _finished_puzzle(body: dict[str, Any]) -> LivePuzzle:
    puzzle = _played_puzzle(body)
    if puzzle.answer in body["guesses"] or len(body["guesses"]) == MAX_TRIES:
        return puzzle
    if not body["gaveUp"]:
        raise GameNotFinished
    if puzzle.date is not None:
        raise GameNotFinished("A daily puzzle cannot be given up.")
    return puzzle


def _shown_hints(body: dict[str, Any], answer: str) -> list[hints.ShownHint]:
    shown = [
        hints.ShownHint(sent["letter"], sent["position"], try_number=sent["try"])
        for sent in body["hints"]
    ]
    if faults := [fault for one in shown if (fault := hints.fault(one, answer, body["guesses"]))]:
        raise ValidationError({"hints": faults})
    return shown


@extend_schema(parameters=[requests.DailyQuery], responses=_or_error(responses.Daily))
@api_view(["GET"])
def daily_puzzle(request: Request) -> Response:
    """Today's puzzle, or a past day's."""
    query = requests.DailyQuery().run_validation(request.query_params.dict())
    return Response(daily.describe(query.get("date")))


@extend_schema(responses=_or_error(responses.Puzzle))
@api_view(["GET"])
def puzzle_by_id(request: Request, wordId: int) -> Response:  # noqa: N803
    """The puzzle that an id names."""
    return Response(puzzles.describe(puzzles.find(wordId)))


@extend_schema(request=requests.PlayAgainRequest, responses=_or_error(responses.Puzzle))
@api_view(["POST"])
def play_again(request: Request) -> Response:
    """Deal a practice puzzle."""
    body = _play_again_request.run_validation(request.data)
    return Response(puzzles.describe(_deal(**body)))


@extend_schema(request=requests.ChallengeRequest, responses=_or_error(responses.Puzzle))
@api_view(["POST"])
def challenge(request: Request) -> Response:
    """The puzzle whose answer is the given word."""
    body = requests.ChallengeRequest().run_validation(request.data)
    return Response(puzzles.describe(_puzzle_for_word(body["word"])))


@extend_schema(request=requests.GuessRequest, responses=_or_error(responses.Verdict))
@api_view(["POST"])
def guess(request: Request) -> Response:
    """Score a guess."""
    body = _guess_request.run_validation(request.data)
    puzzle, word, try_number = puzzles.find(body["wordId"]), body["guess"], body["tryNo"]
    if not puzzle.accepts(word):
        counters.count_refusal(puzzle, word)
        return Response({"valid": False})

    won = word == puzzle.answer
    verdict = {"valid": True, "colors": list(score(puzzle.answer, word)), "correct": won}
    if won:
        counters.count_finish(puzzle, try_number, body.get("gameId"))
        return Response(verdict | {"difficulty": puzzle.difficulty})
    if try_number == MAX_TRIES:
        counters.count_finish(puzzle, FAILED_TRIES, body.get("gameId"))
        return Response(verdict | {"word": puzzle.answer, "difficulty": puzzle.difficulty})
    return Response(verdict)


@extend_schema(request=requests.HintRequest, responses=_or_error(responses.HintReply))
@api_view(["POST"])
def hint(request: Request) -> Response:
    """A hint for the fifth or sixth try, or null if there is nothing left to tell."""
    body = requests.HintRequest().run_validation(request.data)
    puzzle = _played_puzzle(body)
    if not hints.is_offered(puzzle.answer, body["guesses"]):
        raise HintLocked
    reply = {"hint": hints.next_hint(puzzle.answer, body["guesses"])}
    return Response(responses.HintReply(reply).data)


@extend_schema(request=requests.SummaryRequest, responses=_or_error(responses.Summary))
@api_view(["POST"])
def summary(request: Request) -> Response:
    """A finished game's word, with its meaning and how others did."""
    body = _summary_request.run_validation(request.data)
    puzzle = _finished_puzzle(body)
    tries = len(body["guesses"]) if puzzle.answer in body["guesses"] else FAILED_TRIES
    return Response(
        {
            "word": puzzle.answer,
            "difficulty": puzzle.difficulty,
            "definition": puzzle.definition or None,
            "note": puzzle.note or None,
            "crowd": counters.crowd(puzzle, tries, body.get("gameId")),
        }
    )


@extend_schema(request=requests.AnalysisRequest, responses=_or_error(responses.Analysis))
@api_view(["POST"])
def analysis(request: Request) -> Response:
    """The coach's view of a finished game.

    Beside a finished game's answer, the bot's guesses are the only words that leave the server.
    """
    # Read before taking a place, which a half-sent request would keep.
    sent = request.data
    with _analyses.place():
        # Only now, or a school's retries would use up its allowance while the coach is busy.
        if not (limit := AnalysisLimit()).allow_request(request, None):
            raise Throttled(limit.wait())
        body = requests.AnalysisRequest().run_validation(sent)
        puzzle, guesses = _finished_puzzle(body), body["guesses"]
        shown = _shown_hints(body, puzzle.answer)
        with _analyses.turn():
            report = coach.analyse(puzzle.answer, guesses, hard_mode=body["hardMode"], hints=shown)
    return Response(responses.Analysis(report).data)


@functools.cache
def _openapi() -> Any:
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]


@extend_schema(exclude=True)
@api_view(["GET"])
def schema(request: Request) -> Response:
    return Response(_openapi())
