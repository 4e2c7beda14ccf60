"""The history of every curator's edits. Entries name no word until they are revealed."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.contrib.admin.models import LogEntry
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpResponse

from game import history
from game.admin import access, pages
from game.admin.request import AdminRequest
from game.models import Word

EDITS_A_PAGE = 100


class HistoryRow(NamedTuple):
    entry: LogEntry
    subject: str
    address: str | None
    summary: str
    details: str


def entries(request: AdminRequest) -> QuerySet[LogEntry]:
    log = history.entries(edition=request.edition)
    # Blocking a word clears its days, whose entries would tell when it was scheduled.
    sees_days = request.user.has_perm("game.view_puzzle")
    return log if sees_days else log.exclude(content_type__model="puzzle")


def describe(request: AdminRequest, log: Iterable[LogEntry]) -> list[HistoryRow]:
    log, revealed = list(log), pages.is_revealed(request)
    word_ids = [entry.object_id for entry in log if entry.object_id and _is_about(entry, "word")]
    words = Word.objects.of(request.edition).in_bulk(word_ids) if revealed else {}
    names = {str(pk): word.spelling.upper() for pk, word in words.items()}

    def describe_one(entry: LogEntry) -> HistoryRow:
        name = names.get(entry.object_id or "") if _is_about(entry, "word") else None
        summary, details = history.split(entry)
        subject = name or entry.object_repr
        return HistoryRow(
            entry, subject, _address(request, entry), summary, details if revealed else ""
        )

    return [describe_one(entry) for entry in log]


@access.requires("game.view_word", "game.view_puzzle")
def history_view(request: AdminRequest) -> HttpResponse:
    log = entries(request).filter(content_type__app_label="game")
    page = Paginator(log, EDITS_A_PAGE).get_page(request.GET.get("page"))
    edits = describe(request, page)
    return pages.render(request, "admin/history.html", "History", edits=edits, page=page)


def _is_about(entry: LogEntry, model: str) -> bool:
    return entry.content_type is not None and entry.content_type.natural_key() == ("game", model)


def _address(request: AdminRequest, entry: LogEntry) -> str | None:
    if not entry.object_id:
        return None
    is_puzzle = _is_about(entry, "puzzle")
    if is_puzzle and not entry.object_id.isdigit():
        return pages.admin_url(request, "game_day", date.fromisoformat(entry.object_id))
    if entry.is_deletion():
        return None
    if is_puzzle:
        return pages.admin_url(request, "game_link", entry.object_id)
    if _is_about(entry, "wordset"):
        return pages.admin_url(request, "game_set", entry.object_id)
    return entry.get_admin_url()
