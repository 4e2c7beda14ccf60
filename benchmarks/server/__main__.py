"""python -m benchmarks.server [cpu] [load] [games] [bursts] [stalled] [memory] [postgres]

Needs Linux and wrk. `postgres` runs `games` and `bursts` again, on a throwaway PostgreSQL.
"""

import json
import os
import random
import shutil
import sqlite3
import string
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from itertools import islice, product
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.server import cpu, load
from benchmarks.server.burst import burst
from benchmarks.site import MANAGE, SERVE, Environment, Server, empty_site, serving

GUNICORN = [sys.executable, "-m", "gunicorn", "--config", "python:benchmarks.server.gunicorn"]
GUNICORN += ["django.core.servers.basehttp:get_internal_wsgi_application()"]
SERVE_PREPARED = [*SERVE, "--no-prepare"]
PUPILS = 400
ROUNDS = 6
# The limiter is on and counts every request, but never refuses one.
OURS = {"DJANGO_SETTINGS_MODULE": "wordle_site.settings", "WORDLE_RATE_LIMIT": "1000000000"}


def sql(site: Environment, statement: str, *parameters: object) -> list[Any]:
    with (
        closing(sqlite3.connect(f"{site['WORDLE_DATA_DIR']}/wordle.sqlite3")) as database,
        database,
    ):
        return database.execute(statement, parameters).fetchall()


def stacks(site: Environment) -> dict[str, Environment]:
    return {
        "bare": site | {"DJANGO_SETTINGS_MODULE": "benchmarks.server.bare"},
        "textbook": site | {"DJANGO_SETTINGS_MODULE": "benchmarks.server.textbook_settings"},
        "ours": site,
    }


def daily(server: Server) -> tuple[int, str]:
    """Today's id and word, at the price of a lost game."""
    word_id = load.ask(server, "/api/daily")["wordId"]
    return word_id, load.ask(server, "/api/guess", load.guess(word_id, "soare", 6))["word"]


def plain_guess(site: Environment) -> str:
    [(word_id,)] = sql(site, "SELECT public_id FROM game_puzzle WHERE date IS NOT NULL")
    return load.guess(word_id, "soare", 2)


def measure_cpu(site: Environment) -> None:
    with empty_site() as large:
        large |= OURS
        Path(large["WORDLE_DATA_DIR"], "static").mkdir()
        sql(site, "VACUUM INTO ?", f"{large['WORDLE_DATA_DIR']}/wordle.sqlite3")
        # Nine more words for each one, of the same length. Digits keep them unique.
        sql(
            large,
            "INSERT INTO game_word (text, role, definition, familiarity) "
            "SELECT printf('%d%0*x', value, length - 1, rank), role, '', familiarity "
            "FROM (SELECT *, row_number() OVER (PARTITION BY length) % (1 << 4 * (length - 1)) "
            "AS rank FROM game_word), json_each('[1,2,3,4,5,6,7,8,9]') WHERE true "
            "ON CONFLICT DO NOTHING",
        )
        [(size,)] = sql(large, "SELECT count(*) FROM game_word")
        timings = cpu.compare(
            stacks(site) | {f"ours, {size:,} words": large}, plain_guess(site).encode()
        )
    for name, microseconds in timings.items():
        print(f"CPU, {name}: {microseconds:.0f} µs, {microseconds / timings['bare']:.1f} x bare")


def fastest(runs: Sequence[load.Run]) -> load.Run:
    """With two workers, even the bare view's rate varies threefold from one run to the next."""
    return max(runs, key=lambda run: run.a_second)


def measure_load(site: Environment) -> None:
    rates = {}
    for name, environment in stacks(site).items():
        with serving(environment, GUNICORN) as server:
            runs = [load.run(server, [plain_guess(site)], seconds=1) for _ in range(ROUNDS)]
            rates[name] = fastest(runs).a_second
    for name, rate in rates.items():
        print(f"Load, {name}: {rate:,.0f} a second, {rate / rates['textbook']:.1f} x textbook")


def measure_games(site: Environment) -> None:
    """Won dailies of four guesses, in turns with guesses that neither begin nor end one."""
    with serving(site, SERVE_PREPARED) as server:
        word_id, answer = daily(server)
        words = ["soare", "clint", "dumky", answer]
        game = [load.guess(word_id, word, number) for number, word in enumerate(words, start=1)]
        runs = [load.run(server, game, 1) for _ in range(ROUNDS)]
        time.sleep(2)
        lost = json.dumps({"wordId": word_id, "guesses": ["soare"] * 6})
        counted = load.ask(server, "/api/summary", lost)["crowd"]["4"]
    print(
        f"Games: {fastest(runs).a_second / 4:,.0f} a second; "
        f"{sum(run.requests for run in runs) // 4:,} answered, {counted:,} counted"
    )
    # One worker, so that how the connections fall among workers favours neither kind.
    with serving(site, [*SERVE_PREPARED, "--workers", "1"]) as server:
        rounds = [
            (load.run(server, game[1:3], 1), load.run(server, game, 1)) for _ in range(ROUNDS)
        ]
    by_time = median(guesses.a_second / games.a_second for guesses, games in rounds)
    by_cpu = median(games.microseconds / guesses.microseconds for guesses, games in rounds)
    print(f"A game costs {by_time:.2f} x its four guesses in time, and {by_cpu:.2f} x in CPU")


def measure_bursts(site: Environment) -> None:
    with serving(site, SERVE_PREPARED) as server:
        word_id, answer = daily(server)
        games = [{"wordId": word_id, "gameId": f"pupil-{n:03}"} for n in range(PUPILS)]
        played = [game | {"guesses": ["soare", answer]} for game in games]
        bursts: dict[str, Sequence[object]] = {
            "/": [None] * PUPILS,
            "/api/guess": [game | {"guess": answer, "tryNo": 2} for game in games],
            "/api/summary": played,
            "/api/analysis": played,
            "/api/play-again": [{"seen": [word_id]}] * PUPILS,
        }
        for path, bodies in bursts.items():
            started, cpu_before = time.monotonic(), load.cpu_seconds(server)
            statuses = Counter(reply.status for reply in burst(server.port, path, bodies))
            seconds, used = time.monotonic() - started, load.cpu_seconds(server) - cpu_before
            print(f"{PUPILS} at once, {path}: {seconds:.1f} s, CPU {used:.1f} s, {dict(statuses)}")


def measure_postgres(site: Environment) -> None:
    print("On PostgreSQL:", flush=True)
    again = [sys.executable, "-m", "benchmarks.server", "games", "bursts"]
    subprocess.run([sys.executable, "-m", "tests.support.postgres", *again], check=True)


def measure_memory(site: Environment) -> None:
    sql(
        site,
        # The bursts have dealt some of these already.
        "INSERT OR IGNORE INTO game_puzzle (public_id, answer_id, shared, clue, note) "
        "SELECT 100000000000000 + id, id, 1, '', '' FROM game_word",
    )
    real = [row[0] for row in sql(site, "SELECT public_id FROM game_puzzle WHERE shared")]
    chance = random.Random(0)
    noise = map("".join, product(string.ascii_lowercase, repeat=5))
    bodies = (
        load.guess(chance.choice([chance.choice(real), chance.randrange(10**15)]), word, 2)
        for word in noise
    )
    with serving(site, [*SERVE_PREPARED, "--workers", "1"]) as server:
        sent = 0
        for requests in [3000, 3000, 3000]:
            load.send(server, islice(bodies, requests))
            sent += requests
            megabytes = load.worker_megabytes(server)
            print(f"Memory after {sent:,} guesses at real and unknown ids: {megabytes:.1f} MB")


def measure_stalled(site: Environment) -> None:
    with serving(site, SERVE_PREPARED) as server:
        seconds = load.slowest_beside_stalled_clients(server, plain_guess(site))
    print(f"Slowest answer beside 100 stalled connections: {seconds * 1000:.0f} ms")


PARTS = {
    "cpu": measure_cpu,
    "load": measure_load,
    "games": measure_games,
    "bursts": measure_bursts,
    "stalled": measure_stalled,
    "memory": measure_memory,
    "postgres": measure_postgres,
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS) or not shutil.which("wrk"):
        sys.exit(__doc__)
    with empty_site() as blank:
        blank["WORDLE_DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
        subprocess.run([*MANAGE, "prepare", "--verbosity", "0"], env=blank, check=True)
        for part in sys.argv[1:] or PARTS:
            PARTS[part](blank | OURS)
