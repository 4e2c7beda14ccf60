"""One server, and a PostgreSQL that is down, frozen, read-only, behind PgBouncer or behind TLS."""

import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest

from tests.cluster.services import AS_ORDINARY_USER, daemon, write_certificate
from tests.support import postgres
from tests.support.site import ROOT, free_port, wait_until

GIVE_UP_ON_A_QUERY = """
import wordle_site.postgres
from django.db import OperationalError, connection
wordle_site.postgres.REQUEST_SECONDS = 0.5
connection.cursor().execute("SELECT pg_sleep(1)")
print("a command waits")
import wordle_site.wsgi
try:
    connection.cursor().execute("SELECT pg_sleep(1)")
except OperationalError:
    print("a server does not")
connection.close()
print(Word.objects.filter(text="otter").count())
"""
ENCRYPTED = """
from django.db import connection
print(connection.cursor().connection.pgconn.ssl_in_use)
"""


@pytest.fixture(scope="module")
def database():
    with postgres.running() as server:
        yield server


@pytest.fixture(scope="module")
def server(copy_site, database):
    site = copy_site(WORDLE_DATABASE_URL=database.url, WORDLE_RATE_LIMIT=0)
    try:
        yield site.start("--workers", "1")
    finally:
        site.kill()


@pytest.fixture
def guess(server):
    wait_until(lambda: all(server.get("/healthz").ok for _ in range(10)))
    word_id = server.post("/api/challenge", {"word": "otter"}).json()["wordId"]
    return {"wordId": word_id, "guess": "crane", "tryNo": 1}


def test_a_frozen_database_gives_a_crowd_503s_and_the_site_recovers(server, database, guess):
    assert server.post("/api/guess", guess).json()["valid"]
    with database.frozen(), ThreadPoolExecutor(42) as pool:
        server.wait_for_refresh()
        asked = [pool.submit(server.get, path) for path in ["/healthz", "/"]]
        asked += [pool.submit(server.post, "/api/guess", guess) for _ in range(40)]
        assert [reply.result().status_code for reply in asked] == [503] * 42
    wait_until(lambda: server.post("/api/guess", guess).ok)


def test_a_server_gives_up_on_an_unanswered_query_and_a_command_does_not(server):
    assert server.shell(GIVE_UP_ON_A_QUERY) == "a command waits\na server does not\n1"


def test_the_pause_between_tries_stops_growing_in_an_outage(server, database, guess):
    logged = len(server.log.read_text())
    database.stop()
    try:
        assert server.get("/healthz").status_code == 503
        # The pool has dropped its doubling pause, so the next request tries afresh.
        wait_until(lambda: "failed after 5" in server.log.read_text()[logged:])
    finally:
        database.start()
    wait_until(lambda: server.post("/api/guess", guess).ok)


def test_a_read_only_database_gives_503_and_is_named(server, database, guess):
    def set_read_only(value):
        with psycopg.connect(database.url, autocommit=True) as owner:
            owner.execute(f"ALTER SYSTEM SET default_transaction_read_only = {value}")
            owner.execute("SELECT pg_reload_conf()")

    set_read_only("on")
    try:
        wait_until(lambda: server.get("/healthz").status_code == 503)
        assert server.post("/api/challenge", {"word": "garden"}).status_code == 503
    finally:
        set_read_only("off")
    assert "set WORDLE_DATABASE_URL to a server that takes writes" in server.log.read_text()
    wait_until(lambda: server.get("/healthz").ok)


def test_guesses_pass_through_pgbouncer_in_transaction_mode(copy_site, database, guess, tmp_path):
    port = free_port()
    (tmp_path / "pgbouncer.ini").write_text(
        f"[databases]\npostgres = host=127.0.0.1 port={database.port} user=postgres\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\n"
        # Forget the session after each transaction, as a busy pool does now and then.
        "server_reset_query_always = 1\n" + (f"user = {postgres.OWNER}\n" if postgres.OWNER else "")
    )
    site = copy_site(WORDLE_DATABASE_URL=f"postgres://postgres@127.0.0.1:{port}/postgres")
    with daemon(port, "pgbouncer", "--quiet", tmp_path / "pgbouncer.ini"):
        try:
            site.start("--workers", "1")
            with ThreadPoolExecutor(8) as pool:
                replies = list(pool.map(lambda _: site.post("/api/guess", guess), range(40)))
            assert [reply.status_code for reply in replies] == [200] * 40
            assert "otter" in site.manage("export_words").stdout
        finally:
            site.kill()


def test_the_systemd_unit_gives_a_home_in_which_tls_works(server, database, tmp_path):
    write_certificate(Path(database.directory))
    if postgres.OWNER:
        shutil.chown(Path(database.directory) / "privkey.pem", postgres.OWNER)
    database.stop()
    database.start("-c ssl=on -c ssl_cert_file=../fullchain.pem -c ssl_key_file=../privkey.pem")

    def encrypted(**env):
        command = [*AS_ORDINARY_USER, sys.executable, ROOT / "manage.py", "shell", "-v0", "-c"]
        return subprocess.check_output([*command, ENCRYPTED], env=server.env | env, text=True)

    # What ProtectHome makes of the user's own home.
    hidden = tmp_path / "hidden"
    hidden.mkdir(mode=0)
    assert encrypted(HOME=str(hidden)) == "False\n"

    unit = (ROOT / "deploy/wordle.service").read_text()
    [state] = re.findall(r"^StateDirectory=(.*)", unit, re.MULTILINE)
    [home] = re.findall(r"^Environment=HOME=(.*)", unit, re.MULTILINE)
    assert encrypted(HOME=home.replace(f"/var/lib/{state}", str(server.data_dir))) == "True\n"
    assert home == f"/var/lib/{state}"
    hidden.rmdir()
