"""Django's SQLite backend, with a small pool of connections.

Opening the file and closing it again, which checkpoints its log, costs more than a member's guess.
CONN_MAX_AGE would keep a connection for each of a worker's hundreds of threads.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from django.db.backends.sqlite3 import base

# About one for each of a busy worker's queues.
MOST_IDLE = 8

# By the file's name. Threads share it through `pop`, `append` and `setdefault`, which are atomic.
_idle: dict[str, list[Connection]] = {}
_is_pooling = False


def _take(name: str) -> Connection | None:
    try:
        return _idle[name].pop()
    except LookupError:
        return None


def with_logs(file: Path) -> list[Path]:
    return [file.with_name(file.name + ending) for ending in ["", "-wal", "-shm"]]


def is_read_only(file: Path) -> bool:
    """Whether this user may not write the database, its log or the log's index."""
    # Not open(): closing the file would drop the locks that this process holds on it.
    return any(
        not os.access(part, os.R_OK | os.W_OK) and os.access(part, os.F_OK)
        for part in with_logs(file)
    )


class DatabaseWrapper(base.DatabaseWrapper):
    _is_reusable = True

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        idle = _take(self.settings_dict["NAME"])
        # One that opens read-only stays so, and keeps the process's other connections so too.
        self._is_reusable = bool(idle) or not is_read_only(Path(self.settings_dict["NAME"]))
        if idle:
            # Its last user may have shortened this.
            idle.execute(f"PRAGMA busy_timeout = {conn_params['timeout'] * 1000}")
            return idle
        return super().get_new_connection(conn_params)

    def _close(self) -> None:
        mine, idle = self.connection, _idle.setdefault(self.settings_dict["NAME"], [])
        if _is_pooling and self._is_reusable and not mine.in_transaction and len(idle) < MOST_IDLE:
            idle.append(mine)
        else:
            super()._close()  # type: ignore[misc]


def close_idle() -> None:
    """Call this every second or so, and a quiet site leaves its file closed and complete."""
    for name in list(_idle):
        while idle := _take(name):
            idle.close()


@contextmanager
def pooling() -> Iterator[None]:
    """Only for a process that will not fork, which an open connection does not survive."""
    global _is_pooling
    _is_pooling = True
    try:
        yield
    finally:
        _is_pooling = False
        close_idle()
