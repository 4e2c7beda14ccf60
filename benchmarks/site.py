"""Throwaway sites with the shipped bank, of this checkout or of another."""

import argparse
import http.client
import os
import pickle
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from statistics import median
from subprocess import DEVNULL, PIPE
from typing import Any, NamedTuple, TypeVar

Environment = dict[str, str]
Name = TypeVar("Name")
Case = TypeVar("Case")
Result = TypeVar("Result")


class Checkout(NamedTuple):
    root: Path
    python: str

    @property
    def manage(self) -> list[str]:
        return [self.python, str(self.root / "manage.py")]


THIS = Checkout(Path(__file__).parents[1], sys.executable)
MANAGE = THIS.manage
SERVE = [*MANAGE, "serve"]
# The limiter is on and counts every request, but never refuses one.
SETTINGS = {"DJANGO_SETTINGS_MODULE": "wordle_site.settings", "WORDLE_RATE_LIMIT": "1000000000"}


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    """Its `checkouts` are this one and any that --against names."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--against",
        dest="checkouts",
        metavar="CHECKOUT",
        action="append",
        default=[THIS],
        type=lambda root: Checkout(
            Path(root).resolve(), f"{Path(root).resolve()}/.venv/bin/python"
        ),
        help="another checkout, with its own .venv, to measure in turns with this one",
    )
    return parser


class Server(NamedTuple):
    port: int
    pid: int
    seconds_to_start: float


@contextmanager
def empty_site() -> Iterator[Environment]:
    """The environment of a site with default settings and an empty data directory."""
    inherited = {name: value for name, value in os.environ.items() if "WORDLE_" not in name}
    with tempfile.TemporaryDirectory() as directory:
        yield inherited | {"WORDLE_DATA_DIR": directory}


@contextmanager
def prepared_site(checkout: Checkout = THIS, **settings: str) -> Iterator[Environment]:
    with empty_site() as site:
        site |= SETTINGS | settings
        subprocess.run([*checkout.manage, "prepare", "--verbosity", "0"], env=site, check=True)
        yield site


def manage(site: Environment, *arguments: str, text: str = "") -> str:
    return subprocess.check_output([*MANAGE, *arguments], env=site, input=text, text=True)


class Worker:
    """Calls the functions of worker.py by name, in a process of their own."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin and process.stdout  # noqa: PT018
        self.calls, self.results = process.stdin, process.stdout

    def __call__(self, function: str, *arguments: Any, **options: Any) -> Any:
        pickle.dump((function, arguments, options), self.calls)
        self.calls.flush()
        return pickle.load(self.results)


@contextmanager
def working(site: Environment, checkout: Checkout = THIS) -> Iterator[Worker]:
    command = [checkout.python, "-P", str(Path(__file__).with_name("worker.py"))]
    environment = site | {"PYTHONPATH": str(checkout.root)}
    with subprocess.Popen(command, env=environment, stdin=PIPE, stdout=PIPE) as process:
        try:
            yield Worker(process)
        finally:
            process.kill()


@contextmanager
def prepared_workers(
    checkouts: Sequence[Checkout], **settings: str
) -> Iterator[dict[Checkout, Worker]]:
    """A worker for each checkout, on a site of its own."""
    with ExitStack() as stack:
        sites = {each: stack.enter_context(prepared_site(each, **settings)) for each in checkouts}
        yield {each: stack.enter_context(working(site, each)) for each, site in sites.items()}


def in_turns(
    cases: Mapping[Name, Case], rounds: int, measure: Callable[[Case], Result]
) -> dict[Name, list[Result]]:
    """Measure each case once a round, so that the machine's noise reaches them alike."""
    results: dict[Name, list[Result]] = {name: [] for name in cases}
    for _ in range(rounds):
        for name, case in cases.items():
            results[name].append(measure(case))
    return results


def child_seconds() -> float:
    """The CPU time of the child processes that have ended."""
    times = os.times()
    return times.children_user + times.children_system


def medians(times: Sequence[tuple[float, float]], decimals: int = 1) -> str:
    wall, cpu = (median(each) * 1000 for each in zip(*times, strict=True))
    return f"{wall:,.{decimals}f} ms ({cpu:,.{decimals}f} of CPU)"


def report(subject: str, figures: Mapping[Checkout, str]) -> None:
    columns = (f"{checkout.root.name}: {figure:<36}" for checkout, figure in figures.items())
    print(f"{subject:<46}{'  '.join(columns)}".rstrip(), flush=True)


def _answers(port: int) -> bool:
    with suppress(OSError), closing(http.client.HTTPConnection("127.0.0.1", port)) as client:
        client.request("GET", "/healthz")
        return bool(client.getresponse().read())
    return False


@contextmanager
def serving(
    environment: Environment, command: list[str] = SERVE, checkout: Checkout = THIS
) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    started = time.monotonic()
    command = [*command, "--bind", f"127.0.0.1:{port}"]
    # gunicorn imports from the working directory first.
    with subprocess.Popen(command, env=environment, cwd=checkout.root, stdout=DEVNULL) as process:
        try:
            while not _answers(port):
                if process.poll() is not None or time.monotonic() - started > 180:
                    sys.exit("The server did not start.")
                time.sleep(0.02)
            yield Server(port, process.pid, time.monotonic() - started)
        finally:
            process.terminate()
