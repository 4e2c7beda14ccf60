"""The record of a member's games. Each change is committed before it is answered."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils.translation import gettext_lazy
from rest_framework.exceptions import APIException

from api import answering, played
from api.errors import HintLocked
from game import clock
from game.play import first_guess
from game.play.puzzles import LivePuzzle, NoSuchPuzzle
from game.rules import hints
from game.worker import cache
from game.worker.queues import one_at_a_time
from members import scoring
from members.models import Game, Member, Standing


class Outcome(Enum):
    TAKEN = auto()
    REPEATED = auto()
    REFUSED = auto()


class OutOfStep(APIException):
    """The guess is neither the game's next one nor a repeat of an earlier one."""

    status_code = 409
    default_code = "out_of_step"
    default_detail = gettext_lazy("This game has moved on, perhaps on another device.")


class MembersOnly(APIException):
    status_code = 401
    default_code = "members_only"
    default_detail = gettext_lazy("This game is for its members. Open your personal link to play.")


def _stored_or_new(member: Member, puzzle: LivePuzzle) -> Game:
    stored = Game.objects.filter(member=member, puzzle=puzzle.pk)[:1]
    return next(iter(stored), None) or Game(member=member, puzzle_id=puzzle.pk, began=clock.now())


game_of = one_at_a_time(_stored_or_new)


@contextmanager
def _changing(member: Member, puzzle: LivePuzzle) -> Iterator[Game]:
    """A member's devices take turns, on whichever workers they reach."""
    try:
        with transaction.atomic():
            if not Member.objects.select_for_update().filter(pk=member.pk).exists():
                raise MembersOnly
            yield _stored_or_new(member, puzzle)
    except IntegrityError:
        # A curator deleted the puzzle within the last second, unknown to this worker.
        cache.check_soon()
        raise NoSuchPuzzle from None


def _is_repeat(game: Game, word: str, try_number: int) -> bool:
    if game.guesses[try_number - 1 : try_number] == [word]:
        return True
    if game.won is not None or try_number != game.tries + 1:
        raise OutOfStep
    return False


def guess(member: Member, puzzle: LivePuzzle, word: str, try_number: int) -> Outcome:
    if not puzzle.accepts(word):
        # It may have been accepted, and blocked since.
        is_repeat = _is_repeat(game_of(member, puzzle), word, try_number)
        return Outcome.REPEATED if is_repeat else Outcome.REFUSED
    if try_number == 1:
        first_guess.note_guess(puzzle)
    return _take_try(member, puzzle, word, try_number)


@one_at_a_time
def _take_try(member: Member, puzzle: LivePuzzle, word: str, try_number: int) -> Outcome:
    with _changing(member, puzzle) as game:
        if _is_repeat(game, word, try_number):
            return Outcome.REPEATED
        game.guesses.append(word)
        game.tries = try_number
        if word == puzzle.answer or try_number == puzzle.rules.max_tries:
            _finish(game, puzzle, won=word == puzzle.answer)
        game.save()
    return Outcome.TAKEN


def _finish(game: Game, puzzle: LivePuzzle, *, won: bool) -> None:
    game.won, game.finished = won, clock.now()
    game.points = scoring.points(game, puzzle, puzzle.edition)
    if puzzle.date and scoring.is_on_time(game, puzzle.date):
        whose = {"member_id": game.member_id, "month": puzzle.date.replace(day=1)}
        gains = {"points": game.points, "played": 1, "won": int(won)}
        totals = {name: F(name) + gain for name, gain in gains.items()}
        if not Standing.objects.filter(**whose).update(**totals):
            Standing.objects.create(**whose, **gains)


@one_at_a_time
def take_hint(member: Member, puzzle: LivePuzzle) -> hints.Hint | None:
    """Asking again on the same try costs nothing more."""
    with _changing(member, puzzle) as game:
        if game.won is not None:
            raise HintLocked
        hint = answering.next_hint(played.Game(puzzle, game.guesses))
        if hint and all(taken["try"] != game.tries + 1 for taken in game.hints):
            shown = {"letter": hint.letter, "position": hint.position, "try": game.tries + 1}
            game.hints.append(shown)
            game.hints_taken += 1
            game.save()
    return hint


@one_at_a_time
def give_up(member: Member, puzzle: LivePuzzle) -> bool:
    """Lose a link or a set's word for good. Returns False if it was over already."""
    with _changing(member, puzzle) as game:
        if is_under_way := game.won is None:
            _finish(game, puzzle, won=False)
            game.save()
    return is_under_way
