"""A member's attempt, which the server keeps. Each change is committed before it is answered."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import IntegrityError, connection, transaction
from django.db.models import F, QuerySet

from game import clock
from game.models import LastPlayed
from game.play import attempts, first_guess
from game.play.attempts import Board, HintLocked, NotAMember, OutOfStep
from game.play.puzzles import LivePuzzle, NoSuchPuzzle
from game.results import counters
from game.rules.hints import Hint, ShownHint
from game.worker import cache
from game.worker.queues import EditionQueues, one_at_a_time
from members import scoring
from members.models import Game, Member, Standing


class MemberAttempt:
    def __init__(self, member: Member, puzzle: LivePuzzle) -> None:
        self.member, self.puzzle = member, puzzle
        # The same on all of a member's devices, so that they count as one.
        self.game_id: str | None = f"member {member.pk}"
        self._hints: list[ShownHint] = []

    def is_finished(self) -> bool:
        return _read(self.member, self.puzzle).won is not None

    def guess(self, word: str, try_number: int, last_played: LastPlayed | None) -> bool:
        member, puzzle = self.member, self.puzzle
        if not puzzle.accepts(word):
            # It may have been accepted, and blocked since.
            if _is_repeat(_read(member, puzzle), word, try_number):
                return True
            counters.count_refusal(puzzle, word)
            return False
        if try_number == 1:
            first_guess.note_guess(puzzle)
        game = _store_guess(member, puzzle, word, try_number)
        # The anonymous counts would take a game that was begun in the hour after midnight.
        if game and not game.late:
            counters.count_guess(puzzle, word, try_number, self.game_id, last_played)
        return True

    def take_hint(self) -> Hint | None:
        return _store_hint(self.member, self.puzzle)

    def finish(self, *, gave_up: bool) -> Board:
        game = _read(self.member, self.puzzle)
        if game.won is None:
            attempts.check_giving_up(self.puzzle, gave_up)
            game, is_new_loss = _store_loss(self.member, self.puzzle)
            if is_new_loss:
                counters.count_finish(self.puzzle, self.puzzle.rules.failed_tries, self.game_id)
        self._hints = [
            ShownHint(hint["letter"], hint["position"], try_number=hint["try"])
            for hint in game.hints
        ]
        return Board(self.puzzle, game.guesses)

    def shown_hints(self, board: Board) -> list[ShownHint]:
        return self._hints


def _stored_or_new(member: Member, puzzle: LivePuzzle) -> Game:
    # Raw, since having Django write this query would add a fifth to a guess.
    query = 'SELECT * FROM "game_game" WHERE member_id = %s AND puzzle_id = %s'
    if stored := list(Game.objects.raw(query, [member.pk, puzzle.pk])):
        return stored[0]
    now = clock.now()
    late = puzzle.date not in (None, member.clock_in(puzzle.edition).date_at(now))
    return Game(member_id=member.pk, puzzle_id=puzzle.pk, began=now, late=late)


_read = one_at_a_time(_stored_or_new)
_writes = EditionQueues()


@contextmanager
def _locked(member: Member, puzzle: LivePuzzle) -> Iterator[Game]:
    """The member's row is the lock, since the game may have none yet."""
    try:
        with _writes.turn(puzzle.edition), transaction.atomic():
            # On SQLite, a transaction is the only writer already.
            if connection.features.has_select_for_update:
                _check_membership(Member.objects.select_for_update(), member)
            yield _stored_or_new(member, puzzle)
    except IntegrityError:
        _check_membership(Member.objects.all(), member)
        # A curator deleted the puzzle within the last second, unknown to this worker.
        cache.check_soon()
        raise NoSuchPuzzle from None


def _check_membership(members: QuerySet[Member], member: Member) -> None:
    if not members.filter(pk=member.pk).exists():
        raise NotAMember


def _is_repeat(game: Game, word: str, try_number: int) -> bool:
    """Raises OutOfStep if the guess is neither a repeat nor the game's next."""
    if game.guesses[try_number - 1 : try_number] == [word]:
        return True
    if game.won is not None or try_number != game.tries + 1:
        raise OutOfStep
    return False


def _store_guess(member: Member, puzzle: LivePuzzle, word: str, try_number: int) -> Game | None:
    """Returns None if it was stored already."""
    with _locked(member, puzzle) as game:
        if _is_repeat(game, word, try_number):
            return None
        game.guesses.append(word)
        game.tries = try_number
        if (board := Board(puzzle, game.guesses)).is_over:
            _end(game, member, puzzle, won=board.is_won)
        game.save()
    return game


def _store_hint(member: Member, puzzle: LivePuzzle) -> Hint | None:
    """Asking again on the same try costs nothing more."""
    with _locked(member, puzzle) as game:
        if game.won is not None:
            raise HintLocked
        hint = Board(puzzle, game.guesses).next_hint()
        if hint and all(taken["try"] != game.tries + 1 for taken in game.hints):
            shown = {"letter": hint.letter, "position": hint.position, "try": game.tries + 1}
            game.hints.append(shown)
            game.hints_taken += 1
            game.save()
    return hint


def _store_loss(member: Member, puzzle: LivePuzzle) -> tuple[Game, bool]:
    """The game, and whether this call ended it: another device may just have done so."""
    with _locked(member, puzzle) as game:
        if is_under_way := game.won is None:
            _end(game, member, puzzle, won=False)
            game.save()
    return game, is_under_way


def _end(game: Game, member: Member, puzzle: LivePuzzle, *, won: bool) -> None:
    game.won, game.finished = won, clock.now()
    if puzzle.date and not member.clock_in(puzzle.edition).is_open(puzzle.date, game.finished):
        game.late = True
    game.points = scoring.points(game, puzzle)
    if puzzle.date and not game.late:
        whose = {"member_id": game.member_id, "month": puzzle.date.replace(day=1)}
        gains = {"points": game.points, "played": 1, "won": int(won)}
        totals = {name: F(name) + gain for name, gain in gains.items()}
        if not Standing.objects.filter(**whose).update(**totals):
            Standing.objects.create(**whose, **gains)
