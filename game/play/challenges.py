"""Players' challenges. They and practice games share one undated puzzle for each spelling."""

from game.models import Edition, Kind, Puzzle, Role
from game.play import puzzles
from game.play.puzzles import LivePuzzle, UnknownWord
from game.rules.spelling import display_of, has_marks, is_same_word, tiles_of
from game.words import playable, secret


class ChallengesOff(Exception):
    pass


def check_link(puzzle: LivePuzzle) -> None:
    """A link that a player made works only while challenges are on. A curator's always does."""
    if puzzle.kind == Kind.SHARED and not puzzle.edition.challenges:
        raise ChallengesOff


def for_word(typed: str, *, edition: Edition) -> LivePuzzle:
    """The puzzle for a word as a player types it, with or without its accents and marks."""
    if not edition.challenges:
        raise ChallengesOff
    language, known = edition.alphabet, secret.known_as_guesses(edition)
    text = tiles_of(typed, language)
    is_letters = language.letters.issuperset(text)
    word = known.words().find([text]).get(text) if is_letters else None
    if word is None or Role.BLOCKED in (word.role, playable.role_of(text, edition)):
        raise UnknownWord
    spellings = known.spellings(text, [word.spelling, *word.dealt_spellings])
    meant = [each for each in spellings if is_same_word(each, typed, language)]
    if has_marks(typed) and not meant:
        raise UnknownWord
    return shared_puzzle(text, [*meant, *spellings, text][0], edition)


def shared_puzzle(text: str, spelling: str, edition: Edition) -> LivePuzzle:
    puzzle, _ = Puzzle.objects.get_or_create(
        edition=edition,
        kind=Kind.SHARED,
        answer=text,
        display=display_of(spelling, text),
        max_tries=None,
    )
    return puzzles.find(puzzle.public_id, edition=edition)
