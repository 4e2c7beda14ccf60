"""How often each day's game was opened and shared, and its story followed."""

from collections import Counter
from datetime import date

from game import clock
from game.batches import batches
from game.models import Edition, Event, EventTally, Puzzle
from game.play.puzzles import LivePuzzle
from game.worker import receipts
from game.worker.backlog import Backlog
from game.worker.receipts import Report

# An edition's key, a day and an `Event`.
Key = tuple[int, date, int]


def _add(counts: Counter[Key]) -> None:
    for keys in batches(counts):
        editions, days, _ = zip(*keys, strict=True)
        tallies = EventTally.objects.filter(edition__in=set(editions), date__in=set(days))
        stored = {(each.edition_id, each.date, each.event): each.count for each in tallies}
        totals = {key: stored.get(key, 0) + counts[key] for key in keys}
        EventTally.objects.bulk_create(
            [
                EventTally(edition_id=edition, date=day, event=event, count=count)
                for (edition, day, event), count in totals.items()
            ],
            update_conflicts=True,
            unique_fields=["edition", "date", "event"],
            update_fields=["count"],
        )


def _store_opens(opens: dict[int, Key]) -> None:
    # A count for an edition that has been deleted since would fail the whole batch.
    named = Edition.objects.filter(pk__in={key[0] for key in opens.values()})
    editions = set(named.values_list("pk", flat=True))
    _add(Counter(key for key in opens.values() if key[0] in editions))


def _store_actions(reports: dict[int, Report]) -> None:
    changes = receipts.issue(reports)
    puzzles = Puzzle._base_manager.filter(pk__in={pk for pk, _ in changes})
    rows = puzzles.values_list("pk", "edition", "date")
    days = {pk: (edition, day) for pk, edition, day in rows if day}
    _add(Counter({(*days[pk], event): n for (pk, event), n in changes.items() if pk in days}))


_opens = Backlog(_store_opens)
_actions = Backlog(_store_actions)


def count_open(edition: Edition, day: date) -> None:
    _opens.add(receipts.new_key(), (edition.pk, day, Event.OPEN))


def count_action(puzzle: LivePuzzle, event: Event, game_id: str | None) -> None:
    """Count a share or a click on the story, once for each game of a daily that is still open."""
    now = clock.now()
    if not (puzzle.date and puzzle.edition.clocks.is_open(puzzle.date, now)):
        return
    if event != Event.STORY or puzzle.story:
        key = receipts.key_for(event.name, puzzle.pk, game_id)
        _actions.add(key, Report(puzzle.pk, event, now))
