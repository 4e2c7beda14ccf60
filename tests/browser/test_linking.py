import json

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import TODAY, Player, figures, result, state, wins
from tests.support.site import wait_until

pytestmark = pytest.mark.slow

OPENING = {"played": 200, "won": 200, "currentStreak": 200, "maxStreak": 200, "bars": []}
SAVE_KEY = "localStorage.getItem('wordle-save:/')"


def shown_code(player):
    code = player.page.locator("[data-code]")
    expect(code).to_be_visible()
    return code.inner_text()


def enter(player, code):
    player.page.goto(f"{player.site.url}/go")
    player.page.locator("[name=code]").fill(code)
    player.page.keyboard.press("Enter")
    expect(player.notices).to_contain_text("This device is now linked.")
    return player.settle()


def synced(player, act):
    """Act, and return the request that then changes the save."""
    with player.page.expect_response(
        lambda r: r.url.endswith("/sync") and r.request.post_data_json.get("changes")
    ) as sent:
        act()
    assert sent.value.json()["written"]
    return sent.value


def come_back(player):
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_players_games_follow_her_until_she_deletes_the_save(new_context, own_site):
    phone, laptop = (Player(new_context().new_page(), own_site) for _ in range(2))
    practice = {f"practice:{n}:1": result(None, mode="practice") for n in range(700)}
    phone.seed(state(results=practice | wins("2027-01-02", "2027-01-03"), colorBlind=True))
    laptop.seed(state(results=wins("2027-01-01")) | {"opening": OPENING | {"date": "2026-12-31"}})
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))

    # Until she links, nothing of this is fetched or kept.
    phone.open().guess("hello").show("Statistics", "statistics")
    assert [url for url in asked if "save" in url or "api/key" in url] == []
    assert (phone.page.context.cookies(), own_site.sql("SELECT 1 FROM game_save")) == ([], [])

    # The laptop has a save of its own, which Safari has left only in the cookie.
    laptop.open().click("Statistics").click("Link a device")
    shown_code(laptop)
    laptop.page.goto(f"{own_site.url}/healthz")
    laptop.page.evaluate("localStorage.clear()")

    dialog = phone.show("Link a device", "link-device")
    code = shown_code(phone)
    expect(dialog.get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(phone.page)
    enter(laptop, code).expect_letters("hello")
    expect(dialog).to_contain_text("The code has been used.")
    expect(dialog.locator("[data-code]")).to_have_count(0)
    phone.close_dialog()
    expect(phone.page.locator("#statistics")).to_contain_text("Includes 200 games")
    assert figures(phone.page.locator("#statistics")) == [203, 100, 203, 203]
    assert own_site.sql("SELECT COUNT(*) FROM game_save") == [(1,)]
    phone.close_dialog()

    # The phone's guess waits for the connection, and the laptop plays that row meanwhile.
    phone.page.route("**/api/guess", lambda route: route.abort())
    expect(phone.type("ghost\n").notices).to_contain_text("Your move is waiting.")
    reply = synced(laptop, lambda: laptop.guess("audio"))
    assert len(reply.request.post_data) + len(reply.body()) < 1000
    come_back(phone)
    phone.expect_letters("helloaudio")
    expect(phone.notices).to_contain_text("Another device played this game first")
    expect(phone.notices).not_to_contain_text("waiting")
    phone.page.unroute("**/api/guess")

    # A save that does not answer holds up no guess, and catches up later.
    phone.page.route("**/api/save/**", lambda route: None)
    phone.guess("jumpy").finish("crane").close_dialog()
    phone.page.goto(f"{own_site.url}/healthz")
    phone.page.unroute("**/api/save/**")
    # A held request may arrive after all, and then this page's first write is stale.
    phone.open()
    saved = "SELECT 1 FROM game_saveentry WHERE name = ? AND value LIKE '%finishedAt%'"
    wait_until(lambda: own_site.sql(saved, TODAY))
    come_back(laptop)
    expect(laptop.results).to_contain_text("Solved in 4")
    assert laptop.saved()["results"] == phone.saved()["results"]

    key = phone.page.evaluate(SAVE_KEY)
    phone.page.evaluate("localStorage.clear()")
    phone.page.reload()
    wait_until(lambda: phone.page.evaluate(SAVE_KEY) == key)
    expect(phone.page.locator("#rules")).to_be_hidden()
    expect(phone.results).to_contain_text("Solved in 4")
    expect(phone.page.locator("html")).to_have_attribute("data-palette", "color-blind")
    phone.close_dialog().click("Statistics").click("Back up or restore")
    with phone.page.expect_download() as download:
        phone.click("Save to a file")
    backup = download.value.path().read_text()
    assert len(json.loads(backup)["results"]) == 704
    assert "save" not in json.loads(backup)
    assert key not in backup + json.dumps(phone.saved()) + own_site.log.read_text() + str(asked)

    phone.close_dialog().click("Delete the save").click("Delete")
    expect(phone.page.locator("#statistics")).to_contain_text("on this device only")
    assert own_site.sql("SELECT 1 FROM game_saveentry") == []
    come_back(laptop)
    expect(laptop.notices).to_contain_text("The save was deleted.")
    for player in [phone, laptop]:
        assert (player.page.context.cookies(), player.page.evaluate(SAVE_KEY)) == ([], None)
        assert TODAY in player.saved()["results"]


def test_linking_is_offered_once_after_the_fifth_daily_and_can_be_undone(page, site):
    player = Player(page, site)
    player.seed(state(results=wins("2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03")))
    player.open().finish("crane")
    expect(player.button("Link a device")).to_be_visible()
    player.reload()
    expect(player.results).to_be_visible()
    expect(player.button("Link a device")).to_have_count(0)

    player.close_dialog().click("Statistics").click("Link a device")
    shown_code(player)
    player.close_dialog().click("Unlink this device").click("Unlink")
    expect(page.locator("#statistics")).to_contain_text("on this device only")
    assert (page.context.cookies(), page.evaluate(SAVE_KEY)) == ([], None)
    assert len(player.saved()["results"]) == 5
