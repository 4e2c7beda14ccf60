"""Django's SQLite backend, with a pool of one connection.

Opening the file and closing it again, which checkpoints its log, costs more than a member's guess.
CONN_MAX_AGE would keep a connection for each of a worker's hundreds of threads.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection
from typing import Any

from django.db.backends.sqlite3 import base

# By the file's name. Threads share it through `pop` and `setdefault`, which are atomic.
_idle: dict[str, Connection] = {}
_is_pooling = False


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if idle := _idle.pop(self.settings_dict["NAME"], None):
            # Its last user may have shortened this.
            idle.execute(f"PRAGMA busy_timeout = {conn_params['timeout'] * 1000}")
            return idle
        return super().get_new_connection(conn_params)

    def _close(self) -> None:
        mine, name = self.connection, self.settings_dict["NAME"]
        if not _is_pooling or mine.in_transaction or _idle.setdefault(name, mine) is not mine:
            super()._close()  # type: ignore[misc]


def close_idle() -> None:
    """Call this every second or so, and a quiet site leaves its file closed and complete."""
    for name in list(_idle):
        if idle := _idle.pop(name, None):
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
