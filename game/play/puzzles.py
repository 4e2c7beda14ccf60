"""Puzzles as players meet them: found by id, checked against guesses, described without answers."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime
from typing import TypedDict

from game import clock
from game.models import Edition, Puzzle, Role, Word
from game.rules.play import Rules
from game.rules.spelling import has_marks, is_same_word, pattern_of, tiles_of
from game.schedule import playing_days
from game.words import dictionary, known_words
from game.worker import cache

# Visitors choose which puzzles are read, so the number kept for an edition must be bounded.
PUZZLES_REMEMBERED = 500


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
    # Par, where the rules have it.
    difficulty: float | None
    definition: str
    clue: str
    note: str
    spelling: str = ""
    rules: Rules = Rules()  # noqa: RUF009
    edition: Edition | None = None
    # Practice and players' challenges.
    shared: bool = False
    # Set on a curator's preview, which counts for nothing.
    expires: datetime | None = None

    @property
    def display(self) -> str:
        return self.spelling or self.answer

    def read(self, typed: str) -> str:
        """A guess as tiles. Marks are never needed, but a puzzle that has them forgives them."""
        fold = self.rules.language.fold
        return tiles_of(typed, self.rules.language) if has_marks(self.spelling) else fold(typed)

    def fits(self, guess: str) -> bool:
        return len(guess) == len(self.answer) and self.rules.language.letters.issuperset(guess)

    def accepts(self, guess: str) -> bool:
        # The answer comes first, because it may have been blocked since the game began.
        if guess == self.answer:
            return True
        if not self.fits(guess):
            return False
        role = known_words.role_of(guess, self.edition)
        return role != Role.BLOCKED and (role is not None or self.rules.any_letters)


class PublicPuzzle(TypedDict):
    wordId: int
    language: str
    length: int
    maxTries: int
    date: str | None
    number: int | None
    clue: str | None
    pattern: str
    anyLetters: bool
    previousDate: str | None


@cache.per_edition(PUZZLES_REMEMBERED)
def _read(edition: Edition, public_id: int) -> LivePuzzle:
    puzzles = Puzzle.everywhere.of(edition).select_related("answer")
    puzzle = puzzles.filter(public_id=public_id).first()
    if puzzle is None:
        raise NoSuchPuzzle
    return as_live(puzzle, edition)


def as_live(puzzle: Puzzle, edition: Edition) -> LivePuzzle:
    puzzle.edition = edition
    rules, word = puzzle.rules, puzzle.answer
    if puzzle.shared:
        # Anyone can ask for this puzzle, and a curator's own definition would mark its word out.
        word = known_words.as_known(word, edition) or Word(text=word.text)
    return LivePuzzle(
        pk=puzzle.pk,
        public_id=puzzle.public_id,
        date=puzzle.date,
        answer=word.text,
        difficulty=cache.difficulty_of(word) if rules.has_par else None,
        definition=word.meaning_of(puzzle.display, rules.language),
        clue=puzzle.clue,
        note=puzzle.note,
        spelling=puzzle.spelling,
        rules=rules,
        edition=edition,
        shared=puzzle.shared,
        expires=puzzle.expires,
    )


def find(public_id: int, *, edition: Edition | None = None) -> LivePuzzle:
    puzzle = _read(edition, public_id)
    if puzzle.date is not None and puzzle.date > clock.today():
        raise NoSuchPuzzle
    if puzzle.expires is not None and puzzle.expires <= clock.now():
        raise NoSuchPuzzle
    return puzzle


def accepted_word(text: str, edition: Edition) -> Word:
    """The saved row of a word that may be an answer."""
    is_letters = edition.alphabet.letters.issuperset(text)
    row = dictionary.rows_for([text], edition).get(text) if is_letters else None
    word = row and known_words.as_known(row, edition)
    if row is None or word is None or Role.BLOCKED in (row.role, word.role):
        raise UnknownWord
    dictionary.save_new([row])
    word.pk = row.pk
    return word


def shared_for(word: Word, spelling: str, edition: Edition) -> LivePuzzle:
    """The undated puzzle that practice games and players' challenges share for this spelling."""
    puzzle, _ = Puzzle.everywhere.get_or_create(
        answer=word, spelling=word.unless_tiles(spelling), shared=True, max_tries=None
    )
    return find(puzzle.public_id, edition=edition)


def for_word(text: str, *, edition: Edition | None = None) -> LivePuzzle:
    """The shared puzzle for a word as a player types it, with or without its accents and marks."""
    edition = cache.or_main(edition)
    word = accepted_word(tiles_of(text, edition.alphabet), edition)
    spellings = [word.spelling, *word.dealt_spellings]
    meant = [each for each in spellings if is_same_word(each, text, edition.alphabet)]
    if has_marks(text) and not meant:
        raise UnknownWord
    return shared_for(word, (meant or spellings)[0], edition)


def check_played(puzzle: LivePuzzle, guesses: Collection[str]) -> None:
    """Raise UnknownWord unless each guess is accepted, or was before a curator's change."""
    doubtful = {guess for guess in guesses if not puzzle.accepts(guess)}
    if not all(map(puzzle.fits, doubtful)):
        raise UnknownWord
    if doubtful:
        edition = cache.or_main(puzzle.edition)
        if not (edition.took_any_letters or known_words.has_all(doubtful, edition)):
            raise UnknownWord


def first_date(*, edition: Edition | None = None) -> date:
    """The date of daily number 1. Until there has been one, that is today."""
    return playing_days.first(edition) or clock.today()


def number_of(day: date | None, *, edition: Edition | None = None) -> int | None:
    # A day before the first exists only if the time zone moved west on the site's first day.
    if day is None or day < (first := first_date(edition=edition)):
        return None
    return (day - first).days + 1


def describe(puzzle: LivePuzzle) -> PublicPuzzle:
    previous = puzzle.date and playing_days.previous(puzzle.edition, puzzle.date)
    return describe_after(previous, puzzle)


def describe_after(previous: date | None, puzzle: LivePuzzle) -> PublicPuzzle:
    """For a caller that knows the playing day before a daily."""
    return {
        "wordId": puzzle.public_id,
        "language": puzzle.rules.language.code,
        "length": len(puzzle.answer),
        "maxTries": puzzle.rules.max_tries,
        "date": puzzle.date.isoformat() if puzzle.date else None,
        "number": number_of(puzzle.date, edition=puzzle.edition),
        "clue": puzzle.clue or None,
        "pattern": pattern_of(puzzle.display, puzzle.rules.language),
        "anyLetters": puzzle.rules.any_letters,
        "previousDate": previous.isoformat() if previous else None,
    }
