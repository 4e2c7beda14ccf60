"""What 500 editions of 200 words cost a worker: python -m benchmarks.editions

Needs Linux. Each site has a process of its own, which calls the whole WSGI application.
"""

import io
import json
import os
import random
import string
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import django
from django.core.servers.basehttp import get_internal_wsgi_application
from django.db import connection, transaction

from benchmarks.site import MANAGE, Environment, empty_site
from game.rules.words import LENGTHS

EDITIONS = 500
WORDS = 200
ROUNDS = 150
GUESSES_A_ROUND = 50
ROOTS = [f"/e/class-{number}/" for number in range(EDITIONS)]
SETTINGS = {"DJANGO_SETTINGS_MODULE": "wordle_site.settings", "WORDLE_RATE_LIMIT": "1000000000"}
OPENERS = {4: "tale", 5: "soare", 6: "ratios", 7: "retains", 8: "relation"}

_application = cache(get_internal_wsgi_application)
_dailies: dict[str, Any] = {}


def _enter(environment: Environment) -> None:
    os.environ.update(environment)
    django.setup()


@contextmanager
def process(site: Environment) -> Iterator[ProcessPoolExecutor]:
    with ProcessPoolExecutor(1, get_context("spawn"), _enter, (site | SETTINGS,)) as worker:
        yield worker


@transaction.atomic
def make_editions() -> None:
    """Each has words of 3 to 15 letters, half of them shipped. One of them is today's."""
    from game import clock, editions, history
    from game.models import Puzzle, Word

    chance, user = random.Random(0), history.command_line_user()
    known = list(Word.objects.targets().values_list("text", flat=True))
    for root in ROOTS:
        edition = editions.create(root.split("/")[2], user)
        texts = set(chance.sample(known, WORDS // 2))
        while len(texts) < WORDS:
            texts.add("".join(chance.choices(string.ascii_lowercase, k=chance.randint(3, 15))))
        words = [Word(edition=edition, text=text, chosen=True) for text in sorted(texts)]
        Word.objects.bulk_create(words)
        Puzzle.objects.create(answer=chance.choice(words), date=clock.today())


def add_a_word() -> None:
    from game.models import Edition, Word

    Word.objects.create(edition=Edition.objects.get(slug="class-0"), text="zorua")


def ask(path: str, body: object = None) -> Any:
    sent = json.dumps(body).encode() if body else b""
    request = {
        "REQUEST_METHOD": "POST" if body else "GET",
        "PATH_INFO": path,
        "HTTP_HOST": "127.0.0.1",
        "REMOTE_ADDR": "127.0.0.1",
        "CONTENT_TYPE": "application/json",
        "CONTENT_LENGTH": str(len(sent)),
        "wsgi.url_scheme": "http",
        "wsgi.input": io.BytesIO(sent),
    }
    response = _application()(request, lambda *_: print)
    reply = json.loads(b"".join(response))
    response.close()
    assert "error" not in reply, reply
    return reply


def guess(root: str, puzzle: Any, try_number: int = 2) -> None:
    word = OPENERS.get(puzzle["length"], "e" * puzzle["length"])
    body = {"wordId": puzzle["wordId"], "guess": word, "tryNo": try_number}
    reply = ask(f"{root}api/guess", body)
    assert reply["valid"], (puzzle, reply)


def megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def play_dailies(roots: list[str]) -> float:
    for root in roots:
        _dailies[root] = ask(f"{root}api/daily")
        guess(root, _dailies[root])
    return megabytes()


def practise(roots: list[str]) -> float:
    for root in roots:
        for length in LENGTHS:
            guess(root, ask(f"{root}api/play-again", {"length": length}))
    return megabytes()


def seconds_guessing(roots: list[str], try_number: int) -> float:
    started = time.process_time()
    for root in random.choices(roots, k=GUESSES_A_ROUND):
        guess(root, _dailies[root], try_number)
    return time.process_time() - started


def reads(roots: list[str]) -> str:
    """What a guess in each of these editions reads, once the worker has looked for edits."""
    from game.words import shipped
    from game.worker import cache

    statements = []

    def note(execute: Any, sql: str, *rest: Any) -> Any:
        statements.append(sql)
        return execute(sql, *rest)

    time.sleep(cache.CHECK_SECONDS)
    files = shipped._words.__wrapped__.cache_info  # type: ignore[attr-defined]
    before = files().misses
    with connection.execute_wrapper(note):
        play_dailies(roots)
    of_words = sum('FROM "game_word"' in sql for sql in statements)
    return f"{of_words} queries for words, {files().misses - before} shipped banks"


def measure(one: ProcessPoolExecutor, many: ProcessPoolExecutor) -> None:
    for name, play in [("dailies", play_dailies), ("practice of every length", practise)]:
        alone, crowded = one.submit(play, ["/"]).result(), many.submit(play, ["/", *ROOTS]).result()
        print(f"Memory after {name}: {crowded:.0f} MB against {alone:.0f}, {crowded / alone:.2f} x")
    # Dealing a shipped word first copies its row, an edit after which the edition is read again.
    time.sleep(2)
    one.submit(play_dailies, ["/"]).result()
    many.submit(play_dailies, ["/", *ROOTS]).result()
    cases = {
        "a guess in main": (["/"], 2),
        "a guess in any edition": (ROOTS, 2),
        # Each is counted as a game begun.
        "a first guess in any edition": (ROOTS, 1),
    }
    for name, (roots, try_number) in cases.items():
        # The sites take turns, so that noise reaches them alike.
        crowded = alone = 0.0
        for _ in range(ROUNDS):
            crowded += many.submit(seconds_guessing, roots, try_number).result()
            alone += one.submit(seconds_guessing, ["/"], try_number).result()
        print(f"CPU of {name}: {crowded / alone:.2f} x a site with main alone")


if __name__ == "__main__":
    with ExitStack() as stack:
        plain, school = (stack.enter_context(empty_site()) for _ in range(2))
        for site in (plain, school):
            subprocess.run([*MANAGE, "prepare", "--verbosity", "0"], env=site, check=True)
        curator, one, many = (stack.enter_context(process(s)) for s in (school, plain, school))
        curator.submit(make_editions).result()
        measure(one, many)
        curator.submit(add_a_word).result()
        print("After an edit, the others read", many.submit(reads, ["/", *ROOTS[1:]]).result())
        print("The edited one reads", many.submit(reads, ROOTS[:1]).result())
