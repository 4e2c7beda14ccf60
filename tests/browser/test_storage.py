"""Tabs, damage and a browser that will not save."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import TODAY, Player, figures, game, result, state, wins

BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); }})"""
FILL = """() => {
    let filler = "";
    for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
            localStorage.setItem("filler", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""


@pytest.fixture
def player(page, site):
    return Player(page, site)


def test_tabs_follow_each_other_and_a_setting_never_undoes_a_win(context, site, player):
    player.open()
    other = Player(context.new_page(), site).open()
    player.guess("slate")
    other.expect_letters("slate")
    other.guess("trace").show("Settings", "settings")
    player.expect_letters("slatetrace")
    player.finish("crane")

    other.page.get_by_label("Theme").select_option("dark")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    other.close_dialog()
    expect(other.results).to_contain_text("Solved in 3 attempts.")
    assert figures(other.results) == [1, 100, 1, 1]
    assert player.saved()["results"][TODAY]["won"]


@pytest.mark.parametrize("text", ["{", "null", "[]", "{}"])
def test_unreadable_storage_is_set_aside_and_the_game_plays(player, text):
    player.seed(text).open().guess("slate").reload().expect_letters("slate")
    assert player.saved().get("setAside") == (None if text == "{}" else [text])


def test_one_damaged_result_leaves_the_others(player):
    damaged = {"daily:en:2027-01-02": {"won": "perhaps"}}
    player.seed(state(results=wins("2027-01-03") | damaged)).open()
    expect(player.notices).to_contain_text("set aside")
    assert figures(player.finish("crane").results) == [2, 100, 2, 2]
    assert json.loads(player.saved()["setAside"][0]) == {"results": damaged}


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_the_game_plays_with_a_notice_when_nothing_can_be_saved(page, site, player, trouble):
    if trouble == "blocked":
        page.add_init_script(BLOCKED)
    else:
        page.goto(f"{site.url}/healthz")
        page.evaluate(FILL)
    player.open().guess("slate")
    expect(player.notices).to_contain_text("not being saved")
    player.click("Dismiss")
    assert figures(player.finish("crane").results) == [1, 100, 1, 1]
    expect(player.notices).to_be_empty()


def test_a_newer_versions_data_is_left_alone(player):
    newer = state() | {"version": 2}
    player.seed(newer).open().finish("crane")
    expect(player.notices).to_contain_text("newer version")
    assert player.saved() == newer


def test_a_practice_game_that_the_server_does_not_know_is_dropped_without_a_loss(player):
    player.seed(state(games={"practice:1:1": game(None, mode="practice")})).open("/practice")
    player.type("slate\n")
    expect(player.toast).to_contain_text("does not count as a loss")
    assert player.saved()["games"] == player.saved()["results"] == {}
    player.expect_letters("slate")
    player.type("\n")
    expect(player.scored).to_have_count(5)


def test_a_daily_that_the_server_does_not_know_is_dropped_without_a_loss(player):
    player.seed(state(games={TODAY: game("2027-01-04")})).open().expect_letters("")
    assert player.saved()["games"] == player.saved()["results"] == {}
    player.finish("crane")


def test_ten_thousand_games_are_not_read_or_written_while_typing(page, player):
    results = {f"practice:{n}:1": result(None, mode="practice", wordId=n) for n in range(10_000)}
    player.seed(state(results=results)).open()
    page.evaluate("""() => {
        window.uses = 0;
        for (const name of ["getItem", "setItem"]) {
            const real = Storage.prototype[name];
            Storage.prototype[name] = function (...all) { uses++; return real.apply(this, all); };
        }
    }""")
    player.type("crane").expect_letters("crane")
    assert page.evaluate("uses") == 0
    player.type("\n")
    expect(player.results).to_be_visible()
    statistics = player.close_dialog().show("Statistics", "statistics")
    player.click("Other games")
    assert figures(statistics) == [10_000, 100, 10_000, 10_000]
