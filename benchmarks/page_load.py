"""How soon a slow phone can type, and what it downloads: python -m benchmarks.page_load

Serves the shipped bank from a temporary directory, and loads each playing page in Chromium with
562 ms of latency, 180 kB/s and the CPU slowed four times.
"""

import argparse
import contextlib
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, sync_playwright

MANAGE = Path(__file__).parents[1] / "manage.py"
SLOW_LINE = {
    "offline": False,
    "latency": 562,
    "downloadThroughput": 180_000,
    "uploadThroughput": 84_000,
}
CPU_SLOWDOWN = 4

# An impatient player, who closes the rules and keeps pressing a key until its letter shows.
PLAYER = """window.typedAt = new Promise((resolve) => {
    const timer = setInterval(() => {
        document.querySelector("#rules[open] button")?.click();
        document.body?.dispatchEvent(new KeyboardEvent("keydown", {key: "a", bubbles: true}));
        if (!document.querySelector("#board .tile")?.textContent) return;
        clearInterval(timer);
        requestAnimationFrame(() => resolve(performance.now()));
    }, 10);
});"""


class Visit(NamedTuple):
    seconds: float
    kilobytes: float
    requests: int


@contextlib.contextmanager
def running_site() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    ours = {name: value for name, value in os.environ.items() if not name.startswith("WORDLE_")}
    with tempfile.TemporaryDirectory() as data_dir:
        server = subprocess.Popen(
            [sys.executable, MANAGE, "serve", "--bind", f"127.0.0.1:{port}", "--workers", "1"],
            env=ours | {"WORDLE_DATA_DIR": data_dir},
            stdout=subprocess.DEVNULL,
        )
        try:
            while not is_listening(port):
                if server.poll() is not None:
                    sys.exit("The server did not start.")
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()
            server.wait()


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def visit(context: BrowserContext, url: str) -> Visit:
    """The size is of everything, headers too, until the network falls quiet."""
    page = context.new_page()
    sizes: list[int] = []
    devtools = context.new_cdp_session(page)
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    page.add_init_script(PLAYER)
    page.goto(url, wait_until="commit")
    milliseconds = page.evaluate("window.typedAt")
    page.locator("#aids > *").first.wait_for(state="attached")
    page.wait_for_timeout(2500)
    page.close()
    return Visit(milliseconds / 1000, sum(sizes) / 1000, sum(size > 0 for size in sizes))


def report(browser: Browser, name: str, url: str, runs: int) -> None:
    pairs = []
    for _ in range(runs):
        with browser.new_context(viewport={"width": 390, "height": 844}) as context:
            pairs.append((visit(context, url), visit(context, url)))
    for kind, visits in zip(["first", "return"], zip(*pairs, strict=True), strict=True):
        seconds, kilobytes, requests = map(statistics.median, zip(*visits, strict=True))
        print(f"{name:10} {kind:7} {seconds:5.2f} s {kilobytes:5.1f} kB {requests:3.0f} requests")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="the median of this many is shown")
    runs = parser.parse_args().runs
    with running_site() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        client = playwright.request.new_context(base_url=site)
        word_id = client.post("/api/challenge", data={"word": "crane"}).json()["wordId"]
        pages = {"daily": "/", "practice": "/practice", "challenge": f"/challenge/{word_id}"}
        for name, path in pages.items():
            # The server's own first request is not the player's to wait for.
            client.get(path)
            report(browser, name, site + path, runs)


if __name__ == "__main__":
    main()
