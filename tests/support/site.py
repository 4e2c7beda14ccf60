"""A real site for tests: `wordle serve` on loopback, with debug off and its own data."""

import contextlib
import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from datetime import datetime
from pathlib import Path
from urllib.parse import urlsplit

import requests

ROOT = Path(__file__).parents[2]
# Workers notice a change to the bank within a second.
REFRESH_SECONDS = 1.1


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=60):
    """Return the first true result. A refused connection counts as not yet."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError):
            if result := condition():
                return result
        time.sleep(0.05)
    raise TimeoutError(f"Still false after {seconds} s: {condition}")


class Site:
    """`env` may hold any WORDLE_* variable; "{port}" in a value stands for this site's port."""

    def __init__(self, data_dir, **env):
        self.data_dir = Path(data_dir)
        self.data_dir.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.env = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "tests.support.server_settings",
            "PYTHONPATH": str(ROOT),
            "TEST_FIXTURES": str(ROOT / "fixtures"),
            "TEST_STATIC_ROOT": str(self.data_dir / "static"),
            "WORDLE_DATA_DIR": str(self.data_dir),
            "WORDLE_DATABASE_URL": "",
            **{name: str(value).replace("{port}", str(self.port)) for name, value in env.items()},
        }
        sub_path = urlsplit(self.env.get("WORDLE_URL", "")).path.rstrip("/")
        self.url = f"http://127.0.0.1:{self.port}{sub_path}"
        self.database = self.data_dir / "wordle.sqlite3"
        self.log = self.data_dir / "server.log"
        self.process = None

    def manage(self, *arguments, check=True):
        command = [sys.executable, ROOT / "manage.py", *map(str, arguments)]
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=300)
        assert not check or done.returncode == 0, done.stderr
        return done

    def shell(self, code):
        """Run Python with the models imported, and return what it prints."""
        return self.manage("shell", "--verbosity", "0", "--command", code).stdout.strip()

    def spawn(self, *arguments, python=(sys.executable,)):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*python, *map(str, arguments)],
                env=self.env,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self.process

    def start(self, *options):
        self.spawn(ROOT / "manage.py", "serve", "--bind", f"127.0.0.1:{self.port}", *options)
        return self.wait_for_answer()

    def start_prepared(self, workers=1):
        """gunicorn as `serve` runs it, in half the time, since Django starts only once."""
        config = ["--config", "python:wordle_site.gunicorn_config", "--workers", workers]
        self.spawn("-m", "gunicorn", *config, "--bind", f"127.0.0.1:{self.port}")
        return self.wait_for_answer()

    def wait_for_answer(self):
        def answers():
            assert self.process.poll() is None, self.log.read_text()
            return self.get("/healthz").status_code

        wait_until(answers, 120)
        return self

    def kill(self):
        if self.process is not None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None

    def restart(self):
        self.kill()
        return self.start_prepared()

    def get(self, path, **options):
        return requests.get(self.url + path, timeout=30, **options)

    def post(self, path, body, **options):
        return requests.post(self.url + path, json=body, timeout=30, **options)

    def call(self, path, body=None, token=None):
        """GET, or POST if there is a body, as the member who has the token."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        if body is None:
            return self.get(path, headers=headers)
        return self.post(path, body, headers=headers)

    def set_time(self, moment):
        """Set the server's clock, which runs on from there: "2027-01-04T23:58:00Z"."""
        draft = self.data_dir / "clock-offset.new"
        draft.write_text(str(datetime.fromisoformat(moment).timestamp() - time.time()))
        draft.replace(self.data_dir / "clock-offset")

    def sql(self, statement, *parameters):
        with contextlib.closing(sqlite3.connect(self.database, timeout=20)) as database, database:
            return database.execute(statement, parameters).fetchall()

    def schedule(self, day, word, clue="", note=""):
        """Put a word on a day that has no puzzle yet, past days too. Returns its wordId."""
        word_id = 10**14 + int(day.replace("-", ""))
        self.sql(
            "INSERT INTO game_puzzle (edition_id, kind, public_id, answer, date, clue, note) "
            "VALUES (1, 'daily', ?, ?, ?, ?, ?)",
            *(word_id, word, day, clue, note),
        )
        return word_id

    def answer(self, word_id):
        [(text,)] = self.sql("SELECT answer FROM game_puzzle WHERE public_id = ?", word_id)
        return text

    def wait_for_refresh(self):
        time.sleep(REFRESH_SECONDS)


def write_fixtures(directory, entries):
    directory.mkdir(parents=True, exist_ok=True)
    objects = [{"model": "game.word", "fields": fields} for fields in entries]
    (directory / "words-test.json").write_text(json.dumps(objects))
    (directory / "children.txt").write_text("apple\nbird\nfrog\nshirt\n")
    # The other languages have their real banks.
    for folder in [*(ROOT / "fixtures").glob("??/"), ROOT / "fixtures/obscenities"]:
        (directory / folder.name).symlink_to(folder)
    return directory
