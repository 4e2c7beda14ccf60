"""Taking turns, in a worker that has hundreds of threads and a handful of database connections.

Python runs one thread at a time, so a crowd that works at once finishes no sooner. But each of
them then holds its connection, or SQLite's write lock, for as long as all of them take, and those
who wait for it time out. A thread that waits for a turn here holds nothing.
"""

import functools
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

from django.db import OperationalError, connection

P = ParamSpec("P")
T = TypeVar("T")


class Busy(Exception):
    """The queue is full, or the turn did not come in time."""


def release_connection() -> None:
    """Hand the connection back to the pool, where other threads may be waiting for it."""
    if not connection.in_atomic_block:
        connection.close()


def one_at_a_time(work: Callable[P, T]) -> Callable[P, T]:
    """Make threads take turns at `work`, which must not call itself."""
    turn = threading.Lock()
    outage: OperationalError | None = None

    @functools.wraps(work)
    def queued(*args: P.args, **kwargs: P.kwargs) -> T:
        nonlocal outage
        known = outage
        if not turn.acquire(blocking=False):
            if connection.in_atomic_block:
                # The thread whose turn it is may be waiting for this transaction.
                return work(*args, **kwargs)
            release_connection()
            turn.acquire()
        try:
            if outage is not None and outage is not known:
                # Otherwise each thread in the queue would sit out the database's timeout in turn.
                raise OperationalError(*outage.args) from outage.__cause__
            try:
                return work(*args, **kwargs)
            except OperationalError as error:
                outage = error
                raise
        finally:
            turn.release()

    return queued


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
