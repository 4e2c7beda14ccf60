"""One process of a site, which a benchmark drives through `site.Worker`.

It runs in the interpreter of the checkout being measured, which may be another release's. So it
knows the site only as an operator does: by its settings, commands and routes.
"""

import io
import json
import os
import pickle
import secrets
import sys
import time
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any
from unittest.mock import patch

import django
from django.core.management import call_command
from django.core.servers.basehttp import get_internal_wsgi_application
from django.db import close_old_connections, connection
from django.test import Client
from django.utils import timezone

# A path, a JSON body or None, and a member's token or None.
Request = tuple[str, Any, str | None]

_application = cache(get_internal_wsgi_application)
# One for the process, since a client loads the middleware at its first request.
_player = Client(headers={"host": "localhost"})


def start_serving() -> None:
    """As gunicorn starts a worker, so that counts wait in memory and are written each second."""
    _application()
    import_module("wordle_site.gunicorn_config").post_worker_init(None)


def command(*arguments: str, stdin: str = "", days_ago: int = 0) -> str:
    output, now = io.StringIO(), timezone.now
    with (
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()))),
        patch.object(timezone, "now", lambda: now() - timedelta(days=days_ago)),
    ):
        call_command(*arguments, stdout=output, stderr=io.StringIO())
    return output.getvalue()


def sql(statement: str) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement)
        return list(cursor.fetchall()) if cursor.description else []


def _environ(path: str, body: bytes, token: str | None = None) -> dict[str, Any]:
    path, _, query = path.partition("?")
    return {
        "REQUEST_METHOD": "POST" if body else "GET",
        "PATH_INFO": path,
        "QUERY_STRING": query,
        "HTTP_HOST": "127.0.0.1",
        "REMOTE_ADDR": "127.0.0.1",
        "CONTENT_TYPE": "application/json",
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.url_scheme": "http",
        **({"HTTP_AUTHORIZATION": f"Bearer {token}"} if token else {}),
    }


def _call(environ: dict[str, Any], body: bytes) -> bytes:
    response = _application()(environ | {"wsgi.input": io.BytesIO(body)}, lambda *_: print)
    content = b"".join(response)
    response.close()
    assert response.status_code == 200, (environ["PATH_INFO"], content)
    assert b'"valid":false' not in content.replace(b" ", b"", 1), body
    return content


def _encode(request: Request) -> tuple[dict[str, Any], bytes]:
    path, body, token = request
    content = b"" if body is None else json.dumps(body).encode()
    return _environ(path, content, token), content


def ask(path: str, body: Any = None, token: str | None = None) -> Any:
    """Send a request through the whole WSGI application."""
    return json.loads(_call(*_encode((path, body, token))))


def _timed(work: Callable[[], object]) -> tuple[float, float]:
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - wall, time.process_time() - cpu


def time_requests(requests: Sequence[Request]) -> tuple[float, float]:
    """The seconds that they take together, on the clock and of CPU."""
    encoded = [_encode(request) for request in requests]
    return _timed(lambda: [_call(*each) for each in encoded])


def time_client_requests(requests: Sequence[Request]) -> tuple[float, float]:
    """The same for POSTs through Django's test client, whose own work is then part of each."""

    def send() -> None:
        for path, body, token in requests:
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            assert _player.post(path, body, "application/json", headers=headers).status_code == 200
            # As the end of a real request does.
            close_old_connections()

    return _timed(send)


def repeat_guess(body: str, placeholder: str, seconds: float) -> tuple[int, float]:
    """Send it with a new id each time. Returns how often, and the process's CPU time so far."""
    run, (before, _, after) = secrets.token_hex(4), body.partition(placeholder)
    template = f"{before}{run}%08d{after}".encode()
    environ, started, sent = _environ("/api/guess", template % 0), time.process_time(), 0
    while sent % 10 or time.process_time() - started < seconds:
        sent += 1
        _call(environ, template % sent)
    return sent, time.process_time()


@cache
def _superuser() -> Any:
    from django.contrib.auth.models import User

    client = Client(headers={"host": "localhost"})
    user = User.objects.create_superuser("owner")
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def time_admin_page(path: str, form: dict[str, Any] | None = None) -> tuple[float, float]:
    client = _superuser()

    def send() -> None:
        response = client.post(path, form) if form else client.get(path)
        assert response.status_code == (302 if form else 200), (path, response.status_code)
        response.getvalue()

    return _timed(send)


def count_queries(function: str, *arguments: Any) -> int:
    """Those of another function here. A first request takes the worker's check for edits."""
    statements = []

    def note(execute: Any, statement: str, *rest: Any) -> Any:
        statements.append(statement)
        return execute(statement, *rest)

    ask("/api/daily")
    with connection.execute_wrapper(note):
        globals()[function](*arguments)
    return len(statements)


def megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


if __name__ == "__main__":
    calls, results = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    django.setup()
    while True:
        name, arguments, options = pickle.load(calls)
        pickle.dump(globals()[name](*arguments, **options), results)
        results.flush()
