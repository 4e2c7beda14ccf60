"""What each worker remembers of each edition, so that a guess needs no query.

It is dropped when the edition's revision changes, and when a day begins or closes. One query a
second checks all the revisions.
"""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from game.models import Edition, EditionState
from game.models.state import SHIPPED_ID
from game.worker.queues import EditionQueues, borrowed_connection, one_at_a_time

CHECK_SECONDS = 1.0

P = ParamSpec("P")
T = TypeVar("T")


class NoSuchEdition(Exception):
    pass


@dataclass
class _EditionCache:
    edition: Edition
    version: object
    # The value of `_next_check` when its version was last found to be current.
    checked: float = 0.0
    results: dict[object, dict[object, Any]] = field(default_factory=dict)


_editions: dict[str, _EditionCache] = {}
_shipped: dict[object, Any] = {}
_revisions: dict[int, int] = {}
_next_check = 0.0
_MISSING = object()


def _version(edition: Edition) -> object:
    revisions = _revisions.get(edition.pk), _revisions.get(SHIPPED_ID)
    clocks = edition.clocks
    days = edition.clock.today(), clocks.oldest_day(), clocks.newest_day(), clocks.last_closed_day()
    return revisions, days


@one_at_a_time
@borrowed_connection()
def _refresh(slug: str) -> _EditionCache:
    """The thread ahead in the queue may have done all of this already."""
    global _revisions, _shipped, _next_check
    if (moment := monotonic()) >= _next_check:
        revisions = dict(EditionState.objects.values_list("pk", "revision"))
        if revisions.get(SHIPPED_ID) != _revisions.get(SHIPPED_ID):
            _shipped = {}
        _revisions, _next_check = revisions, moment + CHECK_SECONDS
    cached = _editions.get(slug)
    if cached is None or cached.version != _version(cached.edition):
        edition = Edition.objects.filter(slug=slug).first()
        if edition is None:
            _editions.pop(slug, None)
            raise NoSuchEdition
        if edition.pk not in _revisions and EditionState.objects.filter(pk=edition.pk).exists():
            # Made since the last check. With no revision, its deletion would go unnoticed.
            _revisions[edition.pk] = -1
        cached = _editions[slug] = _EditionCache(edition, _version(edition))
    cached.checked = _next_check
    return cached


def _current(slug: str) -> _EditionCache:
    cached = _editions.get(slug)
    return cached if cached and monotonic() < _next_check == cached.checked else _refresh(slug)


def edition(slug: str) -> Edition:
    """The edition as it was within the last second. Threads share it, so change none of it."""
    return _current(slug).edition


def last_seen(slug: str) -> Edition | None:
    """However old, for when the database is away."""
    cached = _editions.get(slug)
    return cached.edition if cached else None


def check_soon() -> None:
    """Let this worker's next request see what was just written."""
    global _next_check
    _next_check = 0.0


def clear() -> None:
    _editions.clear()
    _shipped.clear()
    check_soon()


def per_edition(
    most: int,
) -> Callable[[Callable[Concatenate[Edition, P], T]], Callable[Concatenate[Edition, P], T]]:
    """Cache a function's last `most` results for an edition, which is its first argument.

    Its other arguments are passed by position. Exceptions are not cached.
    """

    def decorate(
        read: Callable[Concatenate[Edition, P], T],
    ) -> Callable[Concatenate[Edition, P], T]:
        misses = EditionQueues()

        def read_once(cached: _EditionCache, args: Any) -> T:
            """Of the threads that ask for the same thing, only the first needs the database."""
            results = cached.results.setdefault(read, {})
            if (result := results.get(args, _MISSING)) is _MISSING:
                # The cache's own edition, since the caller's may be older.
                result = results[args] = cast(Any, read)(cached.edition, *args)
                if len(results) > most:
                    results.pop(next(iter(results)), None)
            return cast(T, result)

        def get(edition: Edition, /, *args: P.args, **kwargs: P.kwargs) -> T:
            cached = _current(edition.slug)
            result = cached.results.get(read, {}).get(args, _MISSING)
            if result is not _MISSING:
                return cast(T, result)
            with misses.turn(cached.edition), borrowed_connection():
                return read_once(cached, args)

        return get

    return decorate


def for_all_editions(read: Callable[P, T]) -> Callable[P, T]:
    """Cache a reading of the shipped words. Call it from a `per_edition` function, by position."""

    @one_at_a_time
    @functools.wraps(read)
    def get(*args: P.args, **kwargs: P.kwargs) -> T:
        results = _shipped
        if (read, args) not in results:
            results[read, args] = read(*args, **kwargs)
        return cast(T, results[read, args])

    return get
