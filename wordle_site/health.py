"""/healthz: whether the database can be read and written. The middleware answers for a failure."""

import functools
from time import monotonic

from django.db import OperationalError, connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from game.models import EditionState
from wordle_site import sqlite_files

SCAN_SECONDS = 600


@functools.lru_cache(1)
def _scan(period: float) -> None:
    """Reading the whole file is slow, so a pass stands for its period. A failure is not kept."""
    with connection.wrap_database_errors:
        sqlite_files.check(sqlite_files.live(), "quick_check")


def _check_sqlite() -> None:
    if obstacle := sqlite_files.obstacle(sqlite_files.live()):
        raise OperationalError(obstacle.strerror)
    _scan(monotonic() // SCAN_SECONDS)


def _check_postgres() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SHOW transaction_read_only")
        if cursor.fetchone() == ("on",):
            raise OperationalError("the server is read-only")


@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    # The database itself, not the worker's copy.
    EditionState.objects.exists()
    if connection.vendor == "postgresql":
        _check_postgres()
    elif not connection.is_in_memory_db():  # type: ignore[attr-defined]
        _check_sqlite()
    return JsonResponse({"status": "ok"}, headers={"Cache-Control": "no-store"})
