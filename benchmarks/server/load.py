"""Load through gunicorn on loopback. Every run is bounded in time or in count."""

import http.client
import json
import re
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterable
from contextlib import ExitStack, closing
from pathlib import Path

from benchmarks.site import Server

SECONDS = 8
WRK_SCRIPT = """
local bodies, sent = {{ {bodies} }}, 0
request = function()
  sent = sent + 1
  local headers = {{ ["Content-Type"] = "application/json" }}
  return wrk.format("POST", nil, headers, bodies[sent % #bodies + 1])
end
"""


def guess(word_id: int, word: str, try_number: int) -> str:
    return json.dumps({"wordId": word_id, "guess": word, "tryNo": try_number})


def requests_a_second(server: Server, bodies: list[str]) -> float:
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write(WRK_SCRIPT.format(bodies=", ".join(f"'{body}'" for body in bodies)))
        script.flush()
        options = ["-t1", "-c16", f"-d{SECONDS}s", "--script", script.name]
        url = f"http://127.0.0.1:{server.port}/api/guess"
        report = subprocess.check_output(["wrk", *options, url], text=True)
    assert "Non-2xx" not in report, report
    assert "Socket errors" not in report, report
    return float(re.findall(r"Requests/sec:\s*(\S+)", report)[0])


def send(server: Server, bodies: Iterable[str]) -> None:
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=10)) as client:
        for body in bodies:
            # As bytes, so that the body leaves in one packet with the headers.
            client.request(
                "POST", "/api/guess", body.encode(), {"Content-Type": "application/json"}
            )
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
        # Long enough to cover gunicorn giving up on the idle connections.
        for _ in range(200):
            started = time.monotonic()
            send(server, [body])
            slowest = max(slowest, time.monotonic() - started)
            time.sleep(0.12)
    return slowest


def worker_megabytes(server: Server) -> float:
    """The resident memory of the largest worker. Needs Linux."""
    workers = Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split()
    statuses = "".join(Path(f"/proc/{pid}/status").read_text() for pid in workers)
    return max(map(int, re.findall(r"VmRSS:\s*(\d+)", statuses))) / 1024
