"""What `wordle serve` gives gunicorn: `--config python:wordle_site.gunicorn_config`."""

import os
import resource
import sys
from contextlib import suppress
from pathlib import Path

# The usual soft limit is 1,024, and the hard one far more.
WANTED_FILES = 8192


def _raise_file_limit() -> int:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= WANTED_FILES:
        return WANTED_FILES
    allowed = WANTED_FILES if hard == resource.RLIM_INFINITY else min(hard, WANTED_FILES)
    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


_files = _raise_file_limit()

# gunicorn puts the current directory first, where any api.py would stand in for our package.
if Path.cwd() != Path(__file__).resolve().parents[1]:
    sys.path.sort(key=lambda entry: Path(entry).resolve() == Path.cwd())

wsgi_app = "wordle_site.wsgi"
workers = min(os.cpu_count() or 1, 4)
# An idle or half-sent request holds a thread. Threads start only as they are needed.
worker_class = "gthread"
threads = min(256, _files // 8)
# A connection is a file. A thread opens up to three more (SQLite's two, and a static file or a
# selector), and the worker has some of its own. Past this, connections wait to be accepted.
worker_connections = _files - 3 * threads - 64
# Long enough for one connection to carry a player from one guess to the next.
keepalive = 15
# Within the ten seconds that Docker allows, however long a half-sent request dawdles.
graceful_timeout = 8
preload_app = True
control_socket_disable = True
loglevel = "warning"
# Django decides which forwarded headers to trust, from WORDLE_PROXY_COUNT.
secure_scheme_headers: dict[str, str] = {}
forwarder_headers = ""


def when_ready(server: object) -> None:
    if greeting := os.environ.pop("_WORDLE_GREETING", ""):
        print(greeting, flush=True)


def post_worker_init(worker: object) -> None:
    from game.worker import backlog
    from members.chat import scheduler

    backlog.start()
    scheduler.start()


def worker_exit(server: object, worker: object) -> None:
    from game.worker import backlog
    from members.chat import scheduler

    # Python's own exit would first wait for every half-sent request.
    backlog.stop()
    scheduler.stop()
