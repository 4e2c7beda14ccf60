"""axe on every screen, and a game by keyboard and screen reader."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import Player, game, result, state, wins

HISTORY = {
    "results": wins("2027-01-01") | {"daily:en:2027-01-02": result("2027-01-02", won=False)},
    "games": {"daily:en:2027-01-03": game("2027-01-03", mode="archive")},
}


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("color_blind", [False, True])
@pytest.mark.slow
def test_axe_finds_nothing_on_any_screen(new_context, site, theme, color_blind):
    # Each palette takes a different size, so that dialogs are seen both whole and scrolling.
    size = {"width": 320, "height": 568} if color_blind else {"width": 1366, "height": 900}
    page = new_context(viewport=size).new_page()
    player = Player(page, site)
    player.seed(state(**HISTORY, theme=theme, colorBlind=color_blind) | {"games": "damaged"})
    player.open()
    today = site.get("/api/daily").json()["wordId"]
    site.post("/api/guess", {"wordId": today, "guess": "crane", "tryNo": 1})

    def check_dialog(name, dialog_id, loaded="h2"):
        player.show(name, dialog_id).locator(loaded).first.wait_for()
        assert_accessible(page)
        page.keyboard.press("Escape")

    check_dialog("Help", "rules")
    check_dialog("Menu", "menu")
    player.guess("react", "slate", "hello", "jumpy").click("Hint").type("a \n")
    expect(page.locator("#told")).to_contain_text("Hint")
    assert_accessible(page)
    player.type("<<").finish("crane")
    player.results.get_by_text("Everyone").click()
    assert_accessible(page)
    check_dialog("Coach", "coach", loaded=".tile")
    player.results.get_by_text("More ways to share").click()
    assert_accessible(page)
    check_dialog("Challenge a friend with this word", "challenge", loaded="input")
    player.close_dialog().show("Statistics", "statistics")
    assert_accessible(page)
    check_dialog("crane Daily, 4 Jan 5/6", "past-game")
    check_dialog("Back up or restore", "backup")
    player.close_dialog()
    check_dialog("Settings", "settings")

    player.seed(state(**HISTORY, theme=theme, colorBlind=color_blind)).open("/practice")
    assert_accessible(page)
    player.guess("hello")
    check_dialog("Give up", "give-up")
    for path in ["/archive", "/challenge", "/challenge/1"]:
        page.goto(site.url + path)
        assert_accessible(page)


def test_a_whole_game_by_keyboard_and_screen_reader(page, site):
    player = Player(page, site)
    page.goto(site.url)
    expect(player.button("Play")).to_be_focused()
    player.type("\n")
    expect(page.locator("#board")).to_be_focused()
    page.evaluate("""() => {
        window.said = [];
        new MutationObserver(() => said.push(announcer.textContent))
            .observe(announcer, {childList: true});
    }""")

    player.guess("react").type("c")
    expect(player.tiles.nth(2)).to_have_accessible_name("A, correct")
    expect(player.tiles.nth(5)).to_have_accessible_name("C")
    expect(player.tiles.nth(6)).to_have_accessible_name("empty")
    expect(player.key("t")).to_have_accessible_name("T, absent")
    player.type("rane\n")
    expect(player.results.get_by_role("heading", level=2)).to_be_focused()
    assert page.evaluate("said") == [
        "Guess 1, react: R present, E present, A correct, C present, T absent.",
        "Guess 2, crane: C correct, R correct, A correct, N correct, E correct.",
    ]
    page.keyboard.press("Escape")
    expect(page.locator("#board")).to_be_focused()


def test_a_recent_game_keeps_the_focus_on_return_to_the_tab(page, site):
    player = Player(page, site).seed(state(**HISTORY)).open()
    row = player.show("Statistics", "statistics").locator(".recent button").last
    row.focus()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(row).to_be_focused()
