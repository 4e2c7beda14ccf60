"""How soon a slow phone sees a scored guess, and its download: python -m benchmarks.page_load

Serves the shipped bank from a temporary directory, and loads each playing page in Chromium with
562 ms of latency, 180 kB/s and the CPU slowed four times.
"""

import shutil
import statistics
from contextlib import ExitStack
from typing import NamedTuple
from urllib.parse import urljoin

from playwright.sync_api import APIRequestContext, Browser, BrowserContext, Page, sync_playwright

from benchmarks.site import THIS, argument_parser, empty_site, in_turns, report, serving

SLOW_LINE = {
    "offline": False,
    "latency": 562,
    "downloadThroughput": 180_000,
    "uploadThroughput": 84_000,
}
CPU_SLOWDOWN = 4
PAGES = ["daily", "practice", "challenge"]

# An impatient player, who closes the rules, types a word once a letter shows, and presses Enter.
# Each time is that of the frame which first shows the letter, or the scored row.
PLAYER = """(word) => {
    const count = (selector) => document.querySelectorAll(selector).length;
    const press = (key) =>
        document.body?.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
    const until = async (isDone) => {
        while (!isDone()) {
            if (performance.now() > 30_000) throw new Error(`Stuck at: ${document.body.innerText}`);
            await new Promise((resolve) => setTimeout(resolve, 10));
        }
    };
    const frame = () =>
        new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
    const scored = () => count("#board .tile:is(.correct, .present, .absent)");
    window.played = (async () => {
        await until(() => {
            document.querySelector("#rules[open] button")?.click();
            press(word[0]);
            return count("#board .typed");
        });
        const [typedAt, before] = [frame(), scored()];
        [...word.slice(1), "Enter"].forEach(press);
        await until(() => scored() > before);
        return Promise.all([typedAt, frame()]);
    })();
}"""
ROUND_TRIP = """window.drawnAt = (async () => {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    await new Promise(requestAnimationFrame);
    document.body.textContent = await (await fetch(location.href)).text();
    await new Promise(requestAnimationFrame);
    return performance.now();
})();"""
STORED_GAMES = 10_000
STORE_GAMES = """(count) => {
    const results = {};
    for (let n = 0; n < count; n++) {
        results[`practice:${n}:${n}`] = {
            wordId: 1e14 + n, language: "en", length: 5, maxTries: 6, date: null, number: null,
            mode: "practice", hardMode: false, hintsUsed: 0, startedAt: n, finishedAt: n,
            won: true, gaveUp: false, tries: 3, word: "crane", difficulty: 3.9,
            guesses: Array(3).fill({guess: "crane", colors: [..."ggggg"]}),
        };
    }
    const state = {version: 1, settings: {rulesSeen: true}, games: {}, results};
    localStorage.setItem("wordle-state", JSON.stringify(state));
}"""
SLOWEST_KEY = """() => Math.max(...[..."crane", ...Array(5).fill("Backspace")].map((key) => {
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
    document.body.getBoundingClientRect();
    return performance.now() - start;
}))"""


class Visit(NamedTuple):
    scored_seconds: float
    typed_seconds: float
    kilobytes: float
    requests: int
    key_milliseconds: float


def slow_page(context: BrowserContext, sizes: list[int]) -> Page:
    """A throttled tab, which adds the size of each response to `sizes`."""
    page = context.new_page()
    devtools = context.new_cdp_session(page)
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    # A new tab is busy for a moment, which is no part of the visit.
    page.wait_for_timeout(1000)
    return page


def floor(browser: Browser, site: str) -> float:
    """Seconds to draw a line of text, then fetch and draw another: the least any game can take."""
    with browser.new_context() as context:
        page = slow_page(context, [])
        page.add_init_script(ROUND_TRIP)
        page.goto(f"{site}/healthz", wait_until="commit")
        return float(page.evaluate("window.drawnAt")) / 1000


def visit(context: BrowserContext, url: str, word: str) -> Visit:
    """The size is of everything, headers too, until the network falls quiet."""
    sizes: list[int] = []
    page = slow_page(context, sizes)
    page.add_init_script(f"({PLAYER})({word!r})")
    page.goto(url, wait_until="commit")
    typed_at, scored_at = page.evaluate("window.played")
    page.wait_for_timeout(2500)
    slowest_key = page.evaluate(SLOWEST_KEY)
    page.close()
    requests = sum(size > 0 for size in sizes)
    return Visit(scored_at / 1000, typed_at / 1000, sum(sizes) / 1000, requests, slowest_key)


def visits(browser: Browser, url: str) -> dict[str, Visit]:
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        measured = {"first": visit(context, url, "soare"), "return": visit(context, url, "unlit")}
        with context.new_page() as page:
            page.goto(urljoin(url, "/healthz"))
            page.evaluate(STORE_GAMES, STORED_GAMES)
            # A tab that closes at once can lose so large a write.
            page.wait_for_timeout(1000)
        return measured | {f"{STORED_GAMES:,} games": visit(context, url, "soare")}


def describe(runs: list[Visit]) -> str:
    scored, typed, kilobytes, requests, key = map(statistics.median, zip(*runs, strict=True))
    return (
        f"scored {scored:.2f} s, typed {typed:.2f} s, "
        f"{kilobytes:4.1f} kB in {requests:.0f} requests, slowest key {key:2.0f} ms"
    )


def page_urls(client: APIRequestContext, site: str) -> dict[str, str]:
    word_id = client.post(f"{site}/api/challenge", data={"word": "crane"}).json()["wordId"]
    paths = {"daily": "/", "practice": "/practice", "challenge": f"/challenge/{word_id}"}
    for path in paths.values():
        # The server's own first request is not the player's to wait for.
        client.get(site + path)
    return {name: site + path for name, path in paths.items()}


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--runs", type=int, default=5, help="the median of this many is shown")
    parser.add_argument("--page", choices=PAGES, help="only this one")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        client, urls = playwright.request.new_context(), {}
        for checkout in arguments.checkouts:
            settings = stack.enter_context(empty_site())
            server = stack.enter_context(serving(settings, [*checkout.manage, "serve"], checkout))
            site = f"http://127.0.0.1:{server.port}"
            urls[checkout] = page_urls(client, site)
        least = statistics.median(floor(browser, site) for _ in range(arguments.runs))
        print(f"Two round trips for a line of text each take {least:.2f} s")
        for name in [arguments.page] if arguments.page else PAGES:
            pages = {checkout: each[name] for checkout, each in urls.items()}
            runs = in_turns(pages, arguments.runs, lambda url: visits(browser, url))
            for kind in runs[THIS][0]:
                figures = {each: describe([run[kind] for run in runs[each]]) for each in runs}
                report(f"{name}, {kind}", figures)


if __name__ == "__main__":
    main()
