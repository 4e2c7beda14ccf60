"""Sizes, themes and colour."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, state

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


def test_the_saved_theme_is_set_before_any_script_loads(page, site):
    Player(page, site).seed(state(theme="dark"))
    page.route(re.compile(r"\.js$"), lambda route: route.abort())
    page.goto(site.url)
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 22, 20)")


def test_the_system_theme_is_followed_live(page, site):
    Player(page, site).open()
    for scheme in ["dark", "light"]:
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("html")).to_have_attribute("data-theme", scheme)


def test_translation_leaves_tiles_keys_and_the_answer_alone(page, site):
    player = Player(page, site).open().finish(*["hello"] * 6)
    answers = player.results.get_by_text("crane", exact=True)
    expect(answers).to_have_count(2)
    nodes = page.locator(".tile, .keyboard-key").or_(answers)
    assert not nodes.evaluate_all("(all) => all.some((node) => node.translate)")


def test_the_rules_open_at_their_start_on_a_phone_held_sideways(page, site):
    page.set_viewport_size({"width": 568, "height": 320})
    page.goto(site.url)
    expect(page.get_by_role("heading", name="How to play")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Play")).to_be_in_viewport(ratio=1)
