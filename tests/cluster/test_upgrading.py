"""The recorded 1.0.0 site, put into PostgreSQL under that release's schema, then restarted."""

import json
import sqlite3
from contextlib import closing

import psycopg

from tests.compat.test_releases import as_recorded
from tests.support import postgres
from tests.support.site import ROOT

RELEASE = ROOT / "tests/compat/1.0.0"
RELEASED_SCHEMA = """
from django.core.management import call_command
for target in [["auth"], ["admin"], ["sessions"], ["axes"], ["game", "0002"]]:
    call_command("migrate", *target, verbosity=0)
"""
# The recording has neither an entry in the history nor a refused guess.
MORE = """
INSERT INTO game_refusedguess (text, count) VALUES ('yeeet', 3);
INSERT INTO django_admin_log
    (action_time, user_id, content_type_id, object_id, object_repr, action_flag, change_message)
VALUES ('2027-01-04 11:00:00', 1, 4, '2027-01-05', 'Tuesday 5 January 2027', 2, 'Set the word.');
"""
KEPT = ["game_word", "game_puzzle", "game_tally", "game_refusedguess", "django_admin_log"]
ACCOUNTS = ["auth_user", "auth_group", "auth_permission", "auth_user_groups"]
TABLES = [*KEPT, *ACCOUNTS, "auth_group_permissions", "django_content_type", "game_sitestate"]


def copy_recording(database):
    """Returns the columns of each table, as they were in the release."""
    columns = {}
    with closing(sqlite3.connect(":memory:")) as recorded:
        recorded.executescript((RELEASE / "database.sql").read_text() + MORE)
        database.execute(f"TRUNCATE {', '.join(TABLES)} CASCADE")
        for table in reversed(TABLES):
            names = [name for _, name, *_ in recorded.execute(f"PRAGMA table_info({table})")]
            columns[table] = ", ".join(names)
            with database.cursor().copy(f"COPY {table} ({columns[table]}) FROM STDIN") as copy:
                for row in recorded.execute(f"SELECT {columns[table]} FROM {table}"):
                    copy.write_row(row)
            sequence = f"pg_get_serial_sequence('{table}', 'id')"
            database.execute(f"SELECT setval({sequence}, max(id)) FROM {table}")
    return columns


def read(url, columns):
    with psycopg.connect(url) as database:
        queries = {table: f"SELECT {columns[table]} FROM {table} ORDER BY id" for table in KEPT}
        return {table: database.execute(query).fetchall() for table, query in queries.items()}


def test_a_1_0_0_database_upgrades_on_postgres_with_every_id_edit_and_count(copy_site):
    with postgres.running() as server:
        site = copy_site(WORDLE_DATABASE_URL=server.url)
        site.shell(RELEASED_SCHEMA)
        with psycopg.connect(server.url) as database:
            columns = copy_recording(database)
        before = read(server.url, columns)
        assert [len(before[table]) for table in KEPT] == [68, 5, 1, 1, 1]
        try:
            site.start("--workers", "1")
            after = read(server.url, columns)
            assert {table: after[table][: len(before[table])] for table in KEPT} == before

            for call in map(json.loads, (RELEASE / "api.jsonl").read_text().splitlines()):
                path, body = call["path"], call["body"]
                reply = site.get(path) if body is None else site.post(path, body)
                assert reply.status_code == call["status"], call
                assert as_recorded(reply.json(), call["reply"]) == call["reply"], call

            # New rows get new ids, and the triggers tell the running worker of an edit.
            site.manage("edition", "year-3", "--tries", "8")
            site.shell("Word.objects.create(text='yeeet')")
            site.wait_for_refresh()
            assert site.get("/e/year-3/api/daily").json()["maxTries"] == 8
            guess = {"wordId": 100000020270104, "guess": "yeeet", "tryNo": 1}
            assert site.post("/api/guess", guess).json()["valid"]
        finally:
            site.kill()
