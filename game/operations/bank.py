"""Each worker's read-only copy of the bank, so that a guess needs no query.

The copy is dropped when the database's revision changes, which is checked about once a second.
"""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, ParamSpec, TypeVar, cast

from game.models import SiteState, Word
from game.operations.queueing import one_at_a_time
from game.rules.difficulty.rough import rough_difficulty
from game.rules.words import LENGTHS

CHECK_SECONDS = 1.0

P = ParamSpec("P")
T = TypeVar("T")


@dataclass
class _Copy:
    revision: int | None = None
    next_check: float = 0.0
    remembered: dict[object, Any] = field(default_factory=dict)


_copy = _Copy()


@one_at_a_time
def _check_revision() -> None:
    global _copy
    moment = monotonic()
    # The thread ahead in the queue may have checked already.
    if moment >= _copy.next_check:
        revision = SiteState.objects.filter(pk=1).values_list("revision", flat=True).first()
        if revision != _copy.revision:
            _copy = _Copy(revision)
        _copy.next_check = moment + CHECK_SECONDS


def _current() -> _Copy:
    if monotonic() >= _copy.next_check:
        _check_revision()
    return _copy


def forget() -> None:
    global _copy
    _copy = _Copy()


def remembered(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keep a function's last `most` results until the bank changes. Exceptions are not kept."""

    def decorate(read: Callable[P, T]) -> Callable[P, T]:
        @functools.wraps(read)
        def recall(*args: P.args, **kwargs: P.kwargs) -> T:
            caches = _current().remembered
            if read not in caches:
                caches[read] = functools.lru_cache(most)(read)
            return cast(T, caches[read](*args, **kwargs))

        return recall

    return decorate


def difficulty_of(word: Word) -> float:
    if word.difficulty is None:
        return rough_difficulty(word.text, word.familiarity)
    return round(word.difficulty, 1)


@one_at_a_time
@remembered(len(LENGTHS))
def accepted(length: int) -> frozenset[str]:
    words = Word.objects.accepted().filter(length=length)
    return frozenset(words.values_list("text", flat=True).iterator())


@one_at_a_time
@remembered(len(LENGTHS))
def targets(length: int) -> dict[str, float]:
    """Each target's difficulty, in alphabetical order."""
    words = Word.objects.targets().filter(length=length).defer("definition").order_by("text")
    return {word.text: difficulty_of(word) for word in words.iterator()}
