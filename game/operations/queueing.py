"""Heavy work in a worker that has hundreds of threads and a handful of database connections."""

import functools
import threading
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from django.db import connection

P = ParamSpec("P")
T = TypeVar("T")


def release_connection() -> None:
    """Hand the connection back to the pool, where other threads may be waiting for it."""
    if not connection.in_atomic_block:
        connection.close()


def one_at_a_time(work: Callable[P, T]) -> Callable[P, T]:
    """Make threads take turns, so that a crowd needs no more memory than one of them."""
    turn = threading.Lock()

    @functools.wraps(work)
    def queued(*args: P.args, **kwargs: P.kwargs) -> T:
        if not turn.acquire(blocking=False):
            release_connection()
            turn.acquire()
        try:
            return work(*args, **kwargs)
        finally:
            turn.release()

    return queued
