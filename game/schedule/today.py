"""Today's word, which can change until its first accepted guess."""

from datetime import date

from django.db import connection, transaction
from django.utils.translation import gettext as _

from game.clock import ONE_DAY
from game.i18n import day_name
from game.models import Edition, EditionState, Puzzle, Word
from game.worker import cache


def lock(edition: Edition) -> EditionState:
    """In a transaction, a first guess and every other write to words or days wait until it ends."""
    states = EditionState.objects.filter(pk=EditionState.load(edition).pk)
    return (states.select_for_update() if connection.in_atomic_block else states).get()


def first_open_day(edition: Edition) -> date:
    """The earliest day whose word can still be taken off. It takes the `lock`."""
    today, newest = edition.clock.today(), edition.clocks.newest_day()
    last_locked = newest if newest > today else today - ONE_DAY
    return max(last_locked, lock(edition).begun_day or date.min) + ONE_DAY


def is_today_begun(edition: Edition) -> bool:
    """Whether today's word has had a guess, or a team is on a later day. It takes the `lock`."""
    return first_open_day(edition) > edition.clock.today()


def team_ahead(edition: Edition) -> str:
    """Why more than the curator's own today is locked, if it is."""
    if (newest := edition.clocks.newest_day()) == edition.clock.today():
        return ""
    told = _("%(day)s has begun in another time zone, so only later days can change.")
    return told % {"day": day_name(newest)}


def is_dealt(puzzle: Puzzle) -> bool:
    """Whether it holds nothing of a curator's."""
    return puzzle.automatic and not (puzzle.clue or puzzle.note or puzzle.story_url)


def dealt_puzzle(edition: Edition) -> Puzzle | None:
    """Today's, if it was dealt at random and nobody has guessed at it."""
    puzzle = Puzzle.objects.of(edition).filter(date=edition.clock.today()).first()
    return puzzle if puzzle and is_dealt(puzzle) and not is_today_begun(edition) else None


def drop_stale_word(edition: Edition) -> None:
    """Have such a word dealt afresh if it is no longer a target. Call it in a transaction."""
    puzzle = dealt_puzzle(edition)
    if puzzle and not Word.objects.seen_by(edition).targets().filter(text=puzzle.answer).exists():
        # The plain manager, since `objects` refuses to delete a day that has begun.
        Puzzle._base_manager.filter(pk=puzzle.pk).delete()
        transaction.on_commit(cache.check_soon)
