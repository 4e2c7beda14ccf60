"""python -m benchmarks.server [cpu] [load] [memory] [stalled]. Needs Linux, and wrk for `load`."""

import random
import sqlite3
import string
import subprocess
import sys
from contextlib import closing
from itertools import islice, product
from pathlib import Path
from typing import Any

from benchmarks.server import cpu, load
from benchmarks.site import MANAGE, SERVE, Environment, empty_site, serving

GUNICORN = [sys.executable, "-m", "gunicorn", "--config", "python:wordle_site.gunicorn_config"]
GUNICORN += ["django.core.servers.basehttp:get_internal_wsgi_application()"]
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


def game(site: Environment) -> list[str]:
    """Four guesses that win today's daily."""
    [(word_id, answer)] = sql(
        site,
        "SELECT public_id, text FROM game_puzzle JOIN game_word w ON answer_id = w.id "
        "WHERE date IS NOT NULL",
    )
    words = ["soare", "clint", "dumky", answer]
    return [load.guess(word_id, word, number) for number, word in enumerate(words, start=1)]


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
            stacks(site) | {f"ours, {size:,} words": large}, game(site)[0].encode()
        )
    for name, microseconds in timings.items():
        print(f"CPU, {name}: {microseconds:.0f} µs, {microseconds / timings['bare']:.1f} x bare")


def measure_load(site: Environment) -> None:
    rates = {}
    for name, environment in stacks(site).items():
        with serving(environment, GUNICORN) as server:
            rates[name] = load.requests_a_second(server, game(site)[:1])
    for name, rate in rates.items():
        print(f"Load, {name}: {rate:,.0f} a second, {rate / rates['textbook']:.1f} x textbook")
    with serving(site) as server:
        games = load.requests_a_second(server, game(site)) / 4
    [(counted,)] = sql(site, "SELECT sum(count) FROM game_tally")
    print(f"Load, whole games of four guesses: {games:,.0f} a second, {counted:,} counted")


def measure_memory(site: Environment) -> None:
    sql(
        site,
        "INSERT INTO game_puzzle (public_id, answer_id, shared, clue, note) "
        "SELECT 100000000000000 + id, id, 1, '', '' FROM game_word",
    )
    real = [row[0] for row in sql(site, "SELECT public_id FROM game_puzzle WHERE shared")]
    chance = random.Random(0)
    noise = map("".join, product(string.ascii_lowercase, repeat=5))
    bodies = (
        load.guess(chance.choice([chance.choice(real), chance.randrange(10**15)]), word, 1)
        for word in noise
    )
    with serving(site, [*SERVE, "--workers", "1"]) as server:
        sent = 0
        for requests in [10_000, 50_000, 50_000]:
            load.send(server, islice(bodies, requests))
            sent += requests
            megabytes = load.worker_megabytes(server)
            print(f"Memory after {sent:,} guesses at real and unknown ids: {megabytes:.1f} MB")


def measure_stalled(site: Environment) -> None:
    with serving(site) as server:
        seconds = load.slowest_beside_stalled_clients(server, game(site)[0])
    print(f"Slowest answer beside 100 stalled connections: {seconds * 1000:.0f} ms")


PARTS = {
    "cpu": measure_cpu,
    "load": measure_load,
    "stalled": measure_stalled,
    "memory": measure_memory,
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(__doc__)
    with empty_site() as blank:
        subprocess.run([*MANAGE, "prepare", "--verbosity", "0"], env=blank, check=True)
        for part in sys.argv[1:] or PARTS:
            PARTS[part](blank | OURS)
