"""Keyboards, mice and fingers."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, state


@pytest.fixture
def player(page, site):
    return Player(page, site).open()


def test_enter_after_a_click_submits_once(page, player):
    sent = player.requests("guess")
    player.key("s").click()
    player.type("late\n")
    expect(player.scored).to_have_count(5)

    player.click("Help").click("Play").guess("hello")
    player.type("trace").show("Statistics", "statistics")
    player.close_dialog().type("\n")
    expect(player.scored).to_have_count(15)

    for letter in "audio":
        player.key(letter).click()
    player.type("\n").expect_letters("slatehellotraceaudio")
    expect(player.scored).to_have_count(20)
    assert len(sent) == 4
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_button_reached_with_tab_takes_enter_and_space(page, player):
    page.keyboard.press("Tab")
    expect(player.key("q")).to_be_focused()
    player.type("\n ").expect_letters("qq")
    page.keyboard.press("Shift+Tab")
    player.type("\n")
    expect(page.locator("#settings")).to_be_visible()


def test_only_plain_letters_type(page, player):
    for shortcut in ["Control+b", "Meta+l", "Alt+x", "1", "F2"]:
        page.keyboard.press(shortcut)
    events = [
        {"key": "Dead"},
        {"key": "k", "isComposing": True},
        {"key": "Enter", "isComposing": True},
        {"key": "a", "code": "KeyQ"},
    ]
    for event in events:
        page.dispatch_event("body", "keydown", event)
    player.type("B").expect_letters("ab")
    expect(player.toast).to_be_empty()
    page.dispatch_event("body", "keydown", {"key": "ж"})
    expect(player.toast).to_have_text("Ж is not one of this game's letters")
    player.expect_letters("ab")


def test_the_rules_name_the_time_zone_and_offer_space_only_with_real_keys(new_context, site):
    for is_phone in [False, True]:
        page = new_context(is_mobile=is_phone, has_touch=is_phone).new_page()
        page.goto(site.url)
        rules = page.locator("#rules").inner_text()
        assert "every day at midnight (UTC)." in rules
        assert ("Space types a blank" in rules) is not is_phone


def test_a_double_tap_on_a_dialogs_button_types_nothing(new_context, site):
    # So short that the foot of a dialog lies over the keys.
    page = new_context(viewport={"width": 360, "height": 480}).new_page()
    player = Player(page, site)

    def tap_twice(name):
        player.button(name).scroll_into_view_if_needed()
        box = player.button(name).bounding_box()
        x, y = box["x"] + box["width"] / 2 + 8, box["y"] + box["height"] / 2
        page.mouse.dblclick(x, y)
        player.expect_letters("")
        return page.evaluate("([x, y]) => document.elementFromPoint(x, y).dataset.key", [x, y])

    page.goto(f"{site.url}/practice")
    beneath = tap_twice("Play")
    assert len(beneath) == 1
    player.key("q").click()
    player.expect_letters("q")
    player.type("<").guess("hello").finish(player.answer())
    tap_twice("Play Again")


def test_a_double_click_opens_a_dialog_and_presses_nothing_in_it(player):
    page = player.page
    player.finish("crane")
    for name, shown in [("Coach", "coach"), ("Back to results", "results")]:
        player.button(name).dblclick()
        expect(page.locator("dialog[open]")).to_have_id(shown)
    assert page.url == f"{player.site.url}/"
    page.goto(f"{player.site.url}/archive")
    for name, shown in [("Help", "rules"), ("Statistics", "statistics"), ("Settings", "settings")]:
        player.button(name).dblclick()
        expect(page.locator("dialog[open]")).to_have_id(shown)
        page.keyboard.press("Escape")


def test_a_row_with_a_blank_cannot_be_submitted(player):
    sent = player.requests("guess")
    player.type("cr ne\n").expect_letters("cr_ne")
    expect(player.toast).to_have_text("Fill in the blanks first")
    assert sent == []


def test_no_keystroke_is_lost_during_the_reveal(new_context, site):
    player = Player(new_context(reduced_motion="no-preference").new_page(), site).open()
    player.type("slate\ntrace\ncra").expect_letters("slatetracecra")
    expect(player.tiles.nth(5)).to_have_css("animation-name", "flip")
    player.type("ne\n")
    expect(player.results).to_contain_text("Solved in 3 attempts.")


def test_reduced_motion_stills_the_board(player):
    expect(player.guess("slate").tiles.first).to_have_css("animation-name", "none")


def test_two_quick_taps_are_two_letters_and_pinching_is_allowed(new_context, site):
    page = new_context(is_mobile=True, has_touch=True).new_page()
    player = Player(page, site).open()
    box = player.key("e").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    player.expect_letters("ee")
    assert page.evaluate("visualViewport.scale") == 1
    expect(player.key("e")).to_have_css("touch-action", "manipulation")
    assert "scal" not in page.get_attribute("[name=viewport]", "content").replace(
        "initial-scal", ""
    )


def test_each_keyboard_layout_has_every_key(page, site):
    player = Player(page, site).seed(state(layout="constructor")).open().guess("slate")
    player.show("Settings", "settings")
    for layout in ["azerty", "qwertz", "alphabetical", "qwerty"]:
        page.get_by_role("combobox", name="Keyboard").select_option(layout)
        keys = page.locator(".keyboard-key").evaluate_all("(all) => all.map((k) => k.dataset.key)")
        assert "".join(keys[:6]) == layout.replace("alphabetical", "abcdef")
        assert len(set(keys)) == 28
        assert player.key_colors("sa") == "xg"


def test_no_field_is_small_enough_to_make_an_iphone_zoom(new_context, site):
    page = new_context(is_mobile=True, has_touch=True).new_page()
    player = Player(page, site).open("/practice")
    player.show("Settings", "settings")
    player.show("Back up or restore", "backup")
    sizes = page.locator("select, textarea").evaluate_all(
        "(all) => all.map((field) => parseFloat(getComputedStyle(field).fontSize))"
    )
    assert min(sizes) >= 16


def test_only_a_whole_click_outside_closes_a_dialog(page, player):
    statistics = player.show("Statistics", "statistics")
    # A press on the scroll bar, which no click follows.
    statistics.dispatch_event("pointerdown")
    player.button("Other games").press("Enter")
    expect(statistics).to_be_visible()
    page.mouse.click(2, 2)
    expect(statistics).to_be_hidden()
