import time
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from django.db import connection

T = TypeVar("T")

# Even at ten parameters an item, a query stays within SQLite's limit.
BATCH_SIZE = 2000
WRITE_SECONDS = 0.5
# SQLite has no queue for its write lock. Whoever waits for it tries again every 0.1 s.
PAUSE_SECONDS = 0.15


def batches(items: Iterable[T], size: int = BATCH_SIZE) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def paced_batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """For a long job that commits each batch. It pauses, so that players can write too."""
    pause_at = time.monotonic() + WRITE_SECONDS
    for batch in batches(items, size):
        if connection.vendor == "sqlite" and time.monotonic() > pause_at:
            time.sleep(PAUSE_SECONDS)
            pause_at = time.monotonic() + WRITE_SECONDS
        yield batch
