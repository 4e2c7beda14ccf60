"""A member as the API's player. The server keeps their dailies, links and sets' words."""

from collections.abc import Callable, Mapping
from typing import Any

from rest_framework.serializers import Serializer

from api.endpoints import ApiRequest
from api.fields import Boolean
from api.players import Body, BrowserAttempt, Player, as_replay
from game.models import Edition, Kind
from game.play import puzzles, sets
from game.play.attempts import Attempt, OutOfStep
from game.play.puzzles import LivePuzzle
from game.worker.queues import one_at_a_time
from members.attempts import MemberAttempt
from members.models import Member


class _Options(Serializer[Any]):
    """What only a member's request can say."""

    replay = Boolean(default=False)


# Kinds whose games another package keeps. Such a puzzle is described only by that package.
ATTEMPTS: dict[Kind, Callable[[Member, LivePuzzle], Attempt]] = {}

_options = _Options()
_set_id_of = one_at_a_time(sets.id_of)


class MemberPlayer(Player):
    def __init__(self, edition: Edition, member: Member) -> None:
        super().__init__(edition)
        self.member, self.clock = member, member.clock_in(edition)

    def find_attempt(self, data: Any, serializer: Serializer[Any]) -> tuple[Attempt, Body]:
        is_replay = _options.run_validation(data)["replay"]
        word_id = data.get("wordId")
        # The serializer refuses any other type.
        is_id = type(word_id) is int
        puzzle = puzzles.find(word_id, self.clock, edition=self.edition) if is_id else None
        if puzzle is None or not puzzle.kind.is_counted:
            return super().find_attempt(data, serializer)
        if not is_replay or puzzle.kind in ATTEMPTS:
            attempt = ATTEMPTS.get(puzzle.kind, MemberAttempt)(self.member, puzzle)
            # The stored game stands, whatever the request says of it.
            return attempt, serializer.run_validation({**data, "guesses": [], "hints": []})
        if not MemberAttempt(self.member, puzzle).is_finished():
            raise OutOfStep
        body = serializer.run_validation(data)
        return BrowserAttempt(as_replay(puzzle), body), body

    def describe(self, puzzle: LivePuzzle) -> Mapping[str, object]:
        if puzzle.kind in ATTEMPTS:
            raise puzzles.NoSuchPuzzle
        described = super().describe(puzzle)
        if puzzle.kind == Kind.DAILY:
            return described
        return {**described, "recorded": puzzle.kind.is_counted, "setId": _set_id_of(puzzle)}


class MemberRequest(ApiRequest):
    """The type of a request that has passed `member_required` with a token."""

    player: MemberPlayer
