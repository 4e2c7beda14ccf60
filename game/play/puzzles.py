"""Puzzles as players meet them: found by id, checked against guesses, described without answers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import NotRequired, TypedDict

from game import clock
from game.clock import Clock
from game.models import Edition, Kind, Puzzle, Role, SeenWord, Word
from game.rules import dictation
from game.rules.alignment import align
from game.rules.play import Rules
from game.rules.scoring import score
from game.rules.spelling import PLAYABLE_LENGTHS, has_marks, pattern_of, tiles_of
from game.schedule import playing_days
from game.words import playable, secret
from game.worker import cache

# Visitors choose which puzzles are read, so the number kept for an edition must be bounded.
PUZZLES_REMEMBERED = 500


class NoSuchPuzzle(Exception):
    """An unknown id, or a day that has not begun: callers must not be able to tell which."""


class OnHold(NoSuchPuzzle):
    """Its set is being raced."""


class NoWords(Exception):
    """The edition has no target to deal."""


class UnknownWord(Exception):
    pass


class Story(TypedDict):
    headline: str
    url: str


class Marking(TypedDict):
    """What a guess earns, as the API gives it."""

    colors: list[str]
    missing: NotRequired[list[int]]


@dataclass(frozen=True, slots=True)
class LivePuzzle:
    """A puzzle with all that a guess needs, as a worker caches it."""

    pk: int
    public_id: int
    edition: Edition
    kind: Kind
    date: date | None
    expires: datetime | None
    held_until: datetime | None
    # The guess that wins: its tiles, or if it is spoken, its letters with their accents and marks.
    answer: str
    display: str
    clue: str
    note: str
    story: Story | None
    rules: Rules
    # Par, where the rules have it.
    difficulty: float | None
    definition: str

    @property
    def spelling(self) -> str:
        return self.display or self.answer

    def counts_at(self, moment: datetime) -> bool:
        """Whether the anonymous counts take a game then. A daily must be open."""
        is_closed = self.date is not None and not self.edition.clocks.is_open(self.date, moment)
        return self.kind.is_counted and not is_closed

    def read(self, typed: str) -> str:
        """A guess as tiles. Marks are never needed, but a puzzle that has them forgives them."""
        if self.rules.spoken:
            return dictation.keys_of(typed, self.rules.language)
        fold = self.rules.language.fold
        return tiles_of(typed, self.rules.language) if has_marks(self.display) else fold(typed)

    def fits(self, guess: str) -> bool:
        if self.rules.spoken:
            return dictation.is_attempt(guess, self.rules.language)
        return len(guess) == len(self.answer) and self.rules.language.letters.issuperset(guess)

    def accepts(self, guess: str) -> bool:
        # The answer comes first, because it may have been blocked since the game began.
        if guess == self.answer:
            return True
        if not self.fits(guess):
            return False
        role = self.role_of(guess)
        return role != Role.BLOCKED and (role is not None or self.rules.any_letters)

    def role_of(self, guess: str) -> str | None:
        tiles = tiles_of(guess, self.rules.language) if self.rules.spoken else guess
        return playable.role_of(tiles, self.edition) if len(tiles) in PLAYABLE_LENGTHS else None

    def mark(self, guess: str) -> Marking:
        if not self.rules.spoken:
            return {"colors": list(score(self.answer, guess))}
        colors, missing = align(self.answer, guess)
        return {"colors": list(colors), "missing": list(missing)}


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
    say: NotRequired[str]
    sentence: NotRequired[str | None]


@cache.per_edition(PUZZLES_REMEMBERED)
def _read(edition: Edition, public_id: int) -> LivePuzzle:
    puzzle = Puzzle.objects.of(edition).filter(public_id=public_id).first()
    if puzzle is None:
        raise NoSuchPuzzle
    words = Word.objects.seen_by(edition)
    if puzzle.kind == Kind.SHARED:
        # Anyone can ask for this puzzle, and a curator's own definition would mark its word out.
        words = secret.known_as_guesses(edition).words()
    return _as_live(puzzle, words.find([puzzle.answer]), edition)


def as_live(puzzles: Sequence[Puzzle], edition: Edition) -> list[LivePuzzle]:
    """For many of the curators' puzzles at once, without the cache."""
    words = Word.objects.seen_by(edition).find({puzzle.answer for puzzle in puzzles})
    return [_as_live(puzzle, words, edition) for puzzle in puzzles]


def _as_live(puzzle: Puzzle, words: dict[str, SeenWord], edition: Edition) -> LivePuzzle:
    puzzle.edition = edition
    rules, word = puzzle.rules, words.get(puzzle.answer) or SeenWord(puzzle.answer, Role.GUESS)
    if edition.admits_members_only and not rules.spoken and not _is_a_guess(puzzle.answer, edition):
        # A refusal takes no try, so members could otherwise try for a name at no cost.
        rules = replace(rules, any_letters=True)
    return LivePuzzle(
        pk=puzzle.pk,
        public_id=puzzle.public_id,
        edition=edition,
        kind=Kind(puzzle.kind),
        date=puzzle.date,
        expires=puzzle.expires,
        held_until=puzzle.held_until,
        answer=dictation.keys_of(puzzle.spelling, rules.language)
        if rules.spoken
        else puzzle.answer,
        display=puzzle.display,
        clue=puzzle.clue,
        note=puzzle.note,
        story={"headline": puzzle.headline, "url": puzzle.story_url} if puzzle.story_url else None,
        rules=rules,
        difficulty=word.par if rules.has_par else None,
        definition=word.meaning_of(puzzle.spelling, rules.language),
    )


def _is_a_guess(text: str, edition: Edition) -> bool:
    return playable.role_of(text, edition) not in (None, Role.BLOCKED)


def find(public_id: int, own_clock: Clock | None = None, *, edition: Edition) -> LivePuzzle:
    """A daily must have begun by the player's own clock, which is the edition's by default."""
    puzzle = _read(edition, public_id)
    if puzzle.date is not None and puzzle.date > (own_clock or edition.clock).today():
        raise NoSuchPuzzle
    if puzzle.expires is not None and puzzle.expires <= clock.now():
        raise NoSuchPuzzle
    if puzzle.held_until is not None and clock.now() < puzzle.held_until:
        raise OnHold
    return puzzle


def check_played(puzzle: LivePuzzle, guesses: Collection[str]) -> None:
    """Raise UnknownWord unless each guess is accepted, or was before a curator's change."""
    edition = puzzle.edition
    for guess in (guess for guess in guesses if not puzzle.accepts(guess)):
        if not (puzzle.fits(guess) and (edition.took_any_letters or puzzle.role_of(guess))):
            raise UnknownWord


def first_date(*, edition: Edition) -> date:
    """The date of daily number 1. Until there has been one, that is today."""
    return playing_days.first(edition) or edition.clocks.oldest_day()


def number_of(day: date | None, *, edition: Edition) -> int | None:
    # A day before the first exists only if the time zone moved west on the site's first day.
    if day is None or day < (first := first_date(edition=edition)):
        return None
    return (day - first).days + 1


def describe(puzzle: LivePuzzle) -> PublicPuzzle:
    previous = puzzle.date and playing_days.previous(puzzle.edition, puzzle.date)
    return describe_after(previous, puzzle)


def describe_after(previous: date | None, puzzle: LivePuzzle) -> PublicPuzzle:
    """For a caller that knows the playing day before a daily."""
    language = puzzle.rules.language
    pattern = pattern_of(puzzle.spelling, language)
    described: PublicPuzzle = {
        "wordId": puzzle.public_id,
        "language": language.code,
        "length": pattern.count("_"),
        "maxTries": puzzle.rules.max_tries,
        "date": puzzle.date.isoformat() if puzzle.date else None,
        "number": number_of(puzzle.date, edition=puzzle.edition),
        "clue": puzzle.clue or None,
        "pattern": pattern,
        "anyLetters": puzzle.rules.any_letters,
        "previousDate": previous.isoformat() if previous else None,
    }
    if puzzle.rules.spoken:
        described["say"] = puzzle.spelling
        described["sentence"] = dictation.fill_in(puzzle.spelling, puzzle.clue) or None
        described["clue"] = dictation.blank_out(puzzle.spelling, puzzle.clue, language) or None
    return described
