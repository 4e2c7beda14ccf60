"""A whole school at once, on one worker."""

import json
import re
import resource
import socket
import sys
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import pytest

from benchmarks.server.burst import burst
from tests.support.crowds import play_together
from tests.support.site import ROOT

TODAY = 100000020270104


@pytest.mark.slow
def test_400_pupils_open_a_new_day_finish_it_and_ask_for_more(own_site):
    own_site.set_time("2027-01-05T00:00:00Z")
    play_together(own_site, own_site)


def test_analyses_past_the_queue_are_refused_and_use_up_no_allowance(make_site):
    # 300 analyses a minute.
    site = make_site(WORDLE_RATE_LIMIT=3000)
    game = {"wordId": TODAY, "guesses": ["slate", "crane"]}
    replies = burst(site.port, "/api/analysis", [game] * 400)
    refused = [reply for reply in replies if reply.status != 200]
    assert 100 < len(refused) < 400
    assert {(reply.status, json.loads(reply.body)["error"]["code"]) for reply in refused} == {
        (429, "busy")
    }
    assert {reply.headers["Retry-After"] for reply in refused} == {"1", "2", "3", "4", "5"}
    assert site.post("/api/analysis", game).status_code == 200


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
@pytest.mark.parametrize(("hard", "raised"), [(4096, 4096), (1024, 1024)])
def test_200_browsers_are_served_at_the_usual_limit_on_open_files(copy_site, hard, raised):
    _, ours = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (ours, ours))
    site = copy_site(WORDLE_RATE_LIMIT=0)
    site.schedule("2027-01-04", "crane")
    limited = ["prlimit", f"--nofile=1024:{hard}", sys.executable]
    serve = ["serve", "--no-prepare", "--workers", "1", "--bind", f"127.0.0.1:{site.port}"]
    with ExitStack() as stack:
        stack.callback(site.kill)
        site.spawn(ROOT / "manage.py", *serve, python=limited)
        site.wait_for_answer()
        logged = site.log.read_text()
        limits = Path(f"/proc/{site.process.pid}/limits").read_text()
        assert re.findall(r"Max open files +(\d+)", limits) == [str(raised)]

        address = ("127.0.0.1", site.port)
        clients = [stack.enter_context(socket.create_connection(address, 60)) for _ in range(1200)]
        for client in clients:
            client.sendall(b"GET /api/daily HTTP/1.1\r\nHost: localhost\r\n\r\n")
        statuses = Counter()
        for client in clients:
            statuses[client.recv(4096).partition(b"\r\n")[0]] += 1
            client.close()
        assert statuses == {b"HTTP/1.1 200 OK": 1200}
        assert site.log.read_text() == logged
