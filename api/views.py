import functools
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError

from api import limits, requests, responses
from api.endpoints import ApiRequest, endpoint
from api.errors import NotAvailable, rate_limited
from api.players import Body
from api.rendering import Response
from api.responses import or_error
from game.play import challenges, coach, daily, homework, practice, puzzles, sets
from game.results import counters, events
from game.rules.words import LENGTHS
from game.worker.queues import BoundedQueue, EditionQueues

# Building a serializer's fields costs more than the rest of a guess, so these are built once.
_guess_request = requests.GuessRequest()
_summary_request = requests.SummaryRequest()
_play_again_request = requests.PlayAgainRequest()

# A deal and a challenge may store a puzzle.
_deals = EditionQueues()

# A class of 30 fits in two workers, and the wait is half of the page's timeout.
_analyses = BoundedQueue(places=16, seconds=5)
_analysis_limit = limits.Limit("analysis", divisor=10)


@extend_schema(parameters=[requests.DailyQuery], responses=or_error(responses.Daily))
@endpoint("GET")
def daily_puzzle(request: ApiRequest) -> Response:
    """Today's puzzle, or a past day's."""
    query = requests.DailyQuery().run_validation(request.GET.dict())
    return Response(
        daily.describe(query.get("date"), request.player.clock, edition=request.edition)
    )


@extend_schema(responses=or_error(responses.Puzzle))
@endpoint("GET")
def puzzle_by_id(request: ApiRequest, wordId: int) -> Response:  # noqa: N803
    """The puzzle that an id names."""
    puzzle = puzzles.find(wordId, request.player.clock, edition=request.edition)
    challenges.check_link(puzzle)
    return Response(request.player.describe(puzzle))


@extend_schema(responses=or_error(responses.WordSet))
@endpoint("GET")
def word_set(request: ApiRequest, setId: int) -> Response:  # noqa: N803
    """A curator's list of puzzles, in order."""
    edition = request.edition
    return Response(sets.describe(sets.find(setId, edition=edition), edition=edition))


@extend_schema(operation_id="sets_list", responses=or_error(responses.OpenLists))
@endpoint("GET")
def open_lists(request: ApiRequest) -> Response:
    """The lists that the home page offers, the newest first."""
    lists = homework.open_lists(request.edition, request.player.clock.today())
    return Response(responses.OpenLists({"lists": lists}).data)


@extend_schema(request=requests.PlayAgainRequest, responses=or_error(responses.Puzzle))
@endpoint("POST")
def play_again(request: ApiRequest) -> Response:
    """Deal a practice puzzle."""
    body = _play_again_request.run_validation(request.data)
    edition, length = request.edition, body.get("length")
    if length and length not in LENGTHS and length not in practice.lengths(edition=edition):
        raise ValidationError({"length": [_("There are no words of that length here.")]})
    with _deals.turn(edition):
        puzzle = practice.deal(**body, edition=edition)
    return Response(puzzles.describe(puzzle))


@extend_schema(request=requests.ChallengeRequest, responses=or_error(responses.Puzzle))
@endpoint("POST")
def challenge(request: ApiRequest) -> Response:
    """The puzzle whose answer is the given word."""
    body = requests.ChallengeRequest().run_validation(request.data)
    with _deals.turn(request.edition):
        puzzle = challenges.for_word(body["word"], edition=request.edition)
    return Response(puzzles.describe(puzzle))


@extend_schema(request=requests.GuessRequest, responses=or_error(responses.Verdict))
@endpoint("POST")
def guess(request: ApiRequest) -> Response:
    """Score a guess."""
    attempt, body = request.player.find_attempt(request.data, _guess_request)
    puzzle, try_number = attempt.puzzle, body["tryNo"]
    word, max_tries = puzzle.read(body["guess"]), puzzle.rules.max_tries
    is_stale = body.get("maxTries", max_tries) != max_tries
    if is_stale and try_number > max_tries:
        # The game's first guess was never counted, and it has had more tries than there now are.
        raise puzzles.NoSuchPuzzle
    if not attempt.guess(word, try_number, requests.LAST_PLAYED.get(body.get("lastPlayed", ""))):
        return Response({"valid": False})
    won = word == puzzle.answer
    verdict: Body = {"valid": True, **puzzle.mark(word), "correct": won}
    if is_stale:
        verdict |= {"maxTries": max_tries}
    if won:
        verdict |= {"difficulty": puzzle.difficulty}
    elif try_number == max_tries:
        verdict |= {"word": puzzle.answer, "difficulty": puzzle.difficulty}
    return Response(verdict)


@extend_schema(request=requests.HintRequest, responses=or_error(responses.HintReply))
@endpoint("POST")
def hint(request: ApiRequest) -> Response:
    """A hint for one of the last two tries, or null if there is nothing left to tell."""
    attempt, _body = request.player.find_attempt(request.data, requests.HintRequest())
    return Response(responses.HintReply({"hint": attempt.take_hint()}).data)


@extend_schema(request=requests.SummaryRequest, responses=or_error(responses.Summary))
@endpoint("POST")
def summary(request: ApiRequest) -> Response:
    """A finished game's word, with its meaning and how others did."""
    attempt, body = request.player.find_attempt(request.data, _summary_request)
    puzzle, board = attempt.puzzle, attempt.finish(gave_up=body["gaveUp"])
    return Response(
        {
            "word": puzzle.answer,
            "display": puzzle.spelling,
            "difficulty": puzzle.difficulty,
            "definition": puzzle.definition or None,
            "note": puzzle.note or None,
            "story": puzzle.story,
            "crowd": counters.crowd(puzzle, board.tries, attempt.game_id),
            "coach": puzzle.rules.has_coach,
        }
    )


@extend_schema(request=requests.ReadershipRequest, responses=or_error(responses.Received))
@endpoint("POST")
def readership(request: ApiRequest) -> Response:
    """Count that a daily's result was shared, or its story opened."""
    attempt, body = request.player.find_attempt(request.data, requests.ReadershipRequest())
    events.count_action(attempt.puzzle, requests.ACTIONS[body["action"]], attempt.game_id)
    return Response({"received": True})


@extend_schema(request=requests.AnalysisRequest, responses=or_error(responses.Analysis))
@endpoint("POST")
def analysis(request: ApiRequest) -> Response:
    """The coach's view of a finished game.

    Beside a finished game's answer, the bot's guesses are the only words that leave the server.
    """
    with _analyses.place():
        # Only now, or a school's retries would use up its allowance while the coach is busy.
        if not _analysis_limit.allows(request):
            return rate_limited()
        attempt, body = request.player.find_attempt(request.data, requests.AnalysisRequest())
        board = attempt.finish(gave_up=body["gaveUp"])
        if not attempt.puzzle.rules.has_coach:
            raise NotAvailable
        shown = attempt.shown_hints(board)
        with _analyses.turn():
            report = coach.analyse(
                attempt.puzzle.answer,
                board.guesses,
                hard_mode=body["hardMode"],
                hints=shown,
                edition=request.edition,
            )
    return Response(responses.Analysis(report).data)


@functools.cache
def _openapi() -> Any:
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]


def with_server_url(request: ApiRequest, openapi: Body) -> Body:
    root = request.path.removesuffix("/api/schema")
    return openapi | ({"servers": [{"url": root}]} if root else {})


@extend_schema(exclude=True)
@endpoint("GET")
def schema(request: ApiRequest) -> Response:
    return Response(with_server_url(request, _openapi()))
