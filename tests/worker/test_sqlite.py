"""A worker's idle connections to SQLite."""

import pytest
from django.db.utils import ConnectionHandler

from game.worker.sqlite import base as sqlite
from wordle_site import environment


@pytest.fixture
def connect(tmp_path, monkeypatch, django_db_blocker):
    """A connection such as one thread has, to a file of this test's own."""
    monkeypatch.delenv("WORDLE_DATABASE_URL", raising=False)
    config = environment.database("WORDLE_DATABASE_URL", tmp_path / "site.sqlite3")
    with django_db_blocker.unblock():
        yield lambda: ConnectionHandler({"default": config})["default"]


def run(connection, *statements):
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
        rows = cursor.fetchall()
    connection.close()
    return rows


def test_the_next_thread_gets_the_connection_with_its_full_timeout(connect):
    with sqlite.pooling():
        run(connect(), "CREATE TEMP TABLE mine (n)", "PRAGMA busy_timeout = 1")
        assert run(connect(), "SELECT * FROM mine", "PRAGMA busy_timeout") == [(20_000,)]


def test_threads_that_work_at_once_each_find_one_up_to_a_bound(connect):
    def marked_before(connections):
        for each in connections:
            each.ensure_connection()
        look, mark = "SELECT * FROM temp.sqlite_master", "CREATE TEMP TABLE IF NOT EXISTS mine (n)"
        found = sum(bool(each.cursor().execute(look).fetchall()) for each in connections)
        for each in connections:
            run(each, mark)
        return found

    with sqlite.pooling():
        crowds = [[connect() for _ in range(sqlite.MOST_IDLE + 2)] for _ in range(2)]
        assert [marked_before(crowd) for crowd in crowds] == [0, sqlite.MOST_IDLE]


def test_an_open_transaction_is_not_handed_on(connect):
    with sqlite.pooling():
        run(connect(), "CREATE TABLE kept (n)", "BEGIN", "INSERT INTO kept VALUES (1)")
        assert run(connect(), "SELECT * FROM kept") == []


def test_one_that_was_opened_on_a_read_only_file_is_not_handed_on(connect, monkeypatch):
    with sqlite.pooling():
        early = connect()
        # Permissions do not bind root, which the tests may be. test_disks.py uses real ones.
        with monkeypatch.context() as patch:
            patch.setattr(sqlite, "is_read_only", lambda file: True)
            early.ensure_connection()
        run(early, "CREATE TEMP TABLE mine (n)")
        assert run(connect(), "SELECT * FROM temp.sqlite_master") == []


def test_the_file_is_left_closed_and_complete(connect, tmp_path):
    log = tmp_path / "site.sqlite3-wal"
    with sqlite.pooling():
        run(connect(), "CREATE TABLE one (n)")
        assert log.exists()
        sqlite.close_idle()
        assert not log.exists()
        run(connect(), "CREATE TABLE two (n)")
    assert not log.exists()
    run(connect(), "CREATE TABLE three (n)")
    assert not log.exists()
