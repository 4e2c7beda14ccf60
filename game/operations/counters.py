"""Anonymous counts of finished dailies and refused guesses. Counting never fails a guess."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from django.db import OperationalError, connection, transaction
from django.db.models import F

from game import clock
from game.models import RefusedGuess, Tally, Word
from game.operations.puzzles import LivePuzzle
from game.rules.words import FAILED_TRIES, is_well_formed

logger = logging.getLogger(__name__)

# On reaching this size the table drops its rarer half, which gives newcomers time to gain counts.
MAX_REFUSED_GUESSES = 1000
PATIENCE_SECONDS = 0.25
RETRY_SECONDS = 1

# Counts that met a busy database, as during an import, wait here while the guess is answered.
_unwritten: deque[Callable[[], None]] = deque(maxlen=10_000)
_writing = threading.Lock()
_retry_planned = threading.Lock()


def count_finish(puzzle: LivePuzzle, tries: int) -> None:
    """Count a game that ended after `tries`, if it is a daily played on its own day."""
    if puzzle.date == clock.today():
        _count(partial(_add_finish, puzzle.pk, tries))


def count_refusal(puzzle: LivePuzzle, guess: str) -> None:
    if len(guess) == len(puzzle.answer) and is_well_formed(guess):
        _count(partial(_add_refusal, guess))


def crowd(puzzle: LivePuzzle) -> dict[str, int] | None:
    if puzzle.date is None:
        return None
    counts = dict(Tally.objects.filter(puzzle=puzzle.pk).values_list("tries", "count"))
    if not counts:
        return None
    wins = {str(tries): counts.get(tries, 0) for tries in range(1, FAILED_TRIES)}
    return wins | {"fail": counts.get(FAILED_TRIES, 0)}


def _add_finish(puzzle_pk: int, tries: int) -> None:
    tally = Tally.objects.filter(puzzle=puzzle_pk, tries=tries)
    if not tally.update(count=F("count") + 1):
        Tally.objects.get_or_create(puzzle_id=puzzle_pk, tries=tries)
        tally.update(count=F("count") + 1)


def _add_refusal(text: str) -> None:
    refusal = RefusedGuess.objects.filter(text=text)
    # A word that is in the bank was refused because it is blocked, and is no candidate to allow.
    if refusal.update(count=F("count") + 1) or Word.objects.filter(text=text).exists():
        return
    if RefusedGuess.objects.count() >= MAX_REFUSED_GUESSES:
        rarer = RefusedGuess.objects.order_by("-count", "-pk")[MAX_REFUSED_GUESSES // 2 :]
        RefusedGuess.objects.filter(pk__in=rarer).delete()
    RefusedGuess.objects.get_or_create(text=text)
    refusal.update(count=F("count") + 1)


@contextmanager
def _impatient_transaction() -> Iterator[None]:
    milliseconds = round(PATIENCE_SECONDS * 1000)
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            # This lasts as long as the connection, which closes with the request.
            cursor.execute(f"PRAGMA busy_timeout = {milliseconds}")
        with transaction.atomic():
            if connection.vendor == "postgresql":
                cursor.execute(f"SET LOCAL lock_timeout = {milliseconds}")
            yield


def _count(write: Callable[[], None]) -> None:
    _unwritten.append(write)
    _write_all()


def _write_all() -> None:
    if not _writing.acquire(timeout=PATIENCE_SECONDS):
        _retry_soon()
        return
    batch = [_unwritten.popleft() for _ in range(len(_unwritten))]
    try:
        if batch:
            with _impatient_transaction():
                for write in batch:
                    write()
    except OperationalError:
        _unwritten.extend(batch)
        _retry_soon()
    except Exception:
        logger.exception("%d counts were lost", len(batch))
    finally:
        _writing.release()


def _retry_soon() -> None:
    def retry() -> None:
        _retry_planned.release()
        _write_all()
        connection.close()

    if _retry_planned.acquire(blocking=False):
        timer = threading.Timer(RETRY_SECONDS, retry)
        timer.daemon = True
        timer.start()
