"""The admin's history of edits.

Any word may be scheduled, now or later, and a curator may be playing too. So an entry's title and
summary name no word. Its details, such as what a day held before, are shown only when words are
revealed.

Nothing is translated until it is read. A message is an English sentence that `gettext_noop` has
marked, or a `Said`. One with values or details is stored as JSON. Releases 1 and 2 stored English,
with the details on further lines.
"""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import Model, QuerySet
from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_noop

from game import clock, sentences
from game.i18n import day_name
from game.models import Edition, EditionEdit, Puzzle, Word, WordSet
from game.sentences import Said, Text, counted, joined

# A larger edit gets one entry for the whole of it.
MOST_ENTRIES_AN_EDIT = 500
MEANINGS_AN_ENTRY = 200
# The admin refuses a space in a username, so this can be nobody's.
# Translators: In the history, in place of the name of whoever made a change.
COMMAND_LINE = gettext_noop("command line")
# The title of a larger edit's entry. Releases 1 and 2 stored it so, and `title` translates it.
_COUNT = re.compile(r"([0-9,]+) (word|day)s?")
_gathered: ContextVar[list[Text] | None] = ContextVar("gathered", default=None)


def command_line_user() -> User:
    """Every entry needs a user. This one cannot sign in."""
    defaults = {"is_active": False, "password": make_password(None)}
    return User.objects.get_or_create(username=COMMAND_LINE, defaults=defaults)[0]


def describe(spelling: str, clue: str, note: str, headline: str = "", url: str = "") -> Text:
    """A puzzle's content, in full, so that a mistake can be put right."""
    texts = [
        clue and Said("clue “%(text)s”", text=clue),
        note and Said("note “%(text)s”", text=note),
        url and Said("story “%(text)s” at %(address)s", text=headline, address=url),
    ]
    return joined([spelling.upper(), *texts], ", ")


def former(puzzle: Puzzle) -> Said:
    held = describe(puzzle.spelling, puzzle.clue, puzzle.note, puzzle.headline, puzzle.story_url)
    # Translators: The word that a day or a list had, with any clue and note.
    return Said("Was %(word)s.", word=held)


def replaced(content: Text, puzzle: Puzzle | None) -> Text:
    """What a day or a list's word holds now, and what it held."""
    # Translators: The word that a day or a list has, with any clue and note.
    return joined([Said("Now %(word)s.", word=content), former(puzzle) if puzzle else ""])


def split(entry: LogEntry) -> tuple[str, str]:
    """What was done, which gives nothing away, and its details, in the reader's language."""
    if entry.change_message.startswith("{"):
        told = json.loads(entry.change_message, object_hook=sentences.from_json)
        return sentences.read(told["summary"]), sentences.read(told["details"])
    summary, _, details = entry.get_change_message().partition("\n")
    return gettext(summary), details


def title(entry: LogEntry) -> str:
    """What an entry is about, in the reader's language."""
    model, stored = entry.content_type and entry.content_type.model, str(entry.object_repr)
    if model not in ("word", "puzzle"):
        return stored
    if day := day_of(entry):
        return str(capfirst(day_name(day)))
    if not (many := _COUNT.fullmatch(stored)):
        return gettext(stored)
    count = int(many[1].replace(",", ""))
    if many[2] == "day":
        return str(counted("%(count)s day", "%(count)s days", count))
    return str(counted("%(count)s word", "%(count)s words", count))


def day_of(entry: LogEntry) -> date | None:
    key = entry.object_id or ""
    is_day = entry.content_type and entry.content_type.model == "puzzle" and "-" in key
    return date.fromisoformat(key) if is_day else None


@contextmanager
def gathering() -> Iterator[list[Text]]:
    """So that one entry can tell of a whole import: days and settings give lines, not entries."""
    lines: list[Text] = []
    token = _gathered.set(lines)
    try:
        yield lines
    finally:
        _gathered.reset(token)


def record_words(
    user: User,
    word_ids: Collection[int],
    message: Text,
    action: int = CHANGE,
    details: Mapping[int, Text] | None = None,
    *,
    edition: Edition,
) -> None:
    if len(word_ids) > MOST_ENTRIES_AN_EDIT:
        record_word_count(user, len(word_ids), message, action, edition=edition)
    else:
        subjects = (
            (str(pk), gettext_noop("A word"), (details or {}).get(pk, "")) for pk in word_ids
        )
        _record(user, Word, subjects, message, action, edition)


def record_word_count(
    user: User, count: int, message: Text, action: int = CHANGE, *, edition: Edition
) -> None:
    """One entry that says only how many words were edited."""
    _record(user, Word, [(None, _count_title(count, "word"), "")], message, action, edition)


def record_days(
    user: User,
    days: Collection[date],
    message: Text,
    action: int = CHANGE,
    details: Mapping[date, Text] | None = None,
    *,
    edition: Edition,
) -> None:
    told = details or {}
    if (gathered := _gathered.get()) is not None:
        gathered += ([day, ": ", told.get(day) or _marked(message)] for day in sorted(days))
    elif len(days) > MOST_ENTRIES_AN_EDIT:
        span = Said("From %(first)s to %(last)s.", first=min(days), last=max(days))
        # What the days held is nowhere else.
        lines = joined(
            [span, *([day, ": ", told[day]] for day in sorted(days) if day in told)], "\n"
        )
        subject = (None, _count_title(len(days), "day"), lines)
        _record(user, Puzzle, [subject], message, action, edition)
    else:
        subjects = ((str(day), str(day), told.get(day, "")) for day in sorted(days))
        _record(user, Puzzle, subjects, message, action, edition)


def record_link(user: User, link: Puzzle, message: Text, action: int = CHANGE) -> None:
    details = [describe(link.spelling, link.clue, link.note), "."]
    subject = (str(link.public_id), gettext_noop("A link"), details)
    _record(user, Puzzle, [subject], message, action, link.edition)


def record_import(user: User, summary: Text, details: Text, *, edition: Edition) -> None:
    _record(user, Word, [(None, gettext_noop("An import"), details)], summary, CHANGE, edition)


def record_replaced_meanings(user: User, was: Mapping[str, str], *, edition: Edition) -> None:
    """Keep old meanings whole, by word, when an edit is too large to describe each word."""
    lines = [
        Said("%(word)s meant “%(meaning)s”", word=text.upper(), meaning=meaning)
        for text, meaning in sorted(was.items())
    ]
    parts = [lines[at : at + MEANINGS_AN_ENTRY] for at in range(0, len(lines), MEANINGS_AN_ENTRY)]
    subjects = ((None, gettext_noop("Old meanings"), joined(part, "\n")) for part in parts)
    _record(user, Word, subjects, Said("Replaced by an import."), CHANGE, edition)


def record_set(
    user: User, word_set: WordSet, message: Text, action: int = CHANGE, details: Text = ""
) -> None:
    if _gathered.get() is None:
        subject = (str(word_set.public_id), word_set.title, details)
        _record(user, WordSet, [subject], message, action, word_set.edition)


def record_edition(
    user: User, edition: Edition, message: Text, action: int = CHANGE, details: Text = ""
) -> None:
    if (gathered := _gathered.get()) is not None:
        gathered.append(joined([_marked(message), details]))
    else:
        _record(user, Edition, [(None, str(edition), details)], message, action, edition)


def entries(*, edition: Edition) -> QuerySet[LogEntry]:
    """An edition's entries, the newest first. Main's include those about users and groups."""
    place = None if edition.is_main else edition
    log = LogEntry.objects.filter(place__edition=place)
    return log.select_related("content_type", "user").order_by("-action_time", "-pk")


def _count_title(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _marked(message: Text) -> Text:
    return Said(message) if isinstance(message, str) else message


def _stored(message: Text, details: Text) -> str:
    if isinstance(message, Said) and not message.values:
        message = message.forms[0]
    if isinstance(message, str) and not details:
        return message
    told = {"summary": _marked(message), "details": details}
    return json.dumps(told, default=sentences.to_json, ensure_ascii=False)


@transaction.atomic
def _record(
    user: User,
    model: type[Model],
    subjects: Iterable[tuple[str | None, str, Text]],
    message: Text,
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
            change_message=_stored(message, details),
        )
        for object_id, title, details in subjects
    )
    if not edition.is_main:
        EditionEdit.objects.bulk_create(
            EditionEdit(entry=each, edition=edition) for each in recorded
        )
