"""Load through gunicorn on loopback. Every run is bounded in time or in count."""

import http.client
import json
import os
import re
import secrets
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.site import Server

JSON = {"Content-Type": "application/json"}
# Stands in a body for the id that wrk gives to each round of bodies.
GAME_ID = "THE_GAME"
WRK_SCRIPT = """
local bodies, sent = {{ {bodies} }}, 0
request = function()
  local game = "{run}-" .. math.floor(sent / #bodies)
  local body = bodies[sent % #bodies + 1]:gsub("{game_id}", game)
  sent = sent + 1
  return wrk.format("POST", nil, {{ ["Content-Type"] = "application/json" }}, body)
end
"""


class Run(NamedTuple):
    requests: int
    a_second: float
    microseconds: float  # Of the workers' CPU, for each request.


def guess(word_id: int, word: str, try_number: int) -> str:
    """As the page sends it for a daily. Only a first guess and a last one are counted."""
    body = {"wordId": word_id, "guess": word, "tryNo": try_number, "gameId": GAME_ID}
    return json.dumps(body | ({"lastPlayed": "yesterday"} if try_number == 1 else {}))


def _workers(server: Server) -> list[Path]:
    children = Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split()
    return [Path("/proc", pid) for pid in children]


def cpu_seconds(server: Server) -> float:
    stats = [(worker / "stat").read_text().rpartition(")")[2] for worker in _workers(server)]
    ticks = sum(int(field) for stat in stats for field in stat.split()[11:13])
    return ticks / os.sysconf("SC_CLK_TCK")


def worker_megabytes(server: Server) -> float:
    """The resident memory of the largest worker."""
    statuses = "".join((worker / "status").read_text() for worker in _workers(server))
    return max(map(int, re.findall(r"VmRSS:\s*(\d+)", statuses))) / 1024


def run(server: Server, bodies: list[str], seconds: int) -> Run:
    quoted = ", ".join(f"'{body}'" for body in bodies)
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write(WRK_SCRIPT.format(bodies=quoted, run=secrets.token_hex(4), game_id=GAME_ID))
        script.flush()
        options = ["-t1", "-c16", f"-d{seconds}s", "--timeout=10s", "--script", script.name]
        url = f"http://127.0.0.1:{server.port}/api/guess"
        before = cpu_seconds(server)
        report = subprocess.check_output(["wrk", *options, url], text=True)
        used = cpu_seconds(server) - before
    assert "Non-2xx" not in report, report
    assert "Socket errors" not in report, report
    requests = int(re.findall(r"(\d+) requests in", report)[0])
    rate = float(re.findall(r"Requests/sec:\s*(\S+)", report)[0])
    return Run(requests, rate, used / requests * 1e6)


def ask(server: Server, path: str, body: str | None = None) -> Any:
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)) as client:
        client.request("POST" if body else "GET", path, body, JSON)
        return json.load(client.getresponse())


def send(server: Server, bodies: Iterable[str]) -> None:
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=10)) as client:
        for body in bodies:
            # As bytes, so that the body leaves in one packet with the headers.
            client.request("POST", "/api/guess", body.encode(), JSON)
            response = client.getresponse()
            response.read()
            assert response.status in {200, 404}, response.status


def slowest_beside_stalled_clients(server: Server, body: str) -> float:
    """The slowest of 200 new connections' guesses, beside 50 idle and 50 half-sent requests."""
    head = b"POST /api/guess HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
    stalled = [b""] * 50 + [head] * 25 + [head + b"Content-Length: 99\r\n\r\n{"] * 25
    slowest = 0.0
    with ExitStack() as stack:
        for start in stalled:
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(start)
        # Long enough to cover gunicorn setting the idle connections aside, after five seconds.
        for _ in range(200):
            started = time.monotonic()
            send(server, [body])
            slowest = max(slowest, time.monotonic() - started)
            time.sleep(0.03)
    return slowest
