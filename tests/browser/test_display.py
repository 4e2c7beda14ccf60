"""Sizes, themes and colour."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.browser.player import MISSES, Player, state

# Small phones with and without browser bars, a laptop, and that laptop at 200% zoom.
SIZES = [(320, 568), (320, 454), (568, 320), (568, 260), (390, 844), (1366, 650), (683, 325)]
BOXES = "(all) => all.map((node) => node.getBoundingClientRect().toJSON())"
LOOK = """(node) => {
    const [own, after] = [getComputedStyle(node), getComputedStyle(node, "::after")];
    const [r, g, b] = own.backgroundColor.match(/[\\d.]+/g).map(Number);
    const mark = after.backgroundImage === "none" ? after.borderBottomStyle : "struck";
    return {grey: 0.299 * r + 0.587 * g + 0.114 * b, mark};
}"""


@pytest.mark.parametrize("word", ["bird", "crane", "elephant"])
def test_board_and_keys_fit_every_screen(page, site, word):
    word_id = site.post("/api/challenge", {"word": word}).json()["wordId"]
    Player(page, site).open(f"/challenge/{word_id}")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        tiles = page.locator("#board .tile").evaluate_all(BOXES)
        keys = page.locator(".keyboard-key").evaluate_all(BOXES)
        assert len(tiles) == 6 * len(word)
        for box in tiles + keys:
            assert box["height"] >= 28, (width, height)
            assert 0 <= box["left"] < box["right"] <= width, (width, height)
            assert 0 <= box["top"] < box["bottom"] <= height, (width, height)
        if width > height < 480:
            assert tiles[-1]["right"] < keys[0]["left"]
        else:
            assert tiles[-1]["bottom"] < keys[0]["top"]
            assert keys[0]["height"] >= 48, (width, height)
        extent = page.evaluate(
            "(({scrollWidth: w, scrollHeight: h}) => [w, h])(document.scrollingElement)"
        )
        assert extent == [width, height]


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("color_blind", [False, True])
def test_the_four_states_differ_in_grey_and_in_their_marks(page, site, theme, color_blind):
    player = Player(page, site).seed(state(theme=theme, colorBlind=color_blind)).open()
    assert player.guess("react").key_colors("qtra") == "-xyg"
    looks = [player.key(letter).evaluate(LOOK) for letter in "qtra"]
    for one, other in itertools.combinations(looks, 2):
        assert abs(one["grey"] - other["grey"]) > 25
    assert [look["mark"] for look in looks] == ["none", "struck", "dotted", "solid"]


def test_the_four_states_differ_in_forced_colours(new_context, site):
    player = Player(new_context(forced_colors="active").new_page(), site).open().guess("react")
    marks = [player.key(letter).evaluate(LOOK)["mark"] for letter in "qtra"]
    assert marks == ["none", "struck", "dotted", "solid"]
    assert len({player.tiles.nth(index).evaluate(LOOK)["grey"] for index in [0, 2, 4]}) == 3


def test_the_saved_theme_is_set_before_the_body_is_read(page, site):
    Player(page, site).seed(state(theme="dark"))
    page.add_init_script("""new MutationObserver(() => {
        if (document.body) window.first ??= document.documentElement.dataset.theme ?? "none";
    }).observe(document, {childList: true, subtree: true})""")
    page.goto(site.url)
    assert page.evaluate("first") == "dark"
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 22, 20)")


def test_forced_dark_mode_leaves_the_light_theme_alone(page, context, site):
    # A phone that forces dark pages also says that it prefers them.
    page.emulate_media(color_scheme="dark")
    player = Player(page, site).seed(state(theme="light")).open().guess("react")
    before = player.tiles.first.screenshot()
    devtools = context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert player.tiles.first.screenshot() == before


def test_the_game_fills_a_projector_and_a_long_name_fits_a_small_phone(page, make_site):
    site = make_site(WORDLE_SITE_NAME="St Bartholomew's Year 3 Word of the Day")
    page.set_viewport_size({"width": 1920, "height": 1080})
    player = Player(page, site).open()
    tile, key = player.tiles.first.bounding_box(), player.key("enter").bounding_box()
    assert tile["width"] == pytest.approx(tile["height"], abs=0.1)
    assert tile["width"] >= 85
    assert 1050 < key["y"] + key["height"] <= 1080
    assert player.tiles.first.evaluate("(t) => parseFloat(getComputedStyle(t).fontSize)") > 48

    page.set_viewport_size({"width": 320, "height": 568})
    name, header = (
        page.locator(".site-name a").bounding_box(),
        page.locator(".header").bounding_box(),
    )
    assert name["x"] + name["width"] <= player.button("Help").bounding_box()["x"]
    assert 0 <= name["y"] < name["y"] + name["height"] <= header["height"] < 60

    page.set_viewport_size({"width": 320, "height": 420})
    expect(player.key("enter")).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size({"width": 667, "height": 331})
    assert page.locator(".header").bounding_box()["height"] < 45


@pytest.mark.parametrize("lacks", ["window.HTMLDialogElement", "Array.prototype.at"])
def test_an_older_browser_is_told_so_and_shown_nothing_else(page, site, lacks):
    page.add_init_script(f"delete {lacks}")
    page.goto(site.url)
    assert page.locator("body").inner_text() == (
        "This browser is too old for the game, which needs Safari 15.4 (iOS 15.4), Firefox 102, "
        "Chrome 102 or later. Please update it, or use another device."
    )


def test_the_system_theme_is_followed_live(page, site):
    Player(page, site).open()
    for scheme in ["dark", "light"]:
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("html")).to_have_attribute("data-theme", scheme)


def test_translation_leaves_tiles_keys_and_the_answer_alone(page, site):
    player = Player(page, site).open().finish(*MISSES)
    answers = player.results.get_by_text("crane", exact=True)
    expect(answers).to_have_count(2)
    nodes = page.locator(".tile, .keyboard-key").or_(answers)
    assert not nodes.evaluate_all("(all) => all.some((node) => node.translate)")


def test_the_rules_open_at_their_start_on_a_phone_held_sideways(page, site):
    page.set_viewport_size({"width": 568, "height": 320})
    page.goto(site.url)
    expect(page.get_by_role("heading", name="How to play")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Play")).to_be_in_viewport(ratio=1)
