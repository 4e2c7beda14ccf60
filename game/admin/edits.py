"""The history of every curator's edits. Entries name no word until they are revealed."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.contrib.admin.models import LogEntry
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from game.admin import pages
from game.models import Word
from game.operations import history

EDITS_A_PAGE = 100


class Edit(NamedTuple):
    entry: LogEntry
    subject: str
    address: str | None
    deed: str
    details: str


def entries() -> QuerySet[LogEntry]:
    return LogEntry.objects.select_related("content_type", "user").order_by("-action_time", "-pk")


def describe(log: Iterable[LogEntry], *, revealed: bool) -> list[Edit]:
    log = list(log)
    word_ids = [entry.object_id for entry in log if entry.object_id and _is_about(entry, "word")]
    words = Word.objects.in_bulk(word_ids) if revealed else {}
    names = {str(pk): word.text.upper() for pk, word in words.items()}

    def describe_one(entry: LogEntry) -> Edit:
        name = names.get(entry.object_id or "") if _is_about(entry, "word") else None
        deed, details = history.split(entry)
        subject = name or entry.object_repr
        return Edit(entry, subject, _address(entry), deed, details if revealed else "")

    return [describe_one(entry) for entry in log]


@pages.requires("game.view_word", "game.view_puzzle")
def history_view(request: HttpRequest) -> HttpResponse:
    log = entries().filter(content_type__app_label="game")
    page = Paginator(log, EDITS_A_PAGE).get_page(request.GET.get("page"))
    edits = describe(page, revealed=pages.is_revealed(request))
    return pages.show(request, "admin/game/history.html", "History", edits=edits, page=page)


def _is_about(entry: LogEntry, model: str) -> bool:
    return entry.content_type is not None and entry.content_type.natural_key() == ("game", model)


def _address(entry: LogEntry) -> str | None:
    if not entry.object_id:
        return None
    is_puzzle = _is_about(entry, "puzzle")
    if is_puzzle and not entry.object_id.isdigit():
        return reverse("admin:game_day", args=[date.fromisoformat(entry.object_id)])
    if entry.is_deletion():
        return None
    if is_puzzle:
        return reverse("admin:game_link", args=[entry.object_id])
    return entry.get_admin_url()
