"""Words that came into an edition's dictionary only as the answer of a day, a link or a set.

Such a word goes with the last puzzle that has it, so that a corrected misspelling is never dealt.
One that was a shipped word before is that word again. Any other edit of it makes it stay.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Exists, OuterRef

from game.batches import batches
from game.models import Edition, Puzzle, Word
from game.models.puzzles import PuzzleQuerySet
from game.schedule import playing_days, today
from game.worker import cache


@contextmanager
def adding(texts: Collection[str], edition: Edition) -> Iterator[None]:
    """A transaction that makes puzzles of these words, and may replace others."""
    own = Word.objects.of(edition)
    with transaction.atomic():
        kept = own.filter(incidental=False).values_list("text", flat=True)
        before = {text for batch in batches(texts) for text in kept.filter(text__in=batch)}
        yield
        for batch in batches(set(texts) - before):
            own.filter(text__in=batch).update(incidental=True)
        sweep(edition)


def keep(texts: Collection[str], edition: Edition) -> None:
    """Let these words stay, whatever becomes of their puzzles."""
    incidental = Word.objects.of(edition).filter(incidental=True)
    for batch in batches(set(incidental.values_list("text", flat=True)).intersection(texts)):
        incidental.filter(text__in=batch).update(incidental=False)


def delete_puzzles(puzzles: PuzzleQuerySet, edition: Edition) -> None:
    """Delete links or sets' words. The word of one that has been played stays."""
    keep([puzzle.answer for puzzle in puzzles.played().filter(spoken=False)], edition)
    puzzles.delete()
    transaction.on_commit(cache.check_soon)


def sweep(edition: Edition) -> None:
    """Call this after puzzles have lost their words, in the same transaction."""
    incidental = Word.objects.of(edition).filter(incidental=True)
    if not incidental.exists():
        return
    # A spelling list needs no dictionary.
    puzzles = Puzzle.objects.of(edition).counted().filter(spoken=False)
    if dealt := today.dealt_puzzle(edition):
        puzzles = puzzles.exclude(pk=dealt.pk)
    unused = incidental.exclude(Exists(puzzles.filter(answer=OuterRef("text"))))
    if unused.exists():
        playing_days.record_past(edition)
        unused.delete()
        today.drop_stale_word(edition)
