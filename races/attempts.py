"""Joining a race, and a member's attempt at one of its words.

Each write is one statement, with no transaction. SQLite's write lock is then held for microseconds,
and not while a busy worker's thread waits to run again.
"""

from contextlib import suppress
from datetime import datetime, timedelta

from django.db import IntegrityError
from django.db.models import Exists, F, OuterRef, Q

from game import clock
from game.models import Edition, LastPlayed
from game.play import first_guess
from game.play.attempts import Board, GameNotFinished, HintLocked, NotAMember, OutOfStep
from game.play.puzzles import LivePuzzle, NoSuchPuzzle
from game.rules.hints import Hint, ShownHint
from game.worker.queues import EditionQueues, one_at_a_time, turn_to_write
from members.models import Member
from races.models import Race, RaceGame, Racer, RaceWord, Stage

_guesses = EditionQueues()


def join(member: Member, edition: Edition) -> None:
    """Give the member a board in the race that is on, if there is one."""
    with turn_to_write(edition):
        if race := Race.objects.of(edition).on(clock.now()).first():
            _enter(race, member)
            _revise(race)


def withdraw(edition: Edition, member_ids: list[int], **_signal: object) -> None:
    """Take away the boards of undone names, which every word would wait for.

    One that has been played on stays, since its pupil may only be changing tablets.
    """
    if race := Race.objects.of(edition).filter(is_over=False).first():
        played = RaceGame.objects.filter(word__race=race).values("member")
        race.racers.filter(member__in=member_ids).exclude(member__in=played).delete()
        if word := race.words.filter(position=race.position, games__isnull=False).first():
            _close_if_all_have_finished(word)


def _enter(race: Race, member: Member) -> None:
    whose = {"race_id": race.pk, "member_id": member.pk}
    if not Racer.objects.filter(**whose).exists():
        # Another device was quicker, or the race or the member has just been deleted.
        with suppress(IntegrityError):
            Racer.objects.create(**whose)


def _revise(race: Race) -> None:
    """After the change, so that a projector which sees the new revision finds it."""
    Race.objects.filter(pk=race.pk).update(revision=F("revision") + 1)


def _stored_or_new(member: Member, puzzle: LivePuzzle) -> tuple[RaceWord, RaceGame]:
    """A word that has not begun is like one that does not exist."""
    word = RaceWord.objects.select_related("race").filter(pk=puzzle.pk).first()
    if word is None or word.position > word.race.position:
        raise NoSuchPuzzle
    whose = {"word_id": word.pk, "member_id": member.pk}
    return word, RaceGame.objects.filter(**whose).first() or RaceGame(**whose)


_read = one_at_a_time(_stored_or_new)


def _is_repeat(word: RaceWord, game: RaceGame, guess: str, try_number: int, at: datetime) -> bool:
    """Raises OutOfStep if it is neither a repeat nor the next try at the word that is open."""
    if [row["guess"] for row in game.rows[try_number - 1 : try_number]] == [guess]:
        return True
    is_open = word.position == word.race.position and word.race.stage(at) == Stage.WORD
    if not is_open or game.won is not None or try_number != game.tries + 1:
        raise OutOfStep
    return False


def _save_next_try(game: RaceGame) -> bool:
    """False if another device has taken that try since the game was read."""
    if game.pk:
        fields = {name: getattr(game, name) for name in ["rows", "tries", "won", "milliseconds"]}
        return bool(RaceGame.objects.filter(pk=game.pk, tries=game.tries - 1).update(**fields))
    try:
        game.save()
    except IntegrityError:
        return False
    return True


def _close_if_all_have_finished(word: RaceWord) -> None:
    finished = RaceGame.objects.filter(word=word.pk, member=OuterRef("member"), won__isnull=False)
    if not Racer.objects.filter(~Exists(finished), race=word.race_id).exists():
        now = clock.now()
        is_open = Q(word_closes=None) | Q(word_closes__gt=now)
        Race.objects.filter(is_open, pk=word.race_id, position=word.position).update(
            word_closes=now
        )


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
        with _guesses.turn(puzzle.edition):
            raced, game = _stored_or_new(member, puzzle)
            is_repeat = _is_repeat(raced, game, word, try_number, arrived)
            if not is_repeat and not self._store(raced.race, game, word, arrived):
                raced, game = _stored_or_new(member, puzzle)
                if not _is_repeat(raced, game, word, try_number, arrived):
                    # The try is still free, so it is the member's row that has gone.
                    raise NotAMember
            # For a repeat too, since the server may have stopped just here the first time.
            _revise(raced.race)
            if game.won is not None:
                _close_if_all_have_finished(raced)
        return True

    def _store(self, race: Race, game: RaceGame, guess: str, arrived: datetime) -> bool:
        if not game.tries:
            _enter(race, self.member)
        game.rows.append({"guess": guess, **self.puzzle.mark(guess)})
        game.tries += 1
        # Another machine's clock may be behind that of the one that began the word.
        taken = max(arrived - (race.word_began or arrived), timedelta())
        game.milliseconds = taken // timedelta(milliseconds=1)
        if (board := self._board(game)).is_over:
            game.won = board.is_won
        return _save_next_try(game)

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
