"""Open lists: those that the home page offers. Any other is reached only by its link."""

from datetime import date, timedelta
from typing import NamedTuple

from game.clock import MOST_CURRENT_DAYS
from game.models import Edition, Puzzle, WordSet
from game.worker import cache

# For whoever was away that week.
OPEN_AFTER_DUE = timedelta(days=7)
MOST_SHOWN = 20


class OpenList(NamedTuple):
    id: int
    title: str
    spelling: bool
    due: date | None
    word_ids: list[int]


def is_open(word_set: WordSet, today: date) -> bool:
    return word_set.on_home and (word_set.due is None or today - OPEN_AFTER_DUE <= word_set.due)


@cache.per_edition(MOST_CURRENT_DAYS)
def open_lists(edition: Edition, today: date) -> list[OpenList]:
    """The newest first."""
    offered = WordSet.objects.of(edition).filter(on_home=True).order_by("-pk")
    shown = [each for each in offered if is_open(each, today)][:MOST_SHOWN]
    lists = {s.pk: OpenList(s.public_id, s.title, s.spelling, s.due, []) for s in shown}
    words = Puzzle.objects.filter(word_set__in=shown).in_order()
    for pk, word_id in words.values_list("word_set", "public_id"):
        lists[pk].word_ids.append(word_id)
    return list(lists.values())
