"""Deleting an edition, with all that it holds."""

from typing import Any, NamedTuple

from django.contrib.admin.models import LogEntry
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from game.batches import paced_batches
from game.models import Edition, EditionState, Puzzle, Word
from game.play import sets
from game.worker import cache

MEMBERS_A_TRANSACTION = 50
WORDS_A_TRANSACTION = 10_000


class Size(NamedTuple):
    """What deleting an edition would take with it."""

    days: int
    links: int
    sets: int
    words: int


def size(edition: Edition) -> Size:
    puzzles = Puzzle.objects.of(edition)
    return Size(
        days=puzzles.dailies().count(),
        links=puzzles.links().count(),
        sets=sets.listed(edition).count(),
        words=Word.objects.of(edition).count(),
    )


def delete_bulk(edition: Edition) -> None:
    """Call this before the transaction of `delete`, which then holds its lock only briefly.

    A small edition is left whole. A large one is closed first, in case this is cut short.
    """
    tables: list[tuple[QuerySet[Any], int]] = [
        (edition.members.all(), MEMBERS_A_TRANSACTION),
        (edition.saves.all(), MEMBERS_A_TRANSACTION),
        (Word.objects.of(edition), WORDS_A_TRANSACTION),
    ]
    for rows, size in tables:
        for keys in paced_batches(rows.order_by("pk").values_list("pk", flat=True)[size:], size):
            with transaction.atomic():
                Edition.objects.filter(pk=edition.pk, closed=False).update(closed=True)
                part = rows.filter(pk__range=(keys[0], keys[-1]))
                # The lock waits for a guess that is being stored.
                list(part.select_for_update().values_list("pk"))
                part.delete()


@transaction.atomic
def delete(edition: Edition) -> None:
    if edition.is_main:
        raise ValidationError(_("The main game cannot be deleted."))
    LogEntry.objects.filter(place__edition=edition).delete()
    # The plain manager, since days that have begun go too.
    Puzzle._base_manager.filter(edition=edition).delete()
    Edition.objects.filter(pk=edition.pk).delete()
    EditionState.objects.filter(pk=edition.pk).delete()
    transaction.on_commit(cache.check_soon)
