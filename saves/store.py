"""Keeps saves, and never merges: only a device that has read the latest revision may write."""

import secrets
from datetime import date, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Count, QuerySet, Sum

from game import clock
from game.batches import paced_batches
from game.digests import token_digest
from game.models import Edition
from game.rules.lists.limits import MEGABYTE
from saves.entries import REMOVED
from saves.models import Save, SaveEntry, SaveKey

MOST_BYTES = 5 * MEGABYTE
# What a save with no entries counts for, towards WORDLE_SAVES_MB.
EMPTY_BYTES = 300
KEPT = timedelta(days=400)
PAGE_ENTRIES = 500
# Counts wait while their thread deletes.
MOST_DELETED_AT_ONCE = 500
# Revisions rise by random steps, so a database that is restored does not give one out again.
LONGEST_STEP = 2**20


class NoSave(Exception):
    """The key is wrong, or its save was deleted."""


class SiteFull(Exception):
    pass


class SaveFull(Exception):
    pass


class Stale(Exception):
    """The save has moved on from the revision that the device has read."""


def _today() -> date:
    return clock.now().date()


def _opened_by(key: str, edition: Edition) -> QuerySet[Save]:
    return Save.objects.filter(
        keys__digest=token_digest(key), edition=edition, used__gt=_today() - KEPT
    )


def _is_site_full() -> bool:
    total = Save.objects.aggregate(size=Sum("size", default=0), saves=Count("*"))
    return bool(total["size"] + total["saves"] * EMPTY_BYTES >= settings.SAVES_MB * MEGABYTE)


def create(edition: Edition) -> str:
    """Returns the key, which is not stored."""
    if _is_site_full():
        raise SiteFull
    key = secrets.token_urlsafe(24)
    with transaction.atomic():
        save = Save.objects.create(edition=edition, public_id=secrets.token_hex(6), used=_today())
        save.keys.create(digest=token_digest(key))
    return key


def find(key: str, edition: Edition) -> Save:
    """This counts as using it."""
    try:
        save = _opened_by(key, edition).get()
    except Save.DoesNotExist:
        raise NoSave from None
    if save.used < _today():
        Save.objects.filter(pk=save.pk).update(used=_today())
    return save


def read(save: Save, after: int) -> list[tuple[str, str, int]]:
    """The next page of names, values and revisions."""
    if after >= save.revision:
        return []
    newer = save.entries.filter(revision__gt=after, revision__lte=save.revision)
    return list(newer.order_by("revision").values_list("name", "value", "revision")[:PAGE_ENTRIES])


def _size(entries: dict[str, str]) -> int:
    return sum(len((name + value).encode()) for name, value in entries.items())


@transaction.atomic
def write(save: Save, changes: dict[str, str], checksum: str) -> int:
    """Store the changes, unless `save` is stale by now. Returns the bytes that they add."""
    row = Save.objects.filter(pk=save.pk, revision=save.revision)
    # Of two devices that race, the second waits here, and then finds another revision.
    if not row.select_for_update().values_list("pk"):
        raise Stale
    before = dict(save.entries.filter(name__in=changes).values_list("name", "value"))
    changes = {name: text for name, text in changes.items() if name in before or text != REMOVED}
    growth = _size(changes) - _size(before)
    if save.size + growth > MOST_BYTES:
        raise SaveFull
    entries = []
    for name, text in changes.items():
        save.revision += 1 + secrets.randbelow(LONGEST_STEP)
        entries.append(SaveEntry(parent=save, name=name, value=text, revision=save.revision))
    SaveEntry.objects.bulk_create(
        entries,
        update_conflicts=True,
        unique_fields=["parent", "name"],
        update_fields=["value", "revision"],
    )
    save.size, save.checksum = save.size + growth, checksum
    row.update(revision=save.revision, size=save.size, checksum=checksum)
    return growth


@transaction.atomic
def join(save: Save, former: Save, revision: int) -> None:
    """Replace `former`, which a device has copied up to `revision`. Its keys then open `save`."""
    if former.pk == save.pk:
        return
    # In one order, since another device may be joining the same two the other way round.
    both = Save.objects.filter(pk__in=[save.pk, former.pk]).order_by("pk").select_for_update()
    revisions = dict(both.values_list("pk", "revision"))
    if save.pk not in revisions or revisions.get(former.pk) != revision:
        raise Stale
    SaveKey.objects.filter(parent=former).update(parent=save)
    former.delete()


@transaction.atomic
def _delete(saves: QuerySet[Save]) -> None:
    # The lock waits for a write, whose new entries would otherwise be left without their save.
    Save.objects.filter(
        pk__in=list(saves.select_for_update().values_list("pk", flat=True))
    ).delete()


def delete(save: Save) -> None:
    _delete(Save.objects.filter(pk=save.pk))


def delete_unused() -> None:
    unused = Save.objects.filter(used__lte=_today() - KEPT)
    oldest = unused.order_by("used").values_list("pk", flat=True)[:MOST_DELETED_AT_ONCE]
    for batch in paced_batches(oldest, 20):
        _delete(unused.filter(pk__in=batch))
