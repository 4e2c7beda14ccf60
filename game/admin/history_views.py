"""The history of every curator's edits. Entries name no word until they are revealed."""

from collections import defaultdict
from typing import Any, NamedTuple

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group, User
from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.translation import gettext as _

from game import history
from game.admin import access, pages
from game.admin.request import AdminRequest
from game.models import Puzzle, Word, WordSet

EDITS_A_PAGE = 100
MOST_LINES_SHOWN = 2


class HistoryRow(NamedTuple):
    entry: LogEntry
    subject: str
    address: str | None
    summary: str
    details: str

    @property
    def author(self) -> str:
        name = self.entry.user.get_username()
        return _(name) if name == history.COMMAND_LINE else name

    @property
    def is_long(self) -> bool:
        return self.details.count("\n") >= MOST_LINES_SHOWN


def _entries(request: AdminRequest) -> QuerySet[LogEntry]:
    log = history.entries(edition=request.edition)
    # Blocking a word clears its days, whose entries would tell when it was scheduled.
    sees_days = request.user.has_perm("game.view_puzzle")
    return log if sees_days else log.exclude(content_type__model="puzzle")


def _describe(request: AdminRequest, log: list[LogEntry], *, revealed: bool) -> list[HistoryRow]:
    word_ids = [entry.object_id for entry in log if entry.object_id and _is_about(entry, "word")]
    words = Word.objects.of(request.edition).in_bulk(word_ids) if revealed else {}
    names = {str(pk): word.spelling.upper() for pk, word in words.items()}
    addresses = _addresses(request, log)

    def describe_one(entry: LogEntry) -> HistoryRow:
        name = names.get(entry.object_id or "") if _is_about(entry, "word") else None
        summary, details = history.split(entry)
        subject = name or history.title(entry)
        return HistoryRow(
            entry, subject, addresses.get(entry.pk), summary, details if revealed else ""
        )

    return [describe_one(entry) for entry in log]


@access.requires("game.view_word", "game.view_puzzle")
def history_view(request: AdminRequest) -> HttpResponse:
    return _page(request, _entries(request).filter(content_type__app_label="game"))


def of_word(request: AdminRequest, word: Word) -> HttpResponse:
    log = _entries(request).filter(content_type__model="word", object_id=str(word.pk))
    return _page(request, log, word)


def _page(request: AdminRequest, log: QuerySet[LogEntry], word: Word | None = None) -> HttpResponse:
    page = pages.page_of(request, log, EDITS_A_PAGE)
    edits = _describe(request, list(page), revealed=word is not None or pages.is_revealed(request))
    return pages.render(
        request, "admin/history.html", _("History"), edits=edits, page=page, word=word
    )


def _is_about(entry: LogEntry, model: str) -> bool:
    return entry.content_type is not None and entry.content_type.natural_key() == ("game", model)


def _addresses(request: AdminRequest, log: list[LogEntry]) -> dict[int, str]:
    """By each entry's key, the page of its subject, unless that has been deleted since."""
    edition = request.edition
    subjects: dict[str, tuple[QuerySet[Any], str, str]] = {
        "puzzle": (Puzzle.objects.of(edition), "public_id", "game_link"),
        "wordset": (WordSet.objects.of(edition), "public_id", "game_set"),
        "word": (Word.objects.of(edition), "pk", "game_word_change"),
        "user": (User.objects.all(), "pk", "auth_user_change"),
        "group": (Group.objects.all(), "pk", "auth_group_change"),
    }
    # A target that has had its role changed is only in the dictionary.
    subjects["target"] = subjects["word"]
    entries: dict[str, list[tuple[int, int]]] = defaultdict(list)
    addresses = {}
    for entry in log:
        key = entry.object_id or ""
        if key.isdigit() and entry.content_type:
            entries[entry.content_type.model].append((entry.pk, int(key)))
        elif day := history.day_of(entry):
            addresses[entry.pk] = pages.admin_url(request, "game_day", day)
    for model in entries.keys() & subjects.keys():
        rows, field, route = subjects[model]
        named = rows.filter(**{f"{field}__in": [number for _, number in entries[model]]})
        present = set(named.values_list(field, flat=True))
        for pk, number in entries[model]:
            if number in present:
                addresses[pk] = pages.admin_url(request, route, number)
    return addresses
