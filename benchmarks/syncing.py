"""What syncing costs a slow phone with a long history: python -m benchmarks.syncing

Plays five guesses in Chromium, with the CPU slowed four times and 10,000 stored games, before and
after linking the device. A key waits at most for the task that is running, so it reports the
longest task that each action leads to, and their sum. Both are CPU time, from Chromium's trace.
"""

import json
import shutil
import statistics
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from playwright.sync_api import Browser, Page, expect, sync_playwright

from benchmarks.page_load import CPU_SLOWDOWN, STORE_GAMES, STORED_GAMES
from benchmarks.site import THIS, empty_site, serving

# No answer is among these, so the game goes on.
GUESSES = ["soare", "unlit", "dumpy", "vozhd", "waqfs"]
SCORED = "#board .tile:is(.correct, .present, .absent)"


def tasks(browser: Browser, page: Page, act: Callable[[], object]) -> list[float]:
    """The milliseconds of each task of the page's main thread, until it has synced."""
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    act()
    page.wait_for_timeout(2500)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    named = (each for each in events if each["name"] == "thread_name")
    main = {each["tid"] for each in named if each["args"]["name"] == "CrRendererMain"}
    ran = (each for each in events if each["name"] == "RunTask" and each["tid"] in main)
    return [each.get("tdur", 0) / 1000 for each in ran]


def guess(page: Page, word: str) -> None:
    before = page.locator(SCORED).count()
    page.keyboard.type(f"{word}\n")
    expect(page.locator(SCORED)).to_have_count(before + len(word), timeout=60_000)


def measure(name: str, browser: Browser, page: Page, url: str) -> None:
    page.goto(url)
    page.wait_for_timeout(3000)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    acts: dict[str, list[Callable[[], object]]] = {
        "opening the page": [page.reload] * 3,
        "a guess": [partial(guess, page, word) for word in GUESSES],
        "a return to the tab": [partial(page.evaluate, "dispatchEvent(new Event('focus'))")] * 3,
    }
    for what, repeats in acts.items():
        runs = [tasks(browser, page, act) for act in repeats]
        longest, total = (statistics.median(map(each, runs)) for each in (max, sum))
        print(f"{name}, {what}: longest task {longest:.0f} ms, {total:.0f} ms in all", flush=True)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def main() -> None:
    with ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        settings = stack.enter_context(empty_site())
        server = stack.enter_context(serving(settings, [*THIS.manage, "serve"], THIS))
        site = f"http://127.0.0.1:{server.port}"
        page = browser.new_page(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
        page.goto(f"{site}/healthz")
        page.evaluate(STORE_GAMES, STORED_GAMES)
        measure("Not linked", browser, page, f"{site}/practice")
        for name in ["Statistics", "Link a device"]:
            page.get_by_role("button", name=name, exact=True).click()
        page.locator("[data-code]").wait_for(timeout=300_000)
        measure("Linked", browser, page, site)


if __name__ == "__main__":
    main()
