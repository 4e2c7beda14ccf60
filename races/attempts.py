"""Joining a race, and a member's attempt at one of its words."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.db.models import Exists, F, OuterRef

from game import clock
from game.models import Edition, LastPlayed
from game.play import first_guess
from game.play.attempts import Board, GameNotFinished, HintLocked, NotAMember, OutOfStep
from game.play.puzzles import LivePuzzle, NoSuchPuzzle
from game.rules.hints import Hint, ShownHint
from game.worker.queues import one_at_a_time, turn_to_write
from members.models import Member
from races.models import Race, RaceGame, Racer, RaceWord, Stage


@contextmanager
def _writing(edition: Edition) -> Iterator[None]:
    try:
        with turn_to_write(edition), transaction.atomic():
            yield
    except IntegrityError:
        # The race is locked, so it is the member who has gone.
        raise NotAMember from None


def join(member: Member, edition: Edition) -> None:
    """Give the member a board in the race that is on, if there is one."""
    with _writing(edition):
        race = Race.objects.of(edition).on(clock.now()).select_for_update().first()
        if race:
            _enter(race, member)
            Race.objects.filter(pk=race.pk).update(revision=F("revision") + 1)


def _enter(race: Race, member: Member) -> None:
    Racer.objects.bulk_create([Racer(race_id=race.pk, member_id=member.pk)], ignore_conflicts=True)


def _begun(puzzle: LivePuzzle, *, lock: bool = False) -> RaceWord:
    """With its race. A word that has not begun is like one that does not exist."""
    words = RaceWord.objects.select_related("race")
    words = words.select_for_update(of=["race"]) if lock else words
    word = words.filter(pk=puzzle.pk).first()
    if word is None or word.position > word.race.position:
        raise NoSuchPuzzle
    return word


def _stored_or_new(member: Member, word: RaceWord) -> RaceGame:
    whose = {"word_id": word.pk, "member_id": member.pk}
    return RaceGame.objects.filter(**whose).first() or RaceGame(**whose)


@one_at_a_time
def _read(member: Member, puzzle: LivePuzzle) -> tuple[RaceWord, RaceGame]:
    word = _begun(puzzle)
    return word, _stored_or_new(member, word)


def _is_repeat(word: RaceWord, game: RaceGame, guess: str, try_number: int, at: datetime) -> bool:
    """Raises OutOfStep if it is neither a repeat nor the next try at the word that is open."""
    if [row["guess"] for row in game.rows[try_number - 1 : try_number]] == [guess]:
        return True
    is_open = word.position == word.race.position and word.race.stage(at) == Stage.WORD
    if not is_open or game.won is not None or try_number != game.tries + 1:
        raise OutOfStep
    return False


def _has_everyone_finished(word: RaceWord) -> bool:
    finished = RaceGame.objects.filter(word=word.pk, member=OuterRef("member"), won__isnull=False)
    return not Racer.objects.filter(~Exists(finished), race=word.race_id).exists()


class RaceAttempt:
    """It feeds no count, league or homework, and has no hints and no giving up."""

    game_id: str | None = None

    def __init__(self, member: Member, puzzle: LivePuzzle) -> None:
        self.member, self.puzzle = member, puzzle

    def guess(self, word: str, try_number: int, last_played: LastPlayed | None) -> bool:
        # Before any queue, so that a busy server costs nobody time.
        arrived, member, puzzle = clock.now(), self.member, self.puzzle
        if not puzzle.accepts(word):
            # It may have been accepted, and blocked since.
            return _is_repeat(*_read(member, puzzle), word, try_number, arrived)
        if try_number == 1:
            first_guess.note_guess(puzzle)
        with _writing(puzzle.edition):
            raced = _begun(puzzle, lock=True)
            game = _stored_or_new(member, raced)
            if not _is_repeat(raced, game, word, try_number, arrived):
                self._store(raced, game, word, arrived)
        return True

    def _store(self, word: RaceWord, game: RaceGame, guess: str, arrived: datetime) -> None:
        race, puzzle = word.race, self.puzzle
        if not game.tries:
            _enter(race, self.member)
        game.rows.append({"guess": guess, **puzzle.mark(guess)})
        game.tries += 1
        # Another machine's clock may be behind that of the one that began the word.
        taken = max(arrived - (race.word_began or arrived), timedelta())
        game.milliseconds = taken // timedelta(milliseconds=1)
        if (board := self._board(game)).is_over:
            game.won = board.is_won
        game.save()
        race.revision += 1
        if board.is_over and _has_everyone_finished(word):
            race.word_closes = arrived
        race.save(update_fields=["revision", "word_closes"])

    def take_hint(self) -> Hint | None:
        _read(self.member, self.puzzle)
        raise HintLocked

    def finish(self, *, gave_up: bool) -> Board:
        _word, game = _read(self.member, self.puzzle)
        if game.won is None:
            raise GameNotFinished
        return self._board(game)

    def shown_hints(self, board: Board) -> list[ShownHint]:
        return []

    def _board(self, game: RaceGame) -> Board:
        return Board(self.puzzle, [row["guess"] for row in game.rows])
