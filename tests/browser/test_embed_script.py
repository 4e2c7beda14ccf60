"""embed.js in the pages of a real second site."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.player import SCORED
from tests.support import chromium
from tests.support.publisher import Publisher
from tests.support.site import wait_until

pytestmark = pytest.mark.slow

PAGE = """<!doctype html><meta name=viewport content="width=device-width"><title>Puzzles</title>
<script>var origin = "an advert's", heard = []; onmessage = ({ data }) => heard.push(data)</script>
<body style="margin: 0">%s"""
ALLOWED, DENIED = 0, 1
TODAY = "daily:en:2027-01-04"
OVERFLOW = "({scrollWidth, scrollHeight}) => [scrollWidth - innerWidth, scrollHeight - innerHeight]"
FILL_STORAGE = """() => {
    for (let size = 2 ** 22, n = 0; size >= 1; ) {
        try { localStorage.setItem(`ad${n++}`, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""
DENY_STORAGE = """<script>Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError") }
})</script>"""


@pytest.fixture(scope="module")
def paper():
    with Publisher() as paper:
        yield paper


@pytest.fixture(scope="module")
def sister():
    """Another origin of the game's own site, where a frame's storage is the game's own."""
    with Publisher("127.0.0.1") as sister:
        yield sister


@pytest.fixture(scope="module")
def game(copy_site, paper, sister):
    site = copy_site()
    site.schedule("2027-01-04", "crane")
    site.sql("UPDATE game_edition SET embed_from = ?", f"{paper.url} {sister.url}")
    story = "<b>Cranes</b> are back", "https://paper.example/cranes"
    site.sql("UPDATE game_puzzle SET headline = ?, story_url = ? WHERE answer = 'crane'", *story)
    site.manage("edition", "club", "--members", "--embed-from", paper.url)
    yield site.start_prepared()
    site.kill()


@pytest.fixture
def start_browser(browser, tmp_path):
    """Starts Chromium on one profile, which allows or denies storage to other sites' frames."""
    (tmp_path / "Default").mkdir()
    errors = []

    @contextmanager
    def start(storage):
        preferences = {"profile": {"cookie_controls_mode": storage}}
        (tmp_path / "Default" / "Preferences").write_text(json.dumps(preferences))
        options = {"reduced_motion": "reduce", "viewport": {"width": 360, "height": 560}}
        with browser.browser_type.launch_persistent_context(
            tmp_path, **chromium.options(), **options
        ) as profile:
            profile.on("weberror", lambda problem: errors.append(problem.error))
            yield profile.pages[0]

    yield start
    assert errors == []


def script(game, attributes="", root="/"):
    return f'<script src="{game.url}{root}embed.js" {attributes} async></script>'


def frame_of(page, index=0):
    return page.locator("iframe").nth(index).content_frame


def expect_rows(frame, rows):
    expect(frame.locator(f"#board .tile{SCORED}")).to_have_count(5 * rows)


def guess(page, frame, word, rows):
    frame.locator("#board").click()
    page.keyboard.type(f"{word}\n")
    expect_rows(frame, rows)


def go_to(frame, name):
    frame.get_by_role("button", name="Menu").click()
    frame.locator("#menu").get_by_role("link", name=name).click()


def host_copy(page, game):
    return json.loads(page.evaluate(f"localStorage.getItem('wordle-embed:{game.url}/')") or "{}")


def test_a_readers_games_last_where_a_frame_has_no_storage(start_browser, paper, game):
    article = paper.publish(script(game) * 2, PAGE)
    with start_browser(DENIED) as page:
        page.goto(paper.publish(script(game, 'data-page="daily"'), PAGE))
        frame = frame_of(page)
        frame.locator("#rules button").click()
        assert "SecurityError" in frame.locator("html").evaluate(
            "() => { try { localStorage } catch (error) { return error.name } }"
        )
        assert page.locator("iframe").bounding_box()["height"] <= 560
        assert frame.locator("html").evaluate(OVERFLOW) == [0, 0]
        guess(page, frame, "slate", 1)
        go_to(frame, "Archive")
        frame.locator('a[href$="2027-01-01"]').click()
        guess(page, frame, "shirt", 1)
        go_to(frame, "Daily")
        expect(frame.locator("#board")).to_have_text("slate", ignore_case=True)
        expect(frame.locator("#notices")).not_to_contain_text("not saved")

    with start_browser(DENIED) as page:
        page.goto(article)
        other_tab = page.context.new_page()
        other_tab.goto(article)
        expect_rows(frame_of(other_tab), 1)
        guess(other_tab, frame_of(other_tab), "react", 2)
        expect_rows(frame_of(other_tab, 1), 2)
        page.bring_to_front()
        expect_rows(frame_of(page, 1), 2)
        guess(page, frame_of(page, 1), "crane", 3)
        expect_rows(frame_of(other_tab), 3)
        assert host_copy(page, game)["results"][TODAY]["tries"] == 3

        card = frame_of(page, 1).locator("#results")
        story = card.get_by_role("link", name="<b>Cranes</b> are back")
        page.context.route("https://paper.example/*", lambda route: route.fulfill(body="Cranes"))
        with page.context.expect_page() as opened:
            story.click()
        expect(opened.value).to_have_url("https://paper.example/cranes")
        opened.value.close()
        card.get_by_role("button", name="Copy").click()
        card.get_by_role("button", name="Share", exact=True).click()
        counts = "SELECT event, count FROM game_eventtally WHERE event > 0 ORDER BY event"
        wait_until(lambda: game.sql(counts) == [(1, 1), (2, 1)])

        game.set_time("2027-01-05T12:00:00Z")
        try:
            page.reload()
            with page.expect_request("**/api/guess") as sent:
                guess(page, frame_of(page), "slate", 1)
        finally:
            game.set_time("2027-01-04T12:00:00Z")
        assert sent.value.post_data_json["lastPlayed"] == "yesterday"
        assert page.context.cookies() == []


def test_a_host_whose_storage_is_full_or_denied_plays_on_and_says_so(start_browser, paper, game):
    with start_browser(DENIED) as page:
        page.goto(paper.publish("", PAGE))
        page.evaluate(FILL_STORAGE)
        for before in ["", DENY_STORAGE]:
            page.goto(paper.publish(before + script(game), PAGE))
            frame = frame_of(page)
            frame.locator("#rules button").click()
            with page.expect_request("**/api/guess") as sent:
                guess(page, frame, "slate", 1)
            assert "lastPlayed" not in sent.value.post_data_json
            expect(frame.locator("#notices")).to_contain_text("Games are not saved here.")
            go_to(frame, "Archive")
            expect(frame.locator('a[href$="2027-01-01"]')).to_be_visible()
            go_to(frame, "Daily")
            expect_rows(frame, 1)


def test_what_a_plain_iframe_saved_is_merged_in(start_browser, paper, game):
    plain = paper.publish(f'<iframe src="{game.url}/" width=360 height=560></iframe>', PAGE)
    with start_browser(ALLOWED) as page:
        page.goto(plain)
        frame = frame_of(page)
        frame.locator("#rules button").click()
        guess(page, frame, "slate", 1)
        assert page.evaluate("localStorage.length") == 0

        page.goto(paper.publish(script(game), PAGE))
        expect_rows(frame, 1)
        guess(page, frame, "react", 2)
        wait_until(lambda: len(host_copy(page, game)["games"][TODAY]["guesses"]) == 2)

        # Where only the frame can save, it does.
        page.goto(paper.publish(DENY_STORAGE + script(game), PAGE))
        guess(page, frame, "shirt", 2)
        page.goto(plain)
        expect(frame.locator("#board")).to_have_text("slateshirt", ignore_case=True)


def test_forged_messages_change_only_the_hosts_own_copy(page, paper, sister, game):
    page.goto(game.url)
    page.locator("#rules button").click()
    guess(page, page, "slate", 1)
    page.evaluate("""() => {
        const state = JSON.parse(localStorage["wordle-state"]);
        localStorage["wordle-state"] = JSON.stringify({...state, unknown: "PRIVATE"});
        localStorage["wordle-member:/"] = "PRIVATE";
    }""")
    first_party = page.evaluate("({...localStorage})")
    state = json.loads(first_party["wordle-state"])
    state["games"][TODAY]["guesses"] *= 3
    forged = {"type": "wordle:copy", "text": json.dumps(state), "revision": 9, "canSave": True}

    advert = f'<iframe src="{paper.publish("", PAGE)}"></iframe><iframe srcdoc=""></iframe>'
    page.goto(sister.publish(script(game) + advert, PAGE))
    expect(page.locator("iframe")).to_have_count(3)
    frame = frame_of(page)
    expect_rows(frame, 1)
    erase = {"type": "wordle:save", "id": 1, "revision": 1, "texts": ["{}"]}
    # Neither another origin, nor another window of the right origin, is listened to.
    for other in [1, 2]:
        frame_of(page, other).locator("html").evaluate(
            """(_, [forged, erase]) => {
                parent.postMessage(erase, "*");
                for (const n of [0, 1, 2]) parent[n].postMessage(forged, "*");
            }""",
            [forged, erase],
        )
    guess(page, frame, "react", 2)
    wait_until(lambda: len(host_copy(page, game)["games"][TODAY]["guesses"]) == 2)
    assert [m for m in page.evaluate("heard") if m.get("texts") == ["{}"]] == [erase] * 2

    send = "(data) => document.querySelector('iframe').contentWindow.postMessage(data, '*')"
    for damaged in [None, "text", {"type": "wordle:saved", "id": 1, "kept": 7}]:
        page.evaluate(send, damaged)
    for change in [{"text": 5}, {"revision": None}, {"text": "{"}, {"text": '{"games": []}'}, {}]:
        page.evaluate(send, forged | change)
    expect_rows(frame, 3)
    assert "PRIVATE" not in json.dumps(page.evaluate("[heard, {...localStorage}]"))
    page.goto(game.url)
    assert page.evaluate("({...localStorage})") == first_party


def test_a_members_token_and_games_never_reach_the_host(page, paper, game, tmp_path):
    (tmp_path / "names.txt").write_text("Ada\n")
    added = game.manage("add_members", tmp_path / "names.txt", "--edition", "club").stdout
    token = added.partition("#m=")[2].split()[0].strip('",')
    page.goto(paper.publish(script(game, 'data-theme="dark"', "/e/club/"), PAGE))
    frame = frame_of(page)
    expect(frame.locator("html")).to_have_attribute("data-theme", "dark")
    frame.get_by_label("Paste your link").fill(f"{game.url}/e/club/#m={token}")
    page.keyboard.press("Enter")
    frame.locator("#rules button").click()
    guess(page, frame, "slate", 1)
    page.wait_for_function("heard.at(-1).type === 'wordle:started'")
    told = page.evaluate("heard")
    assert {message["type"] for message in told} == {"wordle:load", "wordle:started"}
    assert token not in json.dumps(told)
    assert page.evaluate("localStorage.length") == 0


def test_the_frame_takes_the_hosts_look_and_fits_its_screen(page, paper, game):
    code = script(game, 'data-header="off"') + script(game, 'data-theme="light" data-page="set/1"')
    page.goto(paper.publish(f'<main style="background: oklch(0.2 0 0)">{code}</main>', PAGE))
    expect(page.locator("main > script + iframe")).to_have_count(2)
    frame, fixed = frame_of(page), frame_of(page, 1)
    expect(frame.locator("html")).to_have_attribute("data-theme", "dark")
    expect(fixed.locator("h1")).to_have_text("That list of words is not here")
    expect(fixed.locator("html")).to_have_attribute("data-theme", "light")
    page.evaluate("document.querySelector('main').style.background = '#fff'")
    expect(frame.locator("html")).to_have_attribute("data-theme", "light")

    frame.locator("#rules button").click()
    expect(frame.locator(".site-name")).to_be_hidden()
    frame.get_by_role("button", name="Menu").click()
    frame.get_by_role("button", name="Settings").click()
    frame.get_by_label("Theme").select_option("dark")
    expect(frame.locator("html")).to_have_attribute("data-theme", "dark")
    page.keyboard.press("Escape")
    for width, height in [(320, 454), (390, 664), (740, 330)]:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(
            """([width, height]) => {
                const box = document.querySelector("iframe").getBoundingClientRect();
                return box.width === width && box.height <= height;
            }""",
            arg=[width, height],
        )
        expect(frame.locator('[data-key="enter"]')).to_be_in_viewport(ratio=1)
        wait_until(lambda: frame.locator("html").evaluate(OVERFLOW) == [0, 0])


def test_the_game_starts_though_its_host_is_silent_or_its_bundle_is_lost(page, paper, game):
    page.clock.install()
    silent = f'<iframe src="{game.url}/" name="wordle-embed {paper.url} 0"></iframe>'
    page.goto(paper.publish(silent, PAGE))
    page.wait_for_function("heard.length")
    expect(frame_of(page).locator("#board .tile")).to_have_count(0)
    page.clock.fast_forward(8000)
    expect(frame_of(page).locator("#rules")).to_be_visible()
    page.route("**/embedded*.js", lambda route: route.abort())
    page.goto(paper.publish(script(game), PAGE))
    expect(frame_of(page).locator("#rules")).to_be_visible()
    assert page.evaluate("heard") == []


def test_every_site_around_a_nested_page_must_be_named(page, paper, sister, game):
    """As in Google Sites. A sandbox with no origin, as in WordPress's editor, gets a link."""
    box = f'<iframe src="{paper.publish(script(game), PAGE)}" width=380 height=640 %s></iframe>'
    page.goto(sister.publish(box % "", PAGE))
    expect(frame_of(frame_of(page)).locator("#rules")).to_be_visible()
    page.goto(sister.publish(box % "sandbox=allow-scripts", PAGE))
    expect(frame_of(page).get_by_role("link")).to_have_attribute("href", f"{game.url}/")
    with (
        Publisher() as stranger,
        page.expect_console_message(lambda m: "frame-ancestors" in m.text),
    ):
        page.goto(stranger.publish(box % "", PAGE))
