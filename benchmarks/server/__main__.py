"""What a guess costs: python -m benchmarks.server [PART ...]

Needs Linux and wrk. `postgres` runs `games` and `bursts` again, on a throwaway PostgreSQL. Only
`cpu` measures the checkouts that --against names.
"""

import json
import os
import random
import shutil
import string
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import islice, product
from statistics import median

from benchmarks.server import cpu, load
from benchmarks.server.burst import burst
from benchmarks.site import (
    SERVE,
    THIS,
    Checkout,
    Environment,
    Server,
    Worker,
    argument_parser,
    in_turns,
    medians,
    prepared_site,
    serving,
    working,
)

GUNICORN = [sys.executable, "-m", "gunicorn", "--config", "python:benchmarks.server.gunicorn"]
GUNICORN += ["django.core.servers.basehttp:get_internal_wsgi_application()"]
SERVE_PREPARED = [*SERVE, "--no-prepare"]
PUPILS = 400
ROUNDS = 9
LONGEST_LIST = 199_999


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


def todays_id(site: Environment) -> int:
    with working(site) as worker:
        return int(worker("ask", "/api/daily")["wordId"])


def plain_guess(site: Environment) -> str:
    return load.guess(todays_id(site), "soare", 2)


def report_cpu(cases: dict[str, tuple[Worker, str]]) -> None:
    timings = cpu.compare(cases)
    for name, rounds in timings.items():
        ratio = median(own / bare for own, bare in zip(rounds, timings["bare"], strict=True))
        print(f"CPU, {name}: {median(rounds):.0f} µs, {ratio:.2f} x bare")


def measure_cpu(site: Environment, others: Sequence[Checkout] = ()) -> None:
    with ExitStack() as stack:
        body = plain_guess(site)
        cases = {
            name: (stack.enter_context(working(stacks(site)[name])), body)
            for name in ["bare", "textbook"]
        }
        sites = {THIS: site} | {each: stack.enter_context(prepared_site(each)) for each in others}
        for name, try_number in {"mid-game": 2, "a game's first": 1}.items():
            for checkout, its_site in sites.items():
                worker = stack.enter_context(working(its_site, checkout))
                worker("start_serving")
                body = load.guess(worker("ask", "/api/daily")["wordId"], "soare", try_number)
                cases[f"{checkout.root.name}, {name}"] = worker, body
        report_cpu(cases)


def measure_large_bank(site: Environment) -> None:
    chance = random.Random(0)
    with ExitStack() as stack:
        large = stack.enter_context(prepared_site())
        with working(large) as curator:
            for _ in range(5):
                lengths = chance.choices(range(5, 9), k=LONGEST_LIST)
                words = ["".join(chance.choices(string.ascii_lowercase, k=k)) for k in lengths]
                options = ["--role", "guess", "--keep-roles", "--skip-bad"]
                curator("command", "import_words", "-", *options, stdin="\n".join(["word", *words]))
            size = curator("command", "export_words").count("\n") - 1
        sites = {"bare": stacks(site)["bare"], "ours": site, f"ours, {size:,} words": large}
        report_cpu(
            {
                name: (
                    stack.enter_context(working(each)),
                    plain_guess(large if each is large else site),
                )
                for name, each in sites.items()
            }
        )


def measure_load(site: Environment) -> None:
    body = plain_guess(site)
    with ExitStack() as stack:
        servers = {
            name: stack.enter_context(serving(environment, GUNICORN))
            for name, environment in stacks(site).items()
        }
        runs = in_turns(servers, ROUNDS, lambda server: load.run(server, [body], 1).a_second)
    for name, rates in runs.items():
        ratio = median(rates) / median(runs["textbook"])
        spread = f"{min(rates):,.0f} to {max(rates):,.0f}"
        print(f"Load, {name}: {median(rates):,.0f} a second ({spread}), {ratio:.1f} x textbook")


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
        f"Games: {median(run.a_second for run in runs) / 4:,.0f} a second; "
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
            statuses: Counter[int] = Counter()
            times = []
            for _ in range(3):
                started, before = time.perf_counter(), load.cpu_seconds(server)
                statuses.update(reply.status for reply in burst(server.port, path, bodies))
                times.append((time.perf_counter() - started, load.cpu_seconds(server) - before))
            print(f"{PUPILS} at once, {path}: {medians(times, decimals=0)}, {dict(statuses)}")


def measure_postgres(site: Environment) -> None:
    print("On PostgreSQL:", flush=True)
    again = [sys.executable, "-m", "benchmarks.server", "games", "bursts"]
    subprocess.run([sys.executable, "-m", "tests.support.postgres", *again], check=True)


def measure_memory(site: Environment) -> None:
    chance = random.Random(0)
    with working(site) as worker:
        guesses = worker("command", "export_words", "--role", "guess").splitlines()[1:]
        words = [line.partition(",")[0].lstrip("'") for line in chance.sample(guesses, 4500)]
        real = [worker("ask", "/api/challenge", {"word": word})["wordId"] for word in words]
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


PARTS: dict[str, Callable[[Environment], None]] = {
    "cpu": measure_cpu,
    "large": measure_large_bank,
    "load": measure_load,
    "games": measure_games,
    "bursts": measure_bursts,
    "stalled": measure_stalled,
    "memory": measure_memory,
    "postgres": measure_postgres,
}

if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    options = parser.parse_args()
    if not set(options.parts) <= set(PARTS) or not shutil.which("wrk"):
        sys.exit(parser.format_help())
    PARTS["cpu"] = partial(measure_cpu, others=options.checkouts[1:])
    with prepared_site(WORDLE_DATABASE_URL=os.environ.get("TEST_DATABASE_URL", "")) as prepared:
        for part in options.parts or PARTS:
            PARTS[part](prepared)
