"""A throwaway site with the shipped bank, served on loopback."""

import http.client
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import django

MANAGE = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]
SERVE = [*MANAGE, "serve"]

Environment = dict[str, str]


class Server(NamedTuple):
    port: int
    pid: int
    seconds_to_start: float


@contextmanager
def empty_site() -> Iterator[Environment]:
    """The environment of a site with default settings and an empty data directory."""
    inherited = {name: value for name, value in os.environ.items() if "WORDLE_" not in name}
    with tempfile.TemporaryDirectory() as directory:
        yield inherited | {"WORDLE_DATA_DIR": directory}


@contextmanager
def in_process() -> Iterator[None]:
    """Set Django up in this process, on an empty site with no rate limit."""
    with tempfile.TemporaryDirectory() as directory:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="wordle_site.settings",
            WORDLE_DATA_DIR=directory,
            WORDLE_DATABASE_URL="",
            WORDLE_RATE_LIMIT="0",
            WORDLE_URL="",
        )
        django.setup()
        yield


def _answers(port: int) -> bool:
    with suppress(OSError), closing(http.client.HTTPConnection("127.0.0.1", port)) as client:
        client.request("GET", "/healthz")
        return bool(client.getresponse().read())
    return False


@contextmanager
def serving(environment: Environment, command: list[str] = SERVE) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    started = time.monotonic()
    command = [*command, "--bind", f"127.0.0.1:{port}"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        try:
            while not _answers(port):
                if process.poll() is not None or time.monotonic() - started > 180:
                    sys.exit("The server did not start.")
                time.sleep(0.02)
            yield Server(port, process.pid, time.monotonic() - started)
        finally:
            process.terminate()
