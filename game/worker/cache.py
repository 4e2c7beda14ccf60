"""Each worker's read-only copy of each edition, so that a guess needs no query.

A copy is dropped when its edition's revision changes. One query a second checks them all.
"""

import functools
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from game.models import Edition, Role, SiteState, Word
from game.models.editions import MAIN_SLUG
from game.rules.difficulty.rough import rough_difficulty
from game.rules.spelling import PLAYABLE_LENGTHS
from game.rules.words import is_well_formed
from game.words import dictionary, shipped
from game.worker.queues import one_at_a_time

CHECK_SECONDS = 1.0
# Stands in where difficulty cannot be estimated, so that no such word is favoured.
MIDDLING = 4.0

P = ParamSpec("P")
T = TypeVar("T")


class NoSuchEdition(Exception):
    pass


@dataclass
class _Copy:
    edition: Edition
    revision: int | None
    remembered: dict[object, dict[object, Any]] = field(default_factory=dict)


_copies: dict[str, _Copy] = {}
_revisions: dict[int, int] = {}
_next_check = 0.0
_UNREAD = object()


def _unchanged(slug: str) -> _Copy | None:
    copy = _copies.get(slug)
    return copy if copy and copy.revision == _revisions.get(copy.edition.id) else None


@one_at_a_time
def _refresh(slug: str) -> _Copy:
    """The thread ahead in the queue may have done all of this already."""
    global _revisions, _next_check
    if (moment := monotonic()) >= _next_check:
        _revisions = dict(SiteState.everywhere.values_list("pk", "revision"))
        _next_check = moment + CHECK_SECONDS
    if copy := _unchanged(slug):
        return copy
    _copies.pop(slug, None)
    edition = Edition.objects.filter(slug=slug).first()
    if edition is None:
        raise NoSuchEdition
    copy = _copies[slug] = _Copy(edition, _revisions.get(edition.pk))
    return copy


def _current(slug: str) -> _Copy:
    return (monotonic() < _next_check and _unchanged(slug)) or _refresh(slug)


def edition(slug: str = MAIN_SLUG) -> Edition:
    """The edition as it was within the last second. Threads share it, so change none of it."""
    return _current(slug).edition


def last_seen(slug: str) -> Edition | None:
    """However old, for when the database is away."""
    copy = _copies.get(slug)
    return copy.edition if copy else None


def or_main(given: Edition | None) -> Edition:
    return given or edition()


def check_soon() -> None:
    """Let this worker's next request see what was just written."""
    global _next_check
    _next_check = 0.0


def forget() -> None:
    _copies.clear()
    check_soon()


def per_edition(
    most: int,
) -> Callable[[Callable[Concatenate[Edition, P], T]], Callable[Concatenate[Edition | None, P], T]]:
    """Keep a function's last `most` results for an edition, its first argument, until it changes.

    Its other arguments are passed by position. Exceptions are not kept.
    """

    def decorate(
        read: Callable[Concatenate[Edition, P], T],
    ) -> Callable[Concatenate[Edition | None, P], T]:
        @one_at_a_time
        def read_once(copy: _Copy, args: Any) -> T:
            """Of a crowd that asks for the same thing, only the first needs the database."""
            results = copy.remembered.setdefault(read, {})
            if (result := results.get(args, _UNREAD)) is _UNREAD:
                # The copy's own edition, since the caller's may be older.
                result = results[args] = cast(Any, read)(copy.edition, *args)
                if len(results) > most:
                    results.pop(next(iter(results)), None)
            return cast(T, result)

        def recall(given: Edition | None, /, *args: P.args, **kwargs: P.kwargs) -> T:
            copy = _current(given.slug if given else MAIN_SLUG)
            result = copy.remembered.get(read, {}).get(args, _UNREAD)
            return read_once(copy, args) if result is _UNREAD else cast(T, result)

        return recall

    return decorate


def remembered(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """As `per_edition`, for a script's function that takes no edition and reads main."""

    def decorate(read: Callable[P, T]) -> Callable[P, T]:
        cached = per_edition(1)(lambda main: functools.lru_cache(most)(read))

        @functools.wraps(read)
        def recall(*args: P.args, **kwargs: P.kwargs) -> T:
            return cast(Callable[P, T], cached(None))(*args, **kwargs)

        return recall

    return decorate


def difficulty_of(word: Word | dictionary.Entry) -> float:
    """Show it only where the puzzle's rules have par."""
    if word.difficulty is not None:
        return round(word.difficulty, 1)
    return rough_difficulty(word.text, word.familiarity) if is_well_formed(word.text) else MIDDLING


@per_edition(len(PLAYABLE_LENGTHS))
def _own_roles(edition: Edition, length: int) -> dict[str, str]:
    rows = Word.everywhere.of(edition).filter(length=length).values_list("text", "role")
    return {text: sys.intern(role) for text, role in rows.iterator()}


@per_edition(len(PLAYABLE_LENGTHS))
def _own_targets(edition: Edition, length: int) -> dict[str, float]:
    rows = Word.everywhere.targets().filter(length=length).order_by("text")
    seen = dictionary.own_entries(edition, rows)
    return {entry.text: difficulty_of(entry) for entry in seen if entry.role == Role.TARGET}


def stored_role(text: str, *, edition: Edition | None = None) -> str | None:
    """Whether these tiles are known, and whether blocked. The pool plays no part."""
    if role := _own_roles(edition, len(text)).get(text):
        return role
    facts = edition and dictionary.beneath(text, edition)
    return facts.role if facts else None


def accepted(length: int) -> frozenset[str]:
    """Main's accepted words. A guess asks `stored_role`, which builds nothing."""
    roles = _own_roles(None, length)
    return frozenset(text for text, role in roles.items() if role != Role.BLOCKED)


def targets(length: int, *, edition: Edition | None = None) -> dict[str, float]:
    """Each target's difficulty."""
    own = _own_targets(edition, length)
    if edition is None or edition.is_main:
        return own
    # Joined afresh each time, as a pool kept for each edition would be a copy of the bank.
    changed = _own_roles(edition, length)
    current = _current(edition.slug).edition
    pool = shipped.pool(current.alphabet, length, current.pool)
    unchanged = (text for text in pool if text not in changed)
    return {text: pool[text].difficulty or MIDDLING for text in unchanged} | own
