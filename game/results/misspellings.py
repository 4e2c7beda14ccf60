"""Anonymous counts of how each word of a spelling list was misspelt."""

from collections import Counter
from typing import NamedTuple

from game import clock
from game.batches import batches
from game.models import CountedGame, Misspelling
from game.play.puzzles import LivePuzzle
from game.worker import receipts
from game.worker.backlog import Backlog
from game.worker.receipts import Report

# On passing this many a word drops their rarer half, which gives newcomers time to gain counts.
MOST_A_WORD = 50


class _Attempt(NamedTuple):
    report: Report
    text: str


def _store(attempts: dict[int, _Attempt]) -> None:
    seen = {key for keys in batches(attempts) for key in CountedGame.objects.in_bulk(keys)}
    new = {key: attempt for key, attempt in attempts.items() if key not in seen}
    # A puzzle that has been deleted since gets no receipt.
    live = {pk for pk, _ in receipts.issue({key: each.report for key, each in new.items()})}
    times: dict[int, Counter[str]] = {pk: Counter() for pk in live}
    for report, text in new.values():
        if report.puzzle_pk in live:
            times[report.puzzle_pk][text] += 1
    for pks in batches(live):
        stored = Misspelling.objects.filter(puzzle__in=pks)
        for pk, text, count in stored.values_list("puzzle", "text", "count"):
            times[pk][text] += count
        stored.delete()
        Misspelling.objects.bulk_create(
            Misspelling(puzzle_id=pk, text=text, count=count)
            for pk in pks
            for text, count in _kept(times[pk])
        )


def _kept(times: Counter[str]) -> list[tuple[str, int]]:
    return times.most_common(MOST_A_WORD // 2 if len(times) > MOST_A_WORD else None)


_attempts = Backlog(_store)


def count(puzzle: LivePuzzle, attempt: str, game_id: str | None) -> None:
    """Each misspelling counts once a game."""
    if puzzle.kind.is_counted:
        key = receipts.key_for(f"misspelling {attempt}", puzzle.pk, game_id)
        _attempts.add(key, _Attempt(Report(puzzle.pk, 0, clock.now()), attempt))
