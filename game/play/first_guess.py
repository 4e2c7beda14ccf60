"""The first accepted guess fixes today's word, and its edition's address and language."""

from datetime import date

from django.db import OperationalError, connection, transaction
from django.db.models import Q

from game.models import Edition, EditionState, Kind, Puzzle
from game.play.puzzles import LivePuzzle, NoSuchPuzzle
from game.worker import cache, receipts
from game.worker.backlog import Backlog
from game.worker.queues import EditionQueues, release_connection

# Longer than a curator takes to replace a word, and shorter than a player would mind.
LOCK_TIMEOUT_MS = 250


def _mark(edition_id: int, day: date | None) -> None:
    state = EditionState.objects.filter(pk=edition_id)
    state.update(played=True)
    if day:
        state.filter(Q(begun_day=None) | Q(begun_day__lt=day)).update(begun_day=day)


def _store_late_marks(marks: dict[int, tuple[int, date | None]]) -> None:
    # Waiting for an import here would hold up every edition's counts.
    states = EditionState.objects.filter(pk__in={edition_id for edition_id, _ in marks.values()})
    free = set(states.select_for_update(skip_locked=True).values_list("pk", flat=True))
    locked = set(states.values_list("pk", flat=True)) - free
    for key, (edition_id, day) in list(marks.items()):
        if edition_id in locked:
            del marks[key]
        else:
            _mark(edition_id, day)


_late_marks = Backlog(_store_late_marks)
_markings = EditionQueues()


@cache.per_edition(1)
def _known_state(edition: Edition) -> EditionState:
    return EditionState.load(edition)


def _is_marked(state: EditionState, day: date | None) -> bool:
    return state.played and (day is None or (state.begun_day or date.min) >= day)


def is_known_begun(edition: Edition, day: date) -> bool:
    """This worker may not have heard yet. Until it has, open pages watch for another word."""
    is_locked = min(day, edition.clock.today()) < edition.clocks.newest_day()
    return is_locked or _is_marked(_known_state(edition), day)


def note_guess(puzzle: LivePuzzle) -> None:
    """Call this before answering an accepted guess. A worker asks the database once a day."""
    day = puzzle.date if puzzle.date and puzzle.date >= puzzle.edition.clock.today() else None
    if puzzle.kind != Kind.PREVIEW and not _is_marked(state := _known_state(puzzle.edition), day):
        with _markings.turn(puzzle.edition):
            _mark_at_once(puzzle, state, day)


def _mark_at_once(puzzle: LivePuzzle, state: EditionState, day: date | None) -> None:
    if _is_marked(state, day):
        return
    try:
        state.refresh_from_db()
        if not _is_marked(state, day):
            _mark_unless_replaced(puzzle, state.pk, day)
    except OperationalError:
        # An import or a full disk must not stop play.
        _late_marks.add(receipts.new_key(), (state.pk, day))
    # A later write in this request must not inherit the short timeout.
    release_connection()
    state.played, state.begun_day = True, day or state.begun_day


def _mark_unless_replaced(puzzle: LivePuzzle, edition_id: int, day: date | None) -> None:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            # This lasts as long as the connection, which closes with the request.
            cursor.execute(f"PRAGMA busy_timeout = {LOCK_TIMEOUT_MS}")
        with transaction.atomic():
            if connection.vendor == "postgresql":
                cursor.execute(f"SET LOCAL lock_timeout = {LOCK_TIMEOUT_MS}")
            _mark(edition_id, day)
            # Unknown to this worker, a curator may just have replaced it, or kept it for members.
            current = Puzzle.objects.filter(pk=puzzle.pk, public_id=puzzle.public_id)
            if not puzzle.edition.admits_members_only:
                current = current.filter(edition__members_only=False)
            if not current.exists():
                cache.check_soon()
                raise NoSuchPuzzle
