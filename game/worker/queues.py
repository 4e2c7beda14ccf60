"""Taking turns, in a worker that has hundreds of threads and a handful of database connections.

Python runs one thread at a time, so a crowd that works at once finishes no sooner. But each of
them then holds its connection, or SQLite's write lock, for as long as all of them take, and those
who wait for it time out. A thread that waits for a turn here holds nothing.
"""

import functools
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import ParamSpec, TypeVar

from django.db import OperationalError, connection, transaction

from game.models import Edition, EditionState

POLL_SECONDS = 0.1
MOST_SECONDS_FOR_CURATORS = 20

P = ParamSpec("P")
T = TypeVar("T")


class Busy(Exception):
    """The queue is full, or the turn did not come in time."""


def release_connection() -> None:
    """Hand the connection back to the pool, where other threads may be waiting for it."""
    if not connection.in_atomic_block:
        connection.close()


@contextmanager
def borrowed_connection() -> Iterator[None]:
    """For a request's only query. In a crowd, the rest of the request may take seconds."""
    had_none = connection.connection is None
    try:
        yield
    finally:
        if had_none:
            release_connection()


class Queue:
    """Turns at work that must not ask for another turn in the same queue."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._outage: OperationalError | None = None

    @contextmanager
    def turn(self) -> Iterator[None]:
        known = self._outage
        if not self._turn.acquire(blocking=False):
            if connection.in_atomic_block:
                # The thread whose turn it is may be waiting for this transaction.
                yield
                return
            release_connection()
            self._turn.acquire()
        try:
            if (outage := self._outage) is not None and outage is not known:
                # Otherwise each thread in the queue would sit out the database's timeout in turn.
                raise OperationalError(*outage.args) from outage.__cause__
            try:
                yield
            except OperationalError as error:
                self._outage = error
                raise
        finally:
            self._turn.release()


class EditionQueues:
    """A queue for each edition, for work that writes: a curator's lock may keep it waiting."""

    def __init__(self) -> None:
        self._queues: dict[int, Queue] = {}

    def turn(self, edition: Edition) -> AbstractContextManager[None]:
        # Unlike a defaultdict, `setdefault` gives threads that race the same queue.
        return self._queues.setdefault(edition.pk, Queue()).turn()


_sqlite_writers, _other_writers = Queue(), EditionQueues()


def turn_to_write(edition: Edition) -> AbstractContextManager[None]:
    """For a short transaction that many editions make at once.

    SQLite has one write lock and no queue for it, so among many waiters one may never get it.
    """
    return _sqlite_writers.turn() if connection.vendor == "sqlite" else _other_writers.turn(edition)


def one_at_a_time(work: Callable[P, T]) -> Callable[P, T]:
    """One queue for all editions, so `work` may only read."""
    queue = Queue()

    @functools.wraps(work)
    def queued(*args: P.args, **kwargs: P.kwargs) -> T:
        with queue.turn():
            return work(*args, **kwargs)

    return queued


def wait_for_curators(edition: Edition) -> None:
    """Call this before a write that would wait for an import, holding a pooled connection."""
    if connection.in_atomic_block or not connection.features.has_select_for_update:
        return
    state = EditionState.objects.filter(pk=edition.pk)
    deadline = time.monotonic() + MOST_SECONDS_FOR_CURATORS
    while time.monotonic() < deadline:
        with transaction.atomic():
            if state.select_for_update(skip_locked=True).exists() or not state.exists():
                return
        release_connection()
        time.sleep(POLL_SECONDS)


class BoundedQueue:
    """Turns at slow work, which is refused rather than begun after its client has given up."""

    def __init__(self, places: int, seconds: float) -> None:
        self._places = threading.Semaphore(places)
        self._turn = threading.Lock()
        self._seconds = seconds

    @contextmanager
    def place(self) -> Iterator[None]:
        if not self._places.acquire(blocking=False):
            raise Busy
        try:
            yield
        finally:
            self._places.release()

    @contextmanager
    def turn(self) -> Iterator[None]:
        """For a thread that has a place."""
        release_connection()
        if not self._turn.acquire(timeout=self._seconds):
            raise Busy
        try:
            yield
        finally:
            self._turn.release()
