"""Making and reading words and puzzles. Where a test names no edition, it means main."""

from game.models import Edition, Kind, Puzzle, Role, Word
from game.models.editions import MAIN_ID
from game.schedule import Content
from game.words import additions


def main():
    return Edition.objects.get(pk=MAIN_ID)


def dictionary_of(edition=None):
    return Word.objects.seen_by(edition or main())


def add_puzzle(answer, edition=None, **fields):
    """A link, or with a `date` a daily, past days too."""
    kind = Kind.DAILY if "date" in fields else Kind.LINK
    return Puzzle.objects.create(
        answer=answer, edition=edition or main(), **{"kind": kind} | fields
    )


def content(edition, spelling, role=Role.TARGET, **texts):
    """What a day or a set can hold. A word that the edition lacks is added."""
    additions.add(additions.unknown([spelling], role, edition=edition), edition=edition)
    return Content.spelled(spelling, edition.alphabet, **texts)
