"""Counting something once for each game, however many requests, workers and machines report it."""

import hashlib
import secrets
from collections import Counter
from datetime import datetime, timedelta
from typing import NamedTuple

from game import clock
from game.batches import batches
from game.models import CountedGame, Puzzle

# A daily is open for 26 hours at most, and nothing of a game may be kept for two days.
KEPT = timedelta(hours=36)


class Report(NamedTuple):
    """What a game says of itself, such as the tries that it took."""

    puzzle_pk: int
    value: int
    at: datetime


def new_key() -> int:
    return secrets.randbits(63)


def key_for(kind: str, puzzle_pk: int, game_id: str | None) -> int:
    """Without an id, each request is a game of its own."""
    if game_id is None:
        return new_key()
    digest = hashlib.blake2b(f"{kind} {puzzle_pk} {game_id}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def issue(reports: dict[int, Report]) -> Counter[tuple[int, int]]:
    """Store a receipt for each report. Returns what to add to the count of each puzzle and value.

    The earliest report stands, so one that another worker wrote first may have to be taken back.
    """
    # A count for a puzzle that has been deleted since would fail the whole batch.
    named = Puzzle._base_manager.filter(pk__in={report.puzzle_pk for report in reports.values()})
    puzzle_pks = set(named.values_list("pk", flat=True))
    changes: Counter[tuple[int, int]] = Counter()
    for keys in batches(key for key, report in reports.items() if report.puzzle_pk in puzzle_pks):
        issued = CountedGame.objects.in_bulk(keys)
        receipts = []
        for key in keys:
            puzzle_pk, value, at = reports[key]
            if key in issued:
                if issued[key].at <= at:
                    continue
                changes[puzzle_pk, issued[key].value] -= 1
            changes[puzzle_pk, value] += 1
            receipts.append(CountedGame(key, value, at))
        CountedGame.objects.bulk_create(
            receipts, update_conflicts=True, unique_fields=["key"], update_fields=["value", "at"]
        )
    return changes


def discard_old() -> None:
    old = CountedGame.objects.filter(at__lt=clock.now() - KEPT)
    # Looking first takes no lock, which an import may hold.
    if old.exists():
        old.delete()
