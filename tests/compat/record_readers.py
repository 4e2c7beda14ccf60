"""The part of a recording that covers a paper's readers: one who is linked, and one in its page."""

import json

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.support.site import wait_until

CURATE = """
gazette = editions.create("gazette", user, name="The Gazette", time_zone="America/New_York")
story = {"headline": "Shirts are back", "story_url": "https://example.org/shirts"}
schedule.start_today(content(gazette, "shirt", **story), user, edition=gazette)
words = [content(gazette, "otter"), content(gazette, "apple")]
made["quiz"] = sets.create("Quiz", words, user, edition=gazette).public_id
"""
EXPORTS = {"gazette": ["schedule"]}
DOWNLOADS = ["/admin/e/gazette/game/export/readership/"]
ROOT = "/e/gazette/"
STATE_KEY = f"wordle-state:{ROOT}"
STORAGE = "({...localStorage})"


def open_article(page, site):
    """The frame in a page that has the embed script. The site's own origin may always frame it."""
    article = f'<!doctype html><script src="{ROOT}embed.js" async></script>'
    page.route("**/article", lambda route: route.fulfill(body=article, content_type="text/html"))
    page.goto(f"{site.url}/article")
    return page.locator("iframe").content_frame


def _play_linked(page, site, made):
    """Leave a result, a game and a setting in a save, and a guess that waits."""
    reader = Player(page, site, STATE_KEY).open(ROOT).finish("slate", "shirt")
    expect(reader.results).to_contain_text("Shirts are back")
    with page.expect_response("**/api/readership"):
        reader.click("Copy")
    reader.close_dialog().click("Settings")
    page.get_by_label("Colour-blind palette").check()
    reader.close_dialog().open(f"{ROOT}set/{made['quiz']}").guess("audio")
    reader.click("Statistics").click("Link a device")
    expect(page.locator("[data-code]")).to_be_visible()
    reader.close_dialog().close_dialog()
    page.route("**/api/guess", lambda route: route.abort())
    expect(reader.type("hello\n").notices).to_contain_text("Your move is waiting.")
    [cookie] = wait_until(page.context.cookies)
    page.goto(f"{site.url}/healthz")
    storage = page.evaluate(STORAGE)
    made["save"] = storage[f"wordle-save:{ROOT}"]
    return {"storage": storage, "cookie": {key: cookie[key] for key in ["name", "value", "path"]}}


def _play_embedded(page, site):
    frame = open_article(page, site)
    frame.locator("#rules button").click()
    page.keyboard.type("jumpy\n")
    key = f"wordle-embed:{site.url}{ROOT}"
    wait_until(lambda: "colors" in page.evaluate(STORAGE).get(key, ""))
    return {name.replace(site.url, "{site}"): text for name, text in page.evaluate(STORAGE).items()}


def play(new_context, site, made):
    return {
        "linked.json": json.dumps(_play_linked(new_context().new_page(), site, made)),
        "embedded.json": json.dumps(_play_embedded(new_context().new_page(), site)),
    }


def calls(site, made):
    today = {"wordId": site.get(f"{ROOT}api/daily").json()["wordId"]}
    revision = site.call(f"{ROOT}api/save/sync", {"revision": 0}, made["save"]).json()["revision"]
    change = {"changes": {"settings": {"theme": "dark"}}, "checksum": "abc"}
    return [
        (f"{ROOT}api/daily", None, None),
        (f"{ROOT}api/summary", today | {"guesses": ["shirt"]}, None),
        (f"{ROOT}api/readership", today | {"action": "story"}, None),
        (f"{ROOT}api/save/sync", {"revision": 0}, made["save"]),
        (f"{ROOT}api/save/sync", change | {"revision": revision}, made["save"]),
        (f"{ROOT}api/save/sync", change | {"revision": revision}, made["save"]),
        (f"{ROOT}api/save/sync", {"revision": 0}, "no-such-key"),
    ]
