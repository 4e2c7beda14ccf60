"""The admin's history of edits.

No entry holds a word's text: any word may be scheduled, now or later, and the admin's home shows
entries unasked. An entry points at its word by id instead. Edits with no user, such as those from
the command line, are not recorded, because the admin's history cannot hold them.
"""

from collections.abc import Collection, Iterable
from datetime import date

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model
from django.utils.dateformat import format as format_date

from game import clock
from game.models import Puzzle, Word

# A larger edit gets one entry for the whole of it.
MOST_ENTRIES_AN_EDIT = 500


def day_name(day: date) -> str:
    return format_date(day, "l j F Y")


def record_words(
    user: User | None, word_ids: Collection[int], message: str, action: int = CHANGE
) -> None:
    if len(word_ids) > MOST_ENTRIES_AN_EDIT:
        record_summary(user, f"{len(word_ids):,} words", message, action)
    else:
        _record(user, Word, ((str(pk), "A word") for pk in word_ids), message, action)


def record_days(
    user: User | None, days: Collection[date], message: str, action: int = CHANGE
) -> None:
    if len(days) > MOST_ENTRIES_AN_EDIT:
        _record(user, Puzzle, [(None, f"{len(days):,} days")], message, action)
    else:
        subjects = ((day.isoformat(), day_name(day)) for day in sorted(days))
        _record(user, Puzzle, subjects, message, action)


def record_link(user: User | None, link: Puzzle, message: str, action: int = CHANGE) -> None:
    _record(user, Puzzle, [(str(link.public_id), "A link")], message, action)


def record_summary(user: User | None, title: str, message: str, action: int = CHANGE) -> None:
    """One entry for an edit of many words, such as an import. Name no word in it."""
    _record(user, Word, [(None, title)], message, action)


def _record(
    user: User | None,
    model: type[Model],
    subjects: Iterable[tuple[str | None, str]],
    message: str,
    action: int,
) -> None:
    if user is None:
        return
    content_type = ContentType.objects.get_for_model(model)
    moment = clock.now()
    LogEntry.objects.bulk_create(
        LogEntry(
            action_time=moment,
            user=user,
            content_type=content_type,
            object_id=object_id,
            object_repr=title[:200],
            action_flag=action,
            change_message=message,
        )
        for object_id, title in subjects
    )
