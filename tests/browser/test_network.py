"""A slow or failing line never costs a try or the typed letters."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.player import MISSES, Player

GUESS = "**/api/guess"
WAITING = "Your move is waiting."
FAILURES = {
    "429": lambda route: route.fulfill(status=429, json={"error": {"code": "rate_limited"}}),
    "offline": lambda route: route.abort(),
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
    # One route for them all: a request can slip past a route that was added just before it.
    succeed = [lambda route: route.continue_()]
    replies = iter([*succeed, *FAILURES.values(), *succeed])
    page.route(GUESS, lambda route: next(replies)(route))
    player.guess("hello").type("slate")
    page.clock.pause_at(time.time() + 60)
    for failure in FAILURES:
        with page.expect_request(GUESS):
            player.type("\n")
        expect(page.locator("main")).to_contain_text("Press Enter" if failure == "429" else WAITING)
        player.expect_letters("helloslate")
        expect(player.scored).to_have_count(5)
    player.type("\n")
    expect(player.scored).to_have_count(10)


def lose_reply(page, path):
    page.route(path, lambda route: (route.fetch(), route.abort()), times=1)


def test_a_guess_whose_reply_was_lost_is_sent_again_as_it_was(page, own_site):
    player = Player(page, own_site).open().guess(*MISSES[:5])
    lose_reply(page, GUESS)
    player.type("slate\n")
    expect(player.notices).to_contain_text(WAITING)
    page.route(GUESS, FAILURES["offline"])
    expect(player.reload().notices).to_contain_text(WAITING)
    player.type("<<<<<crane")
    expect(player.toast).to_contain_text("cannot change")
    expect(page.locator("#board .row").last).to_have_text("slate")
    page.unroute(GUESS)
    player.type("\n")
    expect(player.results).to_contain_text("The word was: crane")


def test_a_guess_made_in_a_tunnel_is_sent_once_when_the_line_returns(context, page, player):
    answered = []
    page.on("response", lambda reply: reply.url.endswith("/guess") and answered.append(reply))
    context.set_offline(True)
    player.type("slate\n")
    expect(player.notices).to_contain_text(WAITING)
    expect(page.locator("#board .pending")).to_have_text("slate")
    context.set_offline(False)
    expect(player.scored).to_have_count(5)
    expect(player.notices).to_be_empty()
    page.clock.fast_forward(60_000)
    player.guess("trace")
    assert [reply.request.post_data_json["guess"] for reply in answered] == ["slate", "trace"]


@pytest.mark.parametrize(("path", "mode"), [("/", "daily"), ("/practice", "practice")])
def test_a_first_guess_that_waits_past_midnight_and_a_reload_keeps_its_game(
    page, own_site, path, mode
):
    player = Player(page, own_site).open(path)
    page.route(GUESS, FAILURES["offline"])
    with page.expect_request(GUESS) as first:
        player.type("fuzzy\n")
    expect(player.notices).to_contain_text(WAITING)
    page.goto("about:blank")
    page.unroute(GUESS)
    own_site.set_time("2027-01-05T00:05:00Z")
    expect(player.open(path).scored).to_have_count(5)
    [game] = player.saved()["games"].values()
    assert (game["mode"], game["wordId"]) == (mode, first.value.post_data_json["wordId"])


def test_giving_up_stands_though_its_reply_was_lost(page, site):
    player = Player(page, site).open("/practice").guess("hello")
    answer = player.answer()
    lose_reply(page, "**/api/summary")
    player.show("Give up", "give-up")
    player.click("Give up")
    expect(player.notices).to_contain_text(WAITING)
    player.type(f"{answer}\n")
    expect(player.results).to_contain_text("Gave up")


def test_a_request_that_hangs_is_sent_again(page, player):
    hold_guess(player, "slate")
    page.clock.fast_forward(10_000)
    expect(player.notices).to_contain_text(WAITING)
    page.clock.fast_forward(5000)
    expect(player.scored).to_have_count(5)


def test_the_results_show_without_their_summary(page, player):
    page.route("**/api/summary", FAILURES["offline"])
    expect(player.finish("crane").results).to_contain_text("par 3.4")


def test_a_failed_deal_is_tried_again_with_the_first_word(page, player):
    page.route("**/api/play-again", FAILURES["502"], times=1)
    player.open("/practice")
    expect(player.toast).to_contain_text("The server had a problem.")
    player.guess("slate")


def test_the_first_guess_needs_no_file_and_a_missing_one_is_told_until_it_comes(page, site):
    page.clock.install()
    page.route("**/static/**", FAILURES["offline"])
    player = Player(page, site).open().guess("slate")
    assert player.colors() == "xxgxg"
    expect(player.notices).to_be_empty()
    player.click("Settings")
    expect(player.notices).to_contain_text("Part of the page could not be loaded.")
    page.unroute("**/static/**")
    page.clock.fast_forward(5000)
    expect(player.notices).to_be_empty()
    player.show("Settings", "settings")


def test_the_coach_can_be_asked_again_after_a_failure(page, player):
    page.route("**/api/analysis", FAILURES["429"], times=1)
    coach = player.finish("slate", "crane").show("Coach", "coach")
    expect(coach).to_contain_text("Too many requests.")
    player.click("Try again")
    expect(coach.locator(".tile")).to_have_count(10)


def hold(player, path, press):
    """Press a button, and return its request without letting it through."""
    held = []
    player.page.route(f"**/api/{path}", lambda route: held.append(route), times=1)
    with player.page.expect_request(f"**/api/{path}"):
        player.click(press)
    expect(player.button(press)).to_have_attribute("aria-busy", "true")
    expect(player.page.locator("#board .pending")).to_have_count(1)
    return held[0]


def test_the_board_waits_for_a_hint_and_for_giving_up(site, player):
    word_id = site.post("/api/challenge", {"word": "crane"}).json()["wordId"]
    player.open(f"/challenge/{word_id}").guess("hello", "jumpy", "fuzzy", "ghost")
    sent = player.requests("guess")
    held = hold(player, "hint", "Hint")
    expect(player.button("Give up")).to_be_disabled()
    player.type("cr").expect_letters("hellojumpyfuzzyghost")
    held.continue_()
    player.expect_letters("hellojumpyfuzzyghostcr")

    player.show("Give up", "give-up")
    held = hold(player, "summary", "Give up")
    player.type("ane\n")
    held.continue_()
    expect(player.results).to_contain_text("The word was: crane.")
    assert sent == []


def test_a_length_chosen_while_a_guess_is_on_its_way_stands(page, player):
    held = hold_guess(player.open("/practice"), "slate")
    page.get_by_label("Word length").select_option("6")
    with page.expect_response(GUESS):
        held.continue_()
    player.type("<<<<<").guess("bridge")
    expect(player.reload().tiles).to_have_count(36)
    saved = player.saved()
    assert [game["length"] for game in (saved["games"] | saved["results"]).values()] == [6]


def test_a_game_whose_last_reply_was_lost_is_counted_once(page, own_site):
    player = Player(page, own_site).open()
    page.route(GUESS, lambda route: (route.fetch(), route.abort()), times=1)
    player.type("crane\n")
    expect(player.notices).to_contain_text(WAITING)
    with page.expect_response("**/api/summary") as summary:
        player.reload()
    assert sum(summary.value.json()["crowd"].values()) == 1
