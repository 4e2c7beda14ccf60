"""A throwaway PostgreSQL on loopback. As a script, it runs a command with TEST_DATABASE_URL set."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from tests.support.site import free_port

# PostgreSQL refuses to run as root.
OWNER = "postgres" if os.geteuid() == 0 else None


def _programs():
    """Debian keeps the server's programs off PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    assert any(found), "These tests need PostgreSQL's server programs."
    return Path(next(filter(None, found))).resolve().parent


class Postgres:
    def __init__(self, directory):
        self.directory = directory
        self.port = free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"

    def run(self, program, *arguments):
        command = [_programs() / program, "--pgdata", "data", *arguments]
        subprocess.run(command, user=OWNER, cwd=self.directory, check=True, capture_output=True)

    def start(self, options=""):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off {options}"
        self.run("pg_ctl", "start", "--log", "log", "--options", options)

    def stop(self):
        self.run("pg_ctl", "stop", "--mode", "immediate")

    @contextmanager
    def frozen(self):
        """Connections stay open, and nothing answers on them."""
        parent = int(Path(self.directory, "data/postmaster.pid").read_text().split()[0])
        with psycopg.connect(self.url) as asker:
            others = "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
            processes = [parent, *(pid for (pid,) in asker.execute(others))]
        try:
            _signal(processes, signal.SIGSTOP)
            yield
        finally:
            _signal(processes, signal.SIGCONT)


def _signal(processes, number):
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process, number)


@contextmanager
def running():
    with tempfile.TemporaryDirectory() as directory:
        if OWNER:
            shutil.chown(directory, OWNER)
        server = Postgres(directory)
        server.run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync")
        server.start()
        try:
            yield server
        finally:
            server.stop()


if __name__ == "__main__":
    with running() as postgres:
        sys.exit(
            subprocess.call(sys.argv[1:], env=os.environ | {"TEST_DATABASE_URL": postgres.url})
        )
