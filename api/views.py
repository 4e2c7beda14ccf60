import functools
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request

from api import answering, played, requests, responses
from api.replying import Response
from api.responses import or_error
from game.play import challenges, daily, practice, puzzles, sets
from game.results import counters
from game.rules.words import LENGTHS
from game.visits import edition_of
from game.worker.queues import one_at_a_time

# Building a serializer's fields costs more than the rest of a guess, so these are built once.
_guess_request = requests.GuessRequest()
_summary_request = requests.SummaryRequest()
_play_again_request = requests.PlayAgainRequest()

# These two may store a puzzle.
_deal = one_at_a_time(practice.deal)
_puzzle_for_word = one_at_a_time(challenges.for_word)


def _puzzle_in(body: answering.Body, request: Request) -> puzzles.LivePuzzle:
    return puzzles.find(body["wordId"], edition=edition_of(request))


@extend_schema(parameters=[requests.DailyQuery], responses=or_error(responses.Daily))
@api_view(["GET"])
def daily_puzzle(request: Request) -> Response:
    """Today's puzzle, or a past day's."""
    query = requests.DailyQuery().run_validation(request.query_params.dict())
    return Response(daily.describe(query.get("date"), edition=edition_of(request)))


@extend_schema(responses=or_error(responses.Puzzle))
@api_view(["GET"])
def puzzle_by_id(request: Request, wordId: int) -> Response:  # noqa: N803
    """The puzzle that an id names."""
    return Response(puzzles.describe(puzzles.find(wordId, edition=edition_of(request))))


@extend_schema(responses=or_error(responses.WordSet))
@api_view(["GET"])
def word_set(request: Request, setId: int) -> Response:  # noqa: N803
    """A curator's list of puzzles, in order."""
    edition = edition_of(request)
    return Response(sets.describe(sets.find(setId, edition=edition), edition=edition))


@extend_schema(request=requests.PlayAgainRequest, responses=or_error(responses.Puzzle))
@api_view(["POST"])
def play_again(request: Request) -> Response:
    """Deal a practice puzzle."""
    body = _play_again_request.run_validation(request.data)
    edition, length = edition_of(request), body.get("length")
    if length and length not in LENGTHS and length not in practice.lengths(edition=edition):
        raise ValidationError({"length": [_("There are no words of that length here.")]})
    return Response(puzzles.describe(_deal(**body, edition=edition)))


@extend_schema(request=requests.ChallengeRequest, responses=or_error(responses.Puzzle))
@api_view(["POST"])
def challenge(request: Request) -> Response:
    """The puzzle whose answer is the given word."""
    body = requests.ChallengeRequest().run_validation(request.data)
    return Response(puzzles.describe(_puzzle_for_word(body["word"], edition=edition_of(request))))


@extend_schema(request=requests.GuessRequest, responses=or_error(responses.Verdict))
@api_view(["POST"])
def guess(request: Request) -> Response:
    """Score a guess."""
    body = _guess_request.run_validation(request.data)
    return Response(answering.guess(_puzzle_in(body, request), body))


@extend_schema(request=requests.HintRequest, responses=or_error(responses.HintReply))
@api_view(["POST"])
def hint(request: Request) -> Response:
    """A hint for one of the last two tries, or null if there is nothing left to tell."""
    body = requests.HintRequest().run_validation(request.data)
    reply = {"hint": answering.next_hint(played.game(_puzzle_in(body, request), body))}
    return Response(responses.HintReply(reply).data)


@extend_schema(request=requests.SummaryRequest, responses=or_error(responses.Summary))
@api_view(["POST"])
def summary(request: Request) -> Response:
    """A finished game's word, with its meaning and how others did."""
    body = _summary_request.run_validation(request.data)
    game = played.finished_game(_puzzle_in(body, request), body)
    game_id = body.get("gameId")
    if game_id and not game.is_over:
        # Giving up sends no guess, so it is counted here.
        counters.count_finish(game.puzzle, game.tries, game_id)
    return Response(answering.summary(game, game_id))


@extend_schema(request=requests.AnalysisRequest, responses=or_error(responses.Analysis))
@api_view(["POST"])
def analysis(request: Request) -> Response:
    """The coach's view of a finished game.

    Beside a finished game's answer, the bot's guesses are the only words that leave the server.
    """

    def find_game(body: answering.Body) -> played.Game:
        return played.finished_game(_puzzle_in(body, request), body)

    return Response(answering.analysis(request, request.data, find_game, played.shown_hints))


@functools.cache
def _openapi() -> Any:
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]


def served_from(request: Request, openapi: answering.Body) -> answering.Body:
    root = request.path.removesuffix("/api/schema")
    return openapi | ({"servers": [{"url": root}]} if root else {})


@extend_schema(exclude=True)
@api_view(["GET"])
def schema(request: Request) -> Response:
    return Response(served_from(request, _openapi()))
