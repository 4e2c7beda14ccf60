"""The three screens: rules, game and results. Today's word is CRANE."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import MISSES, TODAY, Player, figures, game, rows, state


@pytest.fixture
def player(page, site):
    return Player(page, site)


def test_the_rules_show_on_the_first_visit_and_from_help(page, site, player):
    page.goto(site.url)
    rules = page.locator("#rules")
    expect(rules).to_contain_text("A repeated letter")
    player.type("a").click("Play").expect_letters("")
    player.reload()
    expect(rules).to_be_hidden()
    player.show("Help", "rules")


def test_a_win_is_counted_once_and_a_reload_shows_it(page, player):
    player.open().finish("slate", "trace", "crane")
    for _ in range(2):
        expect(player.results).to_contain_text("Congratulations! Solved in 3 attempts.")
        expect(player.results).to_contain_text("the meaning of target 1")
        expect(player.results).to_contain_text("par 3.4")
        expect(player.results).to_contain_text("Solved in 3: 1 game")
        expect(player.results).to_contain_text(re.compile(r"Next word in 1[12]:\d\d:\d\d"))
        assert figures(player.results) == [1, 100, 1, 1]
        player.reload()
    assert player.saved()["games"] == {}
    assert list(player.saved()["results"]) == [TODAY]
    assert page.evaluate("Object.keys(localStorage)") == ["wordle-state"]

    expect(player.results).to_be_visible()
    player.close_dialog().type("hello\n").expect_letters("slatetracecrane")
    player.show("Results", "results")


def test_a_win_in_one_is_singular(player):
    player.open().finish("crane")
    expect(player.results).to_contain_text("Congratulations! Solved in 1 attempt.")


def test_a_loss_shows_the_word(player):
    player.open().finish(*MISSES)
    expect(player.results).to_contain_text("Better luck next time. The word was: crane.")
    assert figures(player.results) == [1, 0, 0, 0]
    expect(player.close_dialog().show("Statistics", "statistics")).to_contain_text(
        "Not solved: 1 game"
    )


def test_short_unknown_and_repeated_words_cost_no_try(player):
    player.open().type("slat\n")
    expect(player.toast).to_have_text("Not enough letters")
    player.type("z\n")
    expect(player.toast).to_have_text("Unknown word")
    player.type("<e\n")
    expect(player.scored).to_have_count(5)
    player.type("slate\n")
    expect(player.toast).to_have_text("You have already tried that word")
    assert player.saved()["games"][TODAY]["guesses"] == rows("slate xxgxg")


def test_the_screen_keyboard_types_deletes_and_submits(player):
    player.open()
    for key in [*"reacx", "backspace", "t", "enter"]:
        player.key(key).click()
    expect(player.scored).to_have_count(5)
    assert player.colors() == "yygyx"


@pytest.mark.parametrize(
    ("day", "word", "letters", "colors"),
    [
        ("2027-01-04", "jumpy", "jumpyq", "xxxxx-"),
        ("2027-01-04", "crane", "craneq", "ggggg-"),
        ("2027-01-02", "allee", "aleq", "gyg-"),
        ("2027-01-03", "shows", "showq", "ggxx-"),
    ],
)
def test_keys_show_each_letters_best_colour_after_a_reload_too(player, day, word, letters, colors):
    player.open(f"/daily/{day}").guess(word)
    assert player.key_colors(letters) == colors
    assert player.reload().key_colors(letters) == colors
    for letter, color in zip(letters, colors, strict=True):
        drawn = player.key(letter).evaluate("(k) => getComputedStyle(k, '::after').backgroundImage")
        assert ("gradient" in drawn) == (color == "x"), "only absent keys are struck through"


def test_a_game_resumes_in_a_browser_that_was_closed(site, context, new_context, player):
    player.open().guess("slate", "trace")
    later = Player(new_context(storage_state=context.storage_state()).new_page(), site).open()
    assert later.colors() == "xxgxg" + "xggyg"
    later.finish("crane")
    expect(later.results).to_contain_text("Solved in 3 attempts.")


def test_a_saved_game_whose_rows_have_ended_it_becomes_a_result(site, player):
    word_id = site.get("/api/daily").json()["wordId"]
    won = game("2027-01-04", wordId=word_id, guesses=rows("crane ggggg"))
    player.seed(state(games={TODAY: won})).open()
    expect(player.results).to_contain_text("Solved in 1 attempt.")


def test_a_game_outlasts_a_restart_and_the_blocking_of_its_answer(page, own_site):
    player = Player(page, own_site).open().guess("slate")
    own_site.sql("UPDATE game_word SET role = 'blocked' WHERE text IN ('crane', 'slate')")
    own_site.restart()
    player.reload().finish("crane")
    expect(player.results).to_contain_text("the meaning of target 1")
