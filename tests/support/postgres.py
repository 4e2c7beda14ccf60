"""A throwaway PostgreSQL on loopback. As a script, it runs a command with TEST_DATABASE_URL set."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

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

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off"
        self.run("pg_ctl", "start", "--log", "log", "--options", options)

    def stop(self):
        self.run("pg_ctl", "stop", "--mode", "immediate")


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
