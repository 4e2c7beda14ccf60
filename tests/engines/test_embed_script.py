"""A reader's game in another site's page outlasts the browser, in Firefox and in WebKit."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.engines import drivers
from tests.engines.window import BACKSPACE, ENTER, Window
from tests.support.publisher import Publisher
from tests.support.site import wait_until

ESCAPE = "\ue00c"
# The page reports to its server, since nothing else can look into an undriven browser.
PAGE = """<!doctype html><title>Puzzles</title><body style="margin: 0; width: 400px">%s<script>
onmessage = ({ data }) => data.texts || fetch("/" + encodeURIComponent(JSON.stringify(data)));
</script>"""


@contextmanager
def firefox(home, url):
    with drivers.firefox(home) as send:
        window = Window(send)
        window.open(url)
        wait_until(lambda: window.find("iframe"))
        # Marionette's keys do not cross into another site's process by themselves.
        send("SwitchToFrame", id=0)

        def play(word):
            window.click("body")
            window.type(ESCAPE + BACKSPACE * 5 + word + ENTER)

        yield play


@contextmanager
def webkit(home, url):
    """Under WebDriver, WebKit forgets all storage when it closes. So this one gets X's own keys."""
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    with (
        drivers.desktop(home) as env,
        drivers.running(home, program, "--enable-itp", url, **env) as process,
    ):

        def xdotool(*arguments):
            subprocess.run(["/usr/bin/xdotool", *arguments], env=env, check=True)

        def play(word):
            xdotool("mousemove", "200", "250", "click", "1")
            xdotool("key", "Escape", *["BackSpace"] * 5, *word, "Return")

        yield play
        xdotool("key", "ctrl+q")
        process.wait(60)


@pytest.fixture(scope="module")
def paper():
    with Publisher() as paper:
        yield paper


@pytest.fixture(scope="module")
def game(copy_site, paper):
    site = copy_site()
    site.schedule("2027-01-04", "crane")
    site.sql("UPDATE game_edition SET embed_from = ?", paper.url)
    yield site.start_prepared()
    site.kill()


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_game_goes_on_after_the_browser_was_closed(browser, paper, game, tmp_path):
    article = paper.publish(f'<script src="{game.url}/embed.js" async></script>', PAGE)

    def heard(kind):
        messages = [json.loads(path[1:]) for path in paper.asked if path.startswith("/{")]
        return [message for message in messages if message["type"] == f"wordle:{kind}"]

    def visit(word, until):
        paper.asked.clear()
        with browser(tmp_path, article) as play:
            wait_until(lambda: heard("load"))
            # Keys that come before the game is ready are lost, and a repeated word uses no try.
            return wait_until(lambda: heard(until) or play(word))

    visit("slate", until="started")
    [finished] = visit("crane", until="finished")
    assert (finished["won"], finished["tries"]) == (True, 2)
    assert not heard("started")
