"""Puzzles as players meet them: found by id, checked against guesses, described without answers."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import TypedDict

from game import clock
from game.models import Puzzle, SiteState, Word
from game.operations import bank
from game.rules.words import LANGUAGE, MAX_TRIES, is_well_formed

# Visitors choose which puzzles are read, so the number kept in memory must be bounded.
PUZZLES_REMEMBERED = 1000


class NoSuchPuzzle(Exception):
    """An unknown id, or a day that has not begun: callers must not be able to tell which."""


class NoWords(Exception):
    """The bank has no target to deal."""


class UnknownWord(Exception):
    pass


@dataclass(frozen=True, slots=True)
class LivePuzzle:
    pk: int
    public_id: int
    date: date | None
    answer: str
    difficulty: float
    definition: str
    clue: str
    note: str

    def accepts(self, guess: str) -> bool:
        # The answer comes first, because it may have been blocked since the game began.
        return guess == self.answer or guess in bank.accepted(len(self.answer))


class PublicPuzzle(TypedDict):
    wordId: int
    language: str
    length: int
    maxTries: int
    date: str | None
    number: int | None
    clue: str | None


@bank.remembered(PUZZLES_REMEMBERED)
def _read(public_id: int) -> LivePuzzle:
    puzzle = Puzzle.objects.select_related("answer").filter(public_id=public_id).first()
    if puzzle is None:
        raise NoSuchPuzzle
    return LivePuzzle(
        pk=puzzle.pk,
        public_id=puzzle.public_id,
        date=puzzle.date,
        answer=puzzle.answer.text,
        difficulty=bank.difficulty_of(puzzle.answer),
        definition=puzzle.answer.definition,
        clue=puzzle.clue,
        note=puzzle.note,
    )


def find(public_id: int) -> LivePuzzle:
    puzzle = _read(public_id)
    if puzzle.date is not None and puzzle.date > clock.today():
        raise NoSuchPuzzle
    return puzzle


def for_word(text: str) -> LivePuzzle:
    """The undated puzzle that practice games and players' challenges share for this word."""
    word = Word.objects.accepted().filter(text=text).first() if is_well_formed(text) else None
    if word is None:
        raise UnknownWord
    puzzle, _ = Puzzle.objects.get_or_create(answer=word, shared=True)
    return find(puzzle.public_id)


def check_played(puzzle: LivePuzzle, guesses: Collection[str]) -> None:
    """Raise UnknownWord unless each guess is accepted, or was before it was blocked."""
    doubtful = {guess for guess in guesses if not puzzle.accepts(guess)}
    if not all(is_well_formed(guess) and len(guess) == len(puzzle.answer) for guess in doubtful):
        raise UnknownWord
    if doubtful and Word.objects.filter(text__in=doubtful).count() < len(doubtful):
        raise UnknownWord


@bank.remembered(1)
def first_date() -> date:
    """The date of daily number 1. The first call settles it for good."""
    state = SiteState.load()
    if state.first_date is not None:
        return state.first_date
    today = clock.today()
    first = Puzzle.objects.begun(today).order_by("date").values_list("date", flat=True).first()
    SiteState.objects.filter(first_date=None).update(first_date=first or today)
    return SiteState.load().first_date or today


def number_of(day: date | None) -> int | None:
    # A day before the first exists only if the time zone moved west on the site's first day.
    if day is None or day < first_date():
        return None
    return (day - first_date()).days + 1


def describe(puzzle: LivePuzzle) -> PublicPuzzle:
    return {
        "wordId": puzzle.public_id,
        "language": LANGUAGE,
        "length": len(puzzle.answer),
        "maxTries": MAX_TRIES,
        "date": puzzle.date.isoformat() if puzzle.date else None,
        "number": number_of(puzzle.date),
        "clue": puzzle.clue or None,
    }
