"""A whole school plays while another edition imports: python -m benchmarks.school [--redis]

2,000 members, all from 127.0.0.1, each make the requests that a first visit's page makes for a
daily of six guesses. The server has its default settings. Meanwhile the largest list that is
allowed is imported, again and again. It fails unless all finish within five minutes with only 200s.

It uses SQLite. For PostgreSQL: python -m tests.support.postgres python -m benchmarks.school
"""

import argparse
import json
import os
import re
import secrets
import socket
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from datetime import date, timedelta
from gzip import decompress
from http.client import HTTPConnection, HTTPException
from itertools import count
from pathlib import Path
from statistics import quantiles
from threading import Event
from typing import Any

from benchmarks.importing import invented_words
from benchmarks.site import Environment, empty_site, manage, serving
from game.rules.lists.limits import MAX_BYTES, MAX_ROWS

HOME = "/e/school/"
GUESSES = ["slate", "round", "chimp", "ghost", "jumpy", "crane"]
ALLOWED_SECONDS = 300
THINKING_SECONDS = 5
# The most that one import may set.
MOST_DAYS = 5000
# Of what the page names, these are the files that Chromium fetches.
STATIC_FILES = re.compile(r"/static/(?:icons/icon\.\w+\.svg|bundles/dialogs\.\w+\.(?:js|css))")


class Refused(Exception):
    pass


class Pupil:
    """A browser with one connection. `seconds` has the time that each request took."""

    def __init__(self, port: int, token: str) -> None:
        self.client = HTTPConnection("127.0.0.1", port, timeout=60)
        self.token = token
        self.seconds: list[float] = []

    def fetch(self, path: str, body: object = None) -> bytes:
        headers = {"Accept-Encoding": "gzip", "Content-Type": "application/json"}
        if "/api/" in path:
            headers["Authorization"] = f"Bearer {self.token}"
        content = None if body is None else json.dumps(body).encode()
        began = time.monotonic()
        self.client.request("POST" if content else "GET", path, content, headers)
        response = self.client.getresponse()
        reply = response.read()
        self.seconds.append(time.monotonic() - began)
        if response.status != 200:
            raise Refused(f"{response.status} from {path}")
        return decompress(reply) if response.getheader("Content-Encoding") == "gzip" else reply

    def ask(self, route: str, body: object = None) -> Any:
        return json.loads(self.fetch(f"{HOME}api/{route}", body))

    def play(self) -> str:
        """Returns how it ended."""
        try:
            with closing(self.client):
                return "finished" if self._play() else "was not recorded as a win"
        except (Refused, HTTPException, OSError) as failure:
            return repr(failure)

    def _play(self) -> bool:
        files = set(STATIC_FILES.findall(self.fetch(HOME).decode()))
        assert len(files) == 3, files
        self.ask("me")
        game = {"wordId": self.ask("daily")["wordId"], "gameId": secrets.token_hex(10)}
        for path in files:
            self.fetch(path)
        for number, word in enumerate(GUESSES, 1):
            time.sleep(THINKING_SECONDS)
            first = {"lastPlayed": "never"} if number == 1 else {}
            self.ask("guess", game | first | {"guess": word, "tryNo": number})
        self.ask("summary", game | {"guesses": GUESSES})
        return [each["won"] for each in self.ask("me")["games"]] == [True]


def enrol(site: Environment, members: int) -> list[str]:
    """Returns their tokens."""
    manage(site, "edition", "school", "--members")
    manage(site, "import_words", "-", "--edition", "school", "--start-today", text=GUESSES[-1])
    names = "\n".join(["Name", *(f"Pupil {number}" for number in range(members))])
    links = manage(site, "add_members", "-", "--edition", "school", text=names)
    return [line.partition("#m=")[2] for line in links.splitlines()[1:]]


def write_list(path: Path, rows: int) -> None:
    """New targets, with as many dates and as long meanings as the limits allow."""
    meaning = "x" * (MAX_BYTES // MAX_ROWS - 11)
    days = (date(2900, 1, 1) + timedelta(days) for days in range(MOST_DAYS))
    lines = (f"{word},{meaning},{next(days, '')}" for word in invented_words(rows))
    path.write_text("\n".join(["Word,Definition,Date", *lines]))


def keep_importing(site: Environment, path: Path, stop: Event) -> list[float]:
    """Each time into a new edition. Returns the seconds of those that ended before `stop`."""
    seconds = []
    for slug in (f"import-{number}" for number in count()):
        manage(site, "edition", slug)
        began = time.monotonic()
        manage(site, "import_words", str(path), "--edition", slug, "--skip-bad")
        if stop.is_set():
            break
        seconds.append(time.monotonic() - began)
    return seconds


@contextmanager
def redis() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = str(listener.getsockname()[1])
    command = ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", ""]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            yield f"redis://127.0.0.1:{port}/0"
        finally:
            process.terminate()


def measure(site: Environment, port: int, options: argparse.Namespace) -> bool:
    pupils = [Pupil(port, token) for token in enrol(site, options.members)]
    words, stop = Path(site["WORDLE_DATA_DIR"], "words.csv"), Event()
    write_list(words, options.rows)
    with ThreadPoolExecutor(len(pupils) + 1) as pool:
        importing = pool.submit(keep_importing, site, words, stop)
        began, games = time.monotonic(), []
        try:
            for number, pupil in enumerate(pupils):
                arrival = began + options.arriving * number / len(pupils)
                time.sleep(max(0, arrival - time.monotonic()))
                games.append(pool.submit(pupil.play))
            endings = Counter(game.result() for game in games)
            taken = time.monotonic() - began
        finally:
            stop.set()
    imports, seconds = importing.result(), [each for pupil in pupils for each in pupil.seconds]
    percentiles = quantiles(seconds, n=100)
    print(f"{dict(endings)} in {taken:.0f} s, with {len(seconds):,} requests")
    print(
        f"Median {percentiles[49] * 1000:.0f} ms, 99th percentile {percentiles[98]:.1f} s, "
        f"slowest {max(seconds):.1f} s"
    )
    print(
        f"Imports of {options.rows:,} rows and {words.stat().st_size / 2**20:.1f} MB "
        f"that ended meanwhile took, in seconds: {[round(each) for each in imports]}"
    )
    return endings.keys() == {"finished"} and taken <= ALLOWED_SECONDS and bool(imports)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--redis", action="store_true", help="keep the rate limits in Redis")
    parser.add_argument("--members", type=int, default=2000)
    parser.add_argument("--rows", type=int, default=MAX_ROWS)
    parser.add_argument("--arriving", type=int, default=150, help="seconds from first to last")
    options = parser.parse_args()
    with ExitStack() as stack:
        site = stack.enter_context(empty_site())
        site["WORDLE_DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
        site["WORDLE_CACHE_URL"] = stack.enter_context(redis()) if options.redis else ""
        is_met = measure(site, stack.enter_context(serving(site)).port, options)
    sys.exit(0 if is_met else "The target was missed.")


if __name__ == "__main__":
    main()
