"""Playing by the server's record. Practice, challenges and replays go by the request, as ever."""

import dataclasses
import functools
from typing import Any

from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request

from api import answering, played, requests, responses
from api.answering import Body
from api.fields import Boolean, Integer
from api.replying import Response
from game.models import Kind
from game.play import puzzles
from game.play.puzzles import LivePuzzle
from game.results import counters
from game.rules.hints import ShownHint
from game.visits import edition_of
from game.worker.queues import one_at_a_time
from members import playing, results
from members.api.gate import member_of
from members.models import Member
from members.playing import Outcome


class _WhichGame(serializers.Serializer[Any]):
    wordId = Integer()  # noqa: N815
    replay = Boolean(default=False)


_which_game = _WhichGame()
_guess_request = requests.GuessRequest()
_summary_request = requests.SummaryRequest()
_set_id_of = one_at_a_time(results.set_id_of)


def _puzzle_of(request: Request) -> LivePuzzle:
    which = _which_game.run_validation(request.data)
    puzzle = puzzles.find(which["wordId"], edition=edition_of(request))
    if not (which["replay"] and _is_recorded(puzzle)):
        return puzzle
    if playing.game_of(member_of(request), puzzle).won is None:
        raise playing.OutOfStep
    # A replay is practice on a word that the member has earned.
    return dataclasses.replace(puzzle, kind=Kind.SHARED)


def _is_recorded(puzzle: LivePuzzle) -> bool:
    return puzzle.kind.is_counted


def _unclaimed(request: Request) -> Body:
    """The request, less its own account of the game."""
    return {**request.data, "guesses": [], "hints": []}


def _game_id(member: Member) -> str:
    """The counts hold a digest of this with the puzzle, so all their devices count as one."""
    return f"member {member.pk}"


def _finished_game(member: Member, puzzle: LivePuzzle, body: Body) -> played.Game:
    record = playing.game_of(member, puzzle)
    if record.won is None:
        played.check_given_up(puzzle, body)
        if playing.give_up(member, puzzle):
            counters.count_finish(puzzle, puzzle.rules.failed_tries, _game_id(member))
        record = playing.game_of(member, puzzle)
    return played.Game(puzzle, record.guesses)


def _hints_taken(member: Member, body: Body, game: played.Game) -> list[ShownHint]:
    taken = playing.game_of(member, game.puzzle).hints
    return [ShownHint(one["letter"], one["position"], try_number=one["try"]) for one in taken]


@api_view(["GET"])
def puzzle_by_id(request: Request, wordId: int) -> Response:  # noqa: N803
    puzzle = puzzles.find(wordId, edition=edition_of(request))
    kind = {} if puzzle.date else {"recorded": _is_recorded(puzzle), "setId": _set_id_of(puzzle)}
    return Response({**puzzles.describe(puzzle), **kind})


@api_view(["POST"])
def guess(request: Request) -> Response:
    body = _guess_request.run_validation(request.data)
    member, puzzle = member_of(request), _puzzle_of(request)
    if not _is_recorded(puzzle):
        return Response(answering.guess(puzzle, body))
    word = puzzle.read(body["guess"])
    outcome = playing.guess(member, puzzle, word, body["tryNo"])
    if outcome is Outcome.REFUSED:
        return Response(answering.refusal(puzzle, word))
    if outcome is Outcome.TAKEN:
        answering.count_guess(puzzle, word, body | {"gameId": _game_id(member)})
    return Response(answering.verdict(puzzle, word, body["tryNo"]))


@api_view(["POST"])
def hint(request: Request) -> Response:
    if _is_recorded(puzzle := _puzzle_of(request)):
        given = playing.take_hint(member_of(request), puzzle)
    else:
        body = requests.HintRequest().run_validation(request.data)
        given = answering.next_hint(played.game(puzzle, body))
    return Response(responses.HintReply({"hint": given}).data)


@api_view(["POST"])
def summary(request: Request) -> Response:
    member, puzzle = member_of(request), _puzzle_of(request)
    if _is_recorded(puzzle):
        game = _finished_game(member, puzzle, _summary_request.run_validation(_unclaimed(request)))
    else:
        game = played.finished_game(puzzle, _summary_request.run_validation(request.data))
    return Response(answering.summary(game, _game_id(member)))


@api_view(["POST"])
def analysis(request: Request) -> Response:
    member, puzzle = member_of(request), _puzzle_of(request)
    if _is_recorded(puzzle):
        find_game = functools.partial(_finished_game, member, puzzle)
        find_hints = functools.partial(_hints_taken, member)
        return Response(answering.analysis(request, _unclaimed(request), find_game, find_hints))
    find_game = functools.partial(played.finished_game, puzzle)
    return Response(answering.analysis(request, request.data, find_game, played.shown_hints))
