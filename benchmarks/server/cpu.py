"""CPU time of one request through the whole WSGI application, in a process for each stack."""

import io
import os
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import get_context
from statistics import median

from django.core.servers.basehttp import get_internal_wsgi_application

from benchmarks.site import Environment

ROUNDS = 15
# Each stack gets the same time, so that the slowest does not set the length of the run.
ROUND_SECONDS = 0.15


def _enter(environment: Environment) -> None:
    os.environ.update(environment)


def _microseconds(body: bytes) -> float:
    application = get_internal_wsgi_application()
    request = {
        "REQUEST_METHOD": "POST",
        "PATH_INFO": "/api/guess",
        "HTTP_HOST": "127.0.0.1",
        "REMOTE_ADDR": "127.0.0.1",
        "CONTENT_TYPE": "application/json",
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.url_scheme": "http",
    }
    started, sent = time.process_time(), 0
    while sent % 10 or time.process_time() - started < ROUND_SECONDS:
        sent += 1
        response = application(request | {"wsgi.input": io.BytesIO(body)}, lambda *_: print)
        assert b"true" in b"".join(response), response
        response.close()
    return (time.process_time() - started) / sent * 1e6


def compare(stacks: dict[str, Environment], body: bytes) -> dict[str, float]:
    """Median microseconds a request. The stacks take turns, so that noise reaches them alike."""
    with ExitStack() as stack:
        processes = {
            name: stack.enter_context(ProcessPoolExecutor(1, get_context("spawn"), _enter, (env,)))
            for name, env in stacks.items()
        }
        rounds = [
            {
                name: process.submit(_microseconds, body).result()
                for name, process in processes.items()
            }
            for _ in range(ROUNDS)
        ]
    return {name: median(timings[name] for timings in rounds) for name in stacks}
