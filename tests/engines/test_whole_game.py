"""One whole game in Firefox and in WebKit, through the hooks that docs/storage.md names."""

import json

import pytest

from tests.engines.window import BACKSPACE, ENTER, eventually
from tests.support.site import wait_until

TILES, KEYS = "#board .tile", ".keyboard-key[data-key]"
COLORS = {"correct": "g", "present": "y", "absent": "x"}
# Firefox makes no window narrower than the first.
UPRIGHT, WIDE = (500, 900), (1280, 800)


def colors(window, selector):
    return "".join(
        COLORS.get(name, "") for node in window.find(selector) for name in node["classes"]
    )


def letters(window):
    return "".join(tile["text"] for tile in window.find(TILES)).lower()


def key(name):
    return f'.keyboard-key[data-key="{name}"]'


def await_board(window, expected):
    eventually(lambda: colors(window, TILES), expected.replace(" ", ""))
    window.settle()


def check_layout(window):
    window.settle()
    width, height = window.size()
    tiles, keys = window.find(TILES), window.find(KEYS)
    assert (len(tiles), len(keys)) == (30, 28)
    for tile in tiles:
        assert tile["width"] >= 44, tile
        assert tile["height"] == pytest.approx(tile["width"], abs=1), tile
    for button in keys:
        assert button["width"] >= 30, button
        assert button["height"] >= 44, button
    for node in tiles + keys:
        assert 0 <= node["left"] <= width - node["width"], node
        assert 0 <= node["top"] <= height - node["height"], node
        assert node["uncovered"], node
    assert len({tile["x"] for tile in tiles}) == 5
    assert len({tile["y"] for tile in tiles}) == 6
    assert len({button["y"] for button in keys}) == 3


def test_a_first_visitor_wins_todays_game(window, site):
    window.resize(*UPRIGHT)
    window.open(site.url)
    window.click("button", "Play")
    wait_until(lambda: all(node["uncovered"] for node in window.find(KEYS)))
    check_layout(window)

    window.type("slatt" + BACKSPACE + "e" + ENTER)
    await_board(window, "xxgxg")
    for name in [*"react", "enter"]:
        window.click(key(name))
    await_board(window, "xxgxg yygyx")
    assert [colors(window, key(name)) for name in "aerst"] == ["g", "g", "y", "x", "x"]
    # A green, a yellow, a grey and an empty tile are each painted differently.
    assert len({window.find(TILES)[at]["background"] for at in (2, 5, 0, 29)}) == 4

    window.resize(*WIDE)
    window.open(site.url)
    await_board(window, "xxgxg yygyx")
    assert letters(window) == "slatereact"
    check_layout(window)

    window.type("crane" + ENTER)
    await_board(window, "xxgxg yygyx ggggg")
    # The meaning comes in a request of its own.
    wait_until(lambda: any("meaning of target 1" in c["text"] for c in window.find("#results")))
    window.settle()
    [card], (width, height) = window.find("#results"), window.size()
    assert "crane" in card["text"].lower()
    assert card["uncovered"]
    assert 280 <= card["width"] <= width - card["left"] <= width
    assert 200 <= card["height"] <= height - card["top"] <= height

    saved = json.loads(window.run("return localStorage.getItem('wordle-state')"))
    result = saved["results"]["daily:en:2027-01-04"]
    assert (result["won"], result["tries"], result["word"]) == (True, 3, "crane")
