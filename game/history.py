"""The admin's history of edits.

Any word may be scheduled, now or later, and the admin's home shows entries unasked. So an entry's
title and the first line of its message name no word. Further lines hold the details, such as what
a day held before, and are shown only when words are revealed.
"""

from collections.abc import Collection, Iterable, Mapping
from datetime import date

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import Model, QuerySet
from django.utils.dateformat import format as format_date

from game import clock
from game.models import Edition, EditionEdit, Puzzle, Word, WordSet

# A larger edit gets one entry for the whole of it.
MOST_ENTRIES_AN_EDIT = 500
MEANINGS_AN_ENTRY = 200
# The admin refuses a space in a username, so this can be nobody's.
COMMAND_LINE = "command line"


def day_name(day: date) -> str:
    return format_date(day, "l j F Y")


def command_line_user() -> User:
    """Every entry needs a user. This one cannot sign in."""
    defaults = {"is_active": False, "password": make_password(None)}
    return User.objects.get_or_create(username=COMMAND_LINE, defaults=defaults)[0]


def describe(spelling: str, clue: str, note: str) -> str:
    """A puzzle's content, in full, so that a mistake can be put right."""
    texts = [f"{name} “{text}”" for name, text in [("clue", clue), ("note", note)] if text]
    return ", ".join([spelling.upper(), *texts])


def former(puzzle: Puzzle) -> str:
    return f"Was {describe(puzzle.spelling, puzzle.clue, puzzle.note)}."


def split(entry: LogEntry) -> tuple[str, str]:
    """What was done, which gives nothing away, and its details."""
    summary, _, details = entry.get_change_message().partition("\n")
    return summary, details


def record_words(
    user: User,
    word_ids: Collection[int],
    message: str,
    action: int = CHANGE,
    details: Mapping[int, str] | None = None,
    *,
    edition: Edition,
) -> None:
    if len(word_ids) > MOST_ENTRIES_AN_EDIT:
        record_summary(user, f"{len(word_ids):,} words", message, action, edition=edition)
    else:
        subjects = ((str(pk), "A word", (details or {}).get(pk, "")) for pk in word_ids)
        _record(user, Word, subjects, message, action, edition)


def record_days(
    user: User,
    days: Collection[date],
    message: str,
    action: int = CHANGE,
    details: Mapping[date, str] | None = None,
    *,
    edition: Edition,
) -> None:
    if len(days) > MOST_ENTRIES_AN_EDIT:
        lines = [f"From {day_name(min(days))} to {day_name(max(days))}."]
        # What the days held is nowhere else.
        lines += [
            f"{day}: {text}" for day, text in sorted((details or {}).items()) if "Was " in text
        ]
        subject = (None, f"{len(days):,} days", "\n".join(lines))
        _record(user, Puzzle, [subject], message, action, edition)
    else:
        subjects = ((str(day), day_name(day), (details or {}).get(day, "")) for day in sorted(days))
        _record(user, Puzzle, subjects, message, action, edition)


def record_link(user: User, link: Puzzle, message: str, action: int = CHANGE) -> None:
    details = f"{describe(link.spelling, link.clue, link.note)}."
    _record(user, Puzzle, [(str(link.public_id), "A link", details)], message, action, link.edition)


def record_replaced_meanings(user: User, was: Mapping[str, str], *, edition: Edition) -> None:
    """Keep old meanings whole, by word, when an edit is too large for an entry a word."""
    lines = [f"{text.upper()} meant “{meaning}”" for text, meaning in sorted(was.items())]
    parts = [lines[at : at + MEANINGS_AN_ENTRY] for at in range(0, len(lines), MEANINGS_AN_ENTRY)]
    subjects = ((None, "Old meanings", "\n".join(part)) for part in parts)
    _record(user, Word, subjects, "Replaced by an import.", CHANGE, edition)


def record_set(user: User, word_set: WordSet, message: str, action: int = CHANGE) -> None:
    subject = (str(word_set.public_id), word_set.title, "")
    _record(user, WordSet, [subject], message, action, word_set.edition)


def record_edition(user: User, edition: Edition, message: str, action: int = CHANGE) -> None:
    _record(user, Edition, [(None, str(edition), "")], message, action, edition)


def entries(*, edition: Edition) -> QuerySet[LogEntry]:
    """An edition's entries, the newest first. Main's include those about users and groups."""
    place = None if edition.is_main else edition
    log = LogEntry.objects.filter(place__edition=place)
    return log.select_related("content_type", "user").order_by("-action_time", "-pk")


def record_summary(
    user: User, title: str, message: str, action: int = CHANGE, *, edition: Edition
) -> None:
    """One entry for an edit of many words, such as an import. Name no word in it."""
    _record(user, Word, [(None, title, "")], message, action, edition)


@transaction.atomic
def _record(
    user: User,
    model: type[Model],
    subjects: Iterable[tuple[str | None, str, str]],
    message: str,
    action: int,
    edition: Edition,
) -> None:
    content_type = ContentType.objects.get_for_model(model)
    moment = clock.now()
    recorded = LogEntry.objects.bulk_create(
        LogEntry(
            action_time=moment,
            user=user,
            content_type=content_type,
            object_id=object_id,
            object_repr=title,
            action_flag=action,
            change_message=f"{message}\n{details}".strip(),
        )
        for object_id, title, details in subjects
    )
    if not edition.is_main:
        EditionEdit.objects.bulk_create(
            EditionEdit(entry=each, edition=edition) for each in recorded
        )
