"""A PostgreSQL connection that gives up on a server that has stopped answering.

A frozen server cannot enforce `statement_timeout`, and its kernel still answers TCP's keep-alives,
so only the client can keep the time.
"""

from typing import Any

import psycopg
from psycopg.abc import RV, PQGen
from psycopg.pq import TransactionStatus

CHECK_SECONDS = 2
# As long as a request waits for SQLite's write lock.
REQUEST_SECONDS = 20


class Connection(psycopg.Connection[Any]):
    # Only a server sets a limit: a command may wait for another machine's migration.
    wait_seconds: float | None = None

    def execute(self, query: Any, *args: Any, **kwargs: Any) -> Any:
        if query != "":
            return super().execute(query, *args, **kwargs)
        # The pool tries each connection with an empty query before it lends it.
        self.wait_seconds = CHECK_SECONDS
        try:
            return super().execute(query, *args, **kwargs)
        finally:
            del self.wait_seconds

    def wait(self, gen: PQGen[RV], interval: float = 0.1, timeout: float | None = None) -> RV:
        try:
            return super().wait(gen, interval, self.wait_seconds if timeout is None else timeout)
        except psycopg.OperationalError:
            if timeout is None and self.pgconn.transaction_status == TransactionStatus.ACTIVE:
                # The answer is still owed, so the connection is of no further use.
                self.pgconn.finish()
            raise


def limit_waits() -> None:
    Connection.wait_seconds = REQUEST_SECONDS
