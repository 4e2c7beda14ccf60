"""Counts wait in memory, and one thread writes them, so no request waits for the database to count.

A server calls `start` in each worker. Where nobody has, as in a script, a count is written at once.
"""

import atexit
import logging
import threading
import time
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from django.db import Error, IntegrityError, connection, transaction

from game import clock
from game.worker import receipts
from game.worker.sqlite import base as sqlite

logger = logging.getLogger(__name__)

WRITE_SECONDS = 1
MOST_WAITING = 50_000
# Well within the time by which a receipt outlives its daily, or a late write could count twice.
GIVE_UP_SECONDS = 6 * 3600
COMPLAIN_SECONDS = 60
# Within gunicorn's graceful timeout, less the two seconds that it gives to open connections.
STOP_SECONDS = 5
LOCK_TIMEOUT_MS = 1000
WRITERS_LOCK = int.from_bytes(b"counts")

T = TypeVar("T")

# Jobs that delete what has expired, so that a site needs no cron.
hourly: list[Callable[[], None]] = [receipts.discard_old]

_backlogs: list["Backlog[Any]"] = []
_memory = threading.Lock()  # Never held while the database is asked anything.
_added = threading.Event()
_stopping = threading.Event()
_writer: threading.Thread | None = None


class Backlog(Generic[T]):
    """One kind of count. `store` writes a batch, while no other worker or machine does.

    Whatever `store` deletes from the batch waits for the next.
    """

    def __init__(self, store: Callable[[dict[int, T]], None]) -> None:
        self.store = store
        self._waiting: dict[int, T] = {}
        self._dropped = 0
        _backlogs.append(self)

    def add(self, key: int, count: T) -> None:
        """The first count under a key stands."""
        with _memory:
            if len(self._waiting) < MOST_WAITING:
                self._waiting.setdefault(key, count)
            elif key not in self._waiting:
                self._dropped += 1
        if is_started():
            _added.set()
        elif error := _write():
            _lose(_cause(error))

    def waiting(self) -> dict[int, T]:
        """The oldest first. Those that are being written stay here until they are committed."""
        with _memory:
            return self._waiting.copy()

    def remove(self, batch: dict[int, T]) -> None:
        with _memory:
            for key in batch:
                self._waiting.pop(key, None)
            dropped, self._dropped = self._dropped, 0
        if dropped:
            logger.error("%d counts were lost: %d were waiting already", dropped, MOST_WAITING)


def _size() -> int:
    return sum(len(backlog.waiting()) for backlog in _backlogs)


def _cause(error: Exception) -> str:
    # Other messages, and the later lines of PostgreSQL's, could quote a word.
    return str(error).partition("\n")[0] if isinstance(error, Error) else type(error).__name__


def _lose(cause: str) -> None:
    if lost := _size():
        logger.error("%d counts were lost: %s", lost, cause)
    for backlog in _backlogs:
        backlog.remove(backlog.waiting())


def _take_turn() -> None:
    """On SQLite, a transaction is the only writer already."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"SET LOCAL lock_timeout = {LOCK_TIMEOUT_MS}")
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [WRITERS_LOCK])


def _write() -> Error | None:
    """Write all that waits, in one transaction. Returns a failure that is worth another try."""
    batches = {backlog: batch for backlog in _backlogs if (batch := backlog.waiting())}
    if not batches:
        return None
    try:
        if connection.vendor == "sqlite" and threading.current_thread() is _writer:
            with connection.cursor() as cursor:
                cursor.execute(f"PRAGMA busy_timeout = {LOCK_TIMEOUT_MS}")
        with transaction.atomic():
            _take_turn()
            for backlog, batch in batches.items():
                backlog.store(batch)
    except Exception as error:
        if isinstance(error, Error) and not isinstance(error, IntegrityError):
            return error
        logger.exception("%d counts were lost", sum(map(len, batches.values())))
    for backlog, batch in batches.items():
        backlog.remove(batch)
    return None


def _sweep() -> None:
    for job in hourly:
        try:
            job()
        except Error as error:
            logger.warning("Expired rows are kept for another hour: %s", _cause(error))


@sqlite.pooling()
def _keep_writing() -> None:
    written_at = time.monotonic()
    complain_at = 0.0
    swept_hour = None
    while not (_stopping.is_set() and not _size()):
        # After a quiet second, a count is written as soon as it comes.
        _added.wait(WRITE_SECONDS)
        _added.clear()
        began, busy = time.monotonic(), _size()
        if (error := _write()) is None:
            if complain_at:
                logger.warning("Counts are being written again")
            written_at, complain_at = began, 0.0
        elif began - written_at > GIVE_UP_SECONDS:
            _lose(_cause(error))
        elif began >= complain_at:
            logger.warning("%d counts wait to be written: %s", _size(), _cause(error))
            complain_at = began + COMPLAIN_SECONDS
        # By the clock and not by visits, so that a quiet site forgets too.
        if (hour := clock.now().timestamp() // 3600) != swept_hour:
            swept_hour = hour
            _sweep()
        connection.close()
        sqlite.close_idle()
        if busy:
            _stopping.wait(began + WRITE_SECONDS - time.monotonic())


def is_started() -> bool:
    return _writer is not None and _writer.is_alive()


def start() -> None:
    """Start this process's writer, unless it runs. A thread does not survive a fork."""
    global _writer
    if is_started():
        return
    with _memory:
        if not is_started() and not _stopping.is_set():
            _writer = threading.Thread(target=_keep_writing, name="counts", daemon=True)
            _writer.start()


@atexit.register
def stop() -> None:
    """Write what waits, or log how much could not be."""
    if _writer is None or _stopping.is_set():
        return
    _stopping.set()
    _added.set()
    _writer.join(STOP_SECONDS)
    _lose("the server stopped before the database took them")
