"""A slow or failing line never costs a try or the typed letters."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

GUESS = "**/api/guess"
FAILURES = {
    "offline": lambda route: route.abort(),
    "429": lambda route: route.fulfill(status=429, json={"error": {"code": "rate_limited"}}),
    "502": lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"),
    "a proxy's 404": lambda route: route.fulfill(status=404, body="Not found"),
    "a sign-in page": lambda route: route.fulfill(body="<h1>Hotel wi-fi</h1>"),
    "odd JSON": lambda route: route.fulfill(json={"valid": True, "colors": ["g"]}),
}


@pytest.fixture
def player(page, site):
    page.clock.install()
    return Player(page, site).open()


def hold_guess(player, word):
    """Submit a word, and return its request without letting it through."""
    held = []
    player.page.route(GUESS, lambda route: held.append(route), times=1)
    with player.page.expect_request(GUESS):
        player.type(f"{word}\n")
    expect(player.page.locator("#board .pending")).to_have_text(word)
    return held[0]


def test_enter_twice_on_a_slow_line_is_one_request_and_one_row(player):
    sent = player.requests("guess")
    held = hold_guess(player, "slate")
    player.type("\n\n")
    held.continue_()
    expect(player.scored).to_have_count(5)
    player.guess("trace")
    assert [(body["guess"], body["tryNo"]) for body in sent] == [("slate", 1), ("trace", 2)]


def test_letters_typed_while_waiting_reach_the_next_row(player):
    held = hold_guess(player, "slate")
    player.type("trace\ncr")
    held.continue_()
    player.expect_letters("slatetracecr")


def test_each_failure_keeps_the_letters_and_enter_retries(page, player):
    player.guess("hello").type("slate")
    for fail in FAILURES.values():
        page.route(GUESS, fail, times=1)
        with page.expect_request(GUESS):
            player.type("\n")
        expect(player.toast).to_contain_text("Press Enter to try again.")
        player.expect_letters("helloslate")
        expect(player.scored).to_have_count(5)
    player.type("\n")
    expect(player.scored).to_have_count(10)


def test_a_request_that_hangs_times_out(page, player):
    hold_guess(player, "slate")
    page.clock.fast_forward(10_000)
    expect(player.toast).to_contain_text("taking too long")
    player.type("\n")
    expect(player.scored).to_have_count(5)


def test_the_results_show_without_their_summary(page, player):
    page.route("**/api/summary", FAILURES["offline"])
    expect(player.finish("crane").results).to_contain_text("par 3.4")


def test_a_failed_deal_is_tried_again_with_the_first_word(page, player):
    page.route("**/api/play-again", FAILURES["502"], times=1)
    player.open("/practice")
    expect(player.toast).to_contain_text("The server had a problem.")
    player.guess("slate")


def test_a_script_that_cannot_be_loaded_offers_a_reload(page, player):
    page.route("**/pages/settings.*", FAILURES["offline"], times=1)
    player.click("Settings")
    with page.expect_navigation():
        player.notices.get_by_role("link", name="Reload").click()
    player.settle().show("Settings", "settings")


def test_the_coach_can_be_asked_again_after_a_failure(page, player):
    page.route("**/api/analysis", FAILURES["429"], times=1)
    coach = player.finish("slate", "crane").show("Coach", "coach")
    expect(coach).to_contain_text("Too many requests.")
    player.click("Try again")
    expect(coach.locator(".tile")).to_have_count(10)


def test_a_word_typed_before_the_rest_of_the_game_arrives_is_played(new_context, site):
    page = new_context().new_page()
    held = []
    page.route("**/session/turns.*", lambda route: held.append(route))
    page.goto(site.url, wait_until="commit")
    player = Player(page, site).click("Play").type("slatx<e\ncr")
    player.expect_letters("slate")
    held[0].continue_()
    player.expect_letters("slatecr")
    assert player.colors() == "xxgxg"
    assert player.saved()["settings"]["rulesSeen"]


def test_a_game_that_cannot_be_loaded_says_so(page, player):
    page.route("**/session/turns.*", FAILURES["offline"])
    page.reload()
    expect(player.notices).to_contain_text("The game could not be loaded.")
