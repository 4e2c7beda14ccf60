"""What syncing costs on a site with 100,000 saves: python -m benchmarks.saves

For PostgreSQL, put `python -m tests.support.postgres` before the command. Requests go one at a
time to one gunicorn worker. Each save has ten results, so together they fill the default 500 MB.
"""

import hashlib
import http.client
import json
import os
import time
from collections.abc import Callable
from datetime import UTC, datetime
from random import Random
from statistics import median, quantiles
from typing import Any

from benchmarks.site import SERVE, THIS, Worker, in_turns, prepared_site, serving, working

FEW, MANY = 100, 100_000
RESULTS_A_SAVE = 10
LONG_HISTORY = 10_000
ROUNDS = 200
ROWS = [{"guess": guess, "colors": list("xyxgx")} for guess in ["slate", "round", "chimp"]]
GAME = {
    **{"wordId": 731904426118305, "language": "en", "length": 5, "maxTries": 6, "date": None},
    **{"number": None, "pattern": "_____", "anyLetters": False, "mode": "practice"},
    **{"hardMode": False, "startedAt": 1799056800000, "gameId": "x" * 21, "guesses": ROWS},
}
RESULT = GAME | {"finishedAt": 1799056900000, "won": True, "tries": 3, "word": "chimp"}
_NUMBERS = "WITH RECURSIVE n (i) AS (SELECT {} UNION ALL SELECT i + 1 FROM n WHERE i < {}) "


def key_of(number: int) -> str:
    return f"key-{number:028}"


def add_saves(worker: Worker, first: int, last: int) -> None:
    """Their ids are negative, apart from those that the site gives out meanwhile."""
    text, base = json.dumps(RESULT, separators=(",", ":")), -(10**9)
    saves = _NUMBERS.format(base + first, base + last)
    worker(
        "sql",
        "INSERT INTO game_save (id, edition_id, public_id, revision, checksum, size, used) "
        f"{saves} SELECT i, 1, '', {RESULTS_A_SAVE}, '', {RESULTS_A_SAVE * (len(text) + 40)}, "
        f"'{datetime.now(UTC).date()}' FROM n",
    )
    for place in range(1, RESULTS_A_SAVE + 1):
        worker(
            "sql",
            f"INSERT INTO game_saveentry (parent_id, name, value, revision) {saves} "
            f"SELECT i, 'practice:731904426118305:17990568000{place:02}', '{text}', {place} FROM n",
        )
    for start in range(first, last + 1, 5000):
        rows = ", ".join(
            f"('{hashlib.sha256(key_of(number).encode()).hexdigest()}', {base + number})"
            for number in range(start, min(start + 5000, last + 1))
        )
        worker("sql", f"INSERT INTO game_savekey (digest, parent_id) VALUES {rows}")
    worker("sql", "ANALYZE")


class Client:
    def __init__(self, port: int) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port)
        self.revisions: dict[str, int] = {}
        self.bytes = 0

    def post(self, path: str, body: object, key: str = "", status: int = 200) -> Any:
        text = json.dumps(body, separators=(",", ":"))
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {key}"}
        self.connection.request("POST", f"/api/{path}", text, headers)
        response = self.connection.getresponse()
        content = response.read()
        assert response.status == status, content
        self.bytes = len(text) + len(content)
        return json.loads(content)

    def sync(self, key: str, changes: dict[str, Any]) -> None:
        revision = self.revisions.get(key, RESULTS_A_SAVE)
        reply = self.post("save/sync", {"revision": revision, "changes": changes}, key)
        assert reply["written"] == bool(changes)
        self.revisions[key] = reply["revision"]


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def upload_long_history(client: Client) -> str:
    key: str = client.post("save", {})["key"]
    client.revisions[key] = 1
    for start in range(0, LONG_HISTORY, 200):
        client.sync(key, {f"practice:1:{n}": RESULT for n in range(start, start + 200)})
    return key


def download(client: Client, key: str) -> None:
    reply: Any = {"more": True, "revision": 0}
    count = 0
    while reply["more"]:
        reply = client.post("save/sync", {"revision": reply["revision"]}, key)
        count += len(reply["entries"])
    assert count >= LONG_HISTORY


def measure(client: Client, saves: int) -> None:
    print(f"With {saves:,} saves:")
    client.connection.close()
    keys: list[str] = []
    upload_time = timed(lambda: keys.append(upload_long_history(client)))
    print(f"  Uploading 10,000 results: {upload_time:.0f} ms")
    print(f"  Downloading them: {timed(lambda: download(client, keys[0])):.0f} ms")
    random, played = Random(1), {"practice:2:1": GAME}
    word_id = client.post("play-again", {})["wordId"]
    cases: dict[str, Callable[[], object]] = {
        "A guess": lambda: client.post("guess", {"wordId": word_id, "guess": "slate", "tryNo": 2}),
        "Starting a save": lambda: client.post("save", {}),
        "A sync with nothing new": lambda: client.sync(key_of(random.randint(1, saves)), {}),
        "A sync after a guess": lambda: client.sync(key_of(random.randint(1, saves)), played),
        "The same, with 10,000 results": lambda: client.sync(keys[0], played),
    }
    for name, times in in_turns(cases, ROUNDS, timed).items():
        print(f"  {name}: {median(times):.1f} ms, 95% within {quantiles(times, n=20)[-1]:.1f}")
    print(f"  That sends and receives {client.bytes} bytes", flush=True)


def main() -> None:
    database = os.environ.get("TEST_DATABASE_URL", "")
    # Off, since one address adds more here than it may in a day.
    settings = {
        "WORDLE_SAVES_MB": "1000",
        "WORDLE_RATE_LIMIT": "0",
        "WORDLE_DATABASE_URL": database,
    }
    command = [*SERVE, "--no-prepare", "--workers", "1"]
    with (
        prepared_site(THIS, **settings) as site,
        working(site) as worker,
        serving(site, command) as server,
    ):
        client = Client(server.port)
        for first, last in [(1, FEW), (FEW + 1, MANY)]:
            add_saves(worker, first, last)
            measure(client, last)
        [(counted,)] = worker("sql", "SELECT sum(size) FROM game_save")
        [(on_disk,)] = worker(
            "sql",
            "SELECT pg_database_size(current_database())"
            if database
            else "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        )
        print(f"Saves of {counted / 2**20:.0f} MB, in a database of {on_disk / 2**20:.0f} MB")


if __name__ == "__main__":
    main()
