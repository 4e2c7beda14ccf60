"""The game in the article of a real second site."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import SCORED
from tests.support import chromium
from tests.support.publisher import Publisher
from tests.support.site import wait_until

ALLOWED, BLOCKED = 0, 1
ABOUT = {"mode": "daily", "date": "2027-01-04"}
OVERFLOW = "({scrollWidth, scrollHeight}) => [scrollWidth - innerWidth, scrollHeight - innerHeight]"


@pytest.fixture(scope="module")
def paper():
    with Publisher() as paper:
        yield paper


@pytest.fixture(scope="module")
def game(copy_site, paper):
    site = copy_site()
    site.schedule("2027-01-04", "crane", note=f"<b>Read</b> https://{paper.url[7:]}/story.")
    site.sql(
        "UPDATE game_edition SET embed_from = ?, page_address = ?, home_address = ?, accent = ?",
        *(paper.url, f"{paper.url}/puzzles", f"{paper.url}/home", "#1d4e89"),
    )
    site.manage("edition", "mot", "--name", "Le Mot", "--language", "fr", "--embed-from", paper.url)
    yield site.start_prepared()
    site.kill()


@pytest.fixture
def read(browser, paper, game, tmp_path):
    """Open an article in a profile that allows or blocks the storage of other sites' frames."""
    profiles, errors = [], []

    def read(storage, attributes=""):
        (tmp_path / "Default").mkdir()
        preferences = {"profile": {"cookie_controls_mode": storage}}
        (tmp_path / "Default" / "Preferences").write_text(json.dumps(preferences))
        profile = browser.browser_type.launch_persistent_context(
            tmp_path, **chromium.options(), reduced_motion="reduce"
        )
        profiles.append(profile)
        profile.on("weberror", lambda problem: errors.append(problem.error))
        page = profile.pages[0]
        page.goto(
            paper.publish(f'<iframe src="{game.url}/" width=300 height=480 {attributes}></iframe>')
        )
        return page, page.frame_locator("iframe")

    yield read
    for profile in profiles:
        profile.close()
    assert errors == []


def expect_undisturbed(page):
    assert page.evaluate("[scrollY, document.activeElement.tagName]") == [0, "BODY"]
    for key in ["ArrowDown", "Space"]:
        page.keyboard.press(key)
    page.wait_for_function("scrollY > 400")


def guess(page, frame, word, rows):
    page.keyboard.type(f"{word}\n")
    expect(frame.locator(f"#board .tile{SCORED}")).to_have_count(5 * rows)


def test_a_reader_plays_in_an_article_that_is_left_in_peace(read, paper, game):
    page, frame = read(ALLOWED, 'allow="clipboard-write; web-share"')
    expect(frame.locator("#rules")).to_be_visible()
    expect_undisturbed(page)
    frame.locator("#rules button").click()
    guess(page, frame, "slate", 1)
    assert frame.locator("html").evaluate(OVERFLOW) == [0, 0]
    page.wait_for_function("heard.length")
    assert page.evaluate("heard") == [{"type": "wordle:started", **ABOUT}]

    page.reload()
    frame.locator("#board").click()
    guess(page, frame, "crane", 2)
    note = frame.locator("#results .note")
    expect(note).to_contain_text("<b>Read</b>")
    expect(note.locator("a")).to_have_attribute("href", f"https://{paper.url[7:]}/story")
    expect(note.locator("a")).to_have_attribute("target", "_blank")
    assert page.evaluate("heard") == [{"type": "wordle:finished", **ABOUT, "won": True, "tries": 2}]
    share = frame.get_by_role("button", name="Share", exact=True)
    expect(share).to_have_css("background-color", "rgb(29, 78, 137)")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    frame.get_by_role("button", name="Copy").click()
    expect(frame.locator("#results")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"\n\n{paper.url}/puzzles")

    article = page.url
    page.goto("about:blank")
    page.goto(article)
    expect(frame.locator("#results")).to_be_visible()
    expect_undisturbed(page)
    assert page.evaluate("heard") == []
    frame.get_by_role("button", name="Close").click()
    with page.context.expect_page() as opened:
        frame.locator(".site-name a").click()
    expect(opened.value).to_have_url(f"{paper.url}/home")
    assert page.context.cookies() == []
    new_readers = "SELECT count FROM game_starttally WHERE last_played = 1"
    assert wait_until(lambda: game.sql(new_readers)) == [(1,)]


def test_a_sandbox_without_storage_or_forms_plays_on_and_offers_a_tab(read, game):
    page, frame = read(BLOCKED, 'sandbox="allow-scripts allow-same-origin allow-popups"')
    frame.locator("#rules button").click()
    guess(page, frame, "slate", 1)
    expect(frame.locator("#notices")).to_contain_text("Games are not saved here.")
    assert frame.locator("html").evaluate(OVERFLOW) == [0, 0]
    guess(page, frame, "crane", 2)
    frame.locator("#results").get_by_role("button", name="Close").click()
    with page.context.expect_page() as opened:
        frame.locator("#notices").get_by_role("link", name="Open in its own tab").click()
    opened.value.locator("#rules button").click()
    guess(opened.value, opened.value, "slate", 1)
    expect(opened.value.locator("#notices")).to_be_empty()


def test_the_first_word_in_a_frame_may_begin_with_a_composed_letter(page, paper, game):
    page.goto(paper.publish(f'<iframe src="{game.url}/e/mot/" width=300 height=480></iframe>'))
    frame = page.frame_locator("iframe")
    expect(frame.locator("#rules")).to_be_visible()
    expect_undisturbed(page)
    page.locator("iframe").evaluate("(frame) => frame.scrollIntoView()")
    frame.locator("#rules button").click()
    expect(frame.locator("#composer")).to_be_focused()
    page.keyboard.insert_text("é")
    page.keyboard.type("cole")
    expect(frame.locator("#board")).to_have_text("ecole", ignore_case=True)


def test_a_sandbox_that_cannot_reach_the_api_says_so_and_a_stranger_gets_nothing(page, paper, game):
    article = paper.publish(f'<iframe src="{game.url}/" sandbox="allow-scripts"></iframe>')
    page.goto(article)
    frame = page.frame_locator("iframe")
    expect(frame.locator("#sandboxed")).to_contain_text(f"into a new tab: {game.url}/")
    expect(frame.get_by_role("link", name="Open in its own tab")).to_be_visible()
    expect(frame.locator("#keyboard")).to_be_hidden()
    page.goto(paper.publish(f'<iframe src="{game.url}/" sandbox="allow-popups"></iframe>'))
    expect(frame.locator("noscript a")).to_have_attribute("href", f"{game.url}/")

    with (
        Publisher() as stranger,
        page.expect_console_message(lambda m: "frame-ancestors" in m.text),
    ):
        page.goto(stranger.publish(f'<iframe src="{game.url}/"></iframe>'))
    expect(frame.locator("#board")).to_have_count(0)
