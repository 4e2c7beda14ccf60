"""Practice, the archive and challenges."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, figures, game, result, state, wins


@pytest.fixture
def player(page, site):
    return Player(page, site)


def test_play_again_deals_by_skill_and_avoids_what_was_seen(page, player):
    deals = player.requests("play-again")
    player.open().finish("crane").click("Play Again")
    page.wait_for_url("**/practice")
    answer = player.settle().guess("hello").answer()
    player.finish(answer).click("Play Again").expect_letters("")
    assert player.guess("hello").answer() not in {answer, "crane"}

    daily, practice = player.saved()["results"].values()
    assert deals[0] == {"seen": [daily["wordId"]], "skill": 0.48, "length": 5}
    assert deals[1]["seen"] == [practice["wordId"], daily["wordId"]]
    statistics = player.show("Statistics", "statistics")
    expect(statistics).to_contain_text("guesses under par")
    expect(statistics.get_by_role("img", name="Trend over 2 games")).to_be_visible()


def test_practice_and_the_daily_leave_each_other_intact(player):
    player.open().guess("slate").open("/practice").guess("hello")
    player.open().expect_letters("slate")
    player.open("/practice").expect_letters("hello")


def test_giving_up_is_a_loss_that_shows_the_word(player):
    answer = player.open("/practice").guess("hello").answer()
    player.show("Give up", "give-up")
    player.click("Keep playing").guess("audio").show("Give up", "give-up")
    player.click("Give up")
    expect(player.results).to_contain_text(f"Better luck next time. The word was: {answer}.")
    assert figures(player.results) == [1, 0, 0, 0]
    expect(player.show("Coach", "coach").locator(".tile")).to_have_count(10)


def test_a_challenge_can_be_given_up_before_any_guess(site, player):
    word_id = site.post("/api/challenge", {"word": "bridge"}).json()["wordId"]
    player.open(f"/challenge/{word_id}").type("br").show("Give up", "give-up")
    player.click("Give up")
    for _ in range(2):
        expect(player.results).to_contain_text("The word was: bridge.")
        assert figures(player.results) == [1, 0, 0, 0]
        player.expect_letters("")
        player.reload()


def test_any_games_card_offers_the_daily_until_it_is_played(player):
    player.open("/daily/2027-01-03").finish("shirt")
    player.results.get_by_role("link", name="Play today's word").click()
    player.page.wait_for_url("**/daily/2027-01-04")
    player.settle().finish("crane").open("/daily/2027-01-03")
    expect(player.results).to_contain_text("Next word in")


def test_a_daily_cannot_be_given_up(player):
    expect(player.open().guess("hello").button("Give up")).to_have_count(0)


@pytest.mark.parametrize("word", ["moon", "triangle"])
def test_practice_keeps_to_the_chosen_length(page, player, word):
    player.open("/practice")
    page.get_by_label("Word length").select_option(str(len(word)))
    player.finish(player.guess(word).answer()).reload()
    expect(player.tiles).to_have_count(6 * len(word))


def test_the_archive_marks_each_day_and_opens_it(page, site, player):
    results = wins("2027-01-01") | {"daily:en:2027-01-02": result("2027-01-02", won=False)}
    player.seed(state(results=results, games={"daily:en:2027-01-04": game("2027-01-04")}))
    player.open("/practice").click("Menu")
    page.get_by_role("link", name="Archive").click()
    days = page.locator("#days a")
    expect(days).to_have_count(4)
    for index, mark in enumerate(["won", "lost", "not played", "in progress"]):
        expect(days.nth(index)).to_have_accessible_name(f"{index + 1} January 2027, {mark}")
    expect(page.locator("main")).to_contain_text("This site is new")

    days.nth(2).click()
    player.settle().finish("shirt")
    assert player.saved()["results"]["daily:en:2027-01-03"]["mode"] == "archive"
    player.close_dialog()
    page.get_by_role("link", name="Back to the archive").click()
    page.wait_for_url("**/archive#2027-01")
    expect(days.nth(2)).to_have_accessible_name("3 January 2027, won")


def test_the_archive_runs_from_the_first_month_to_this_one(page, own_site):
    own_site.set_time("2027-03-02T12:00:00Z")
    page.goto(f"{own_site.url}/archive")
    expect(page.locator("main")).not_to_contain_text("This site is new")
    for days in [2, 28, 31]:
        expect(page.locator("#days a")).to_have_count(days)
        page.get_by_role("button", name="Previous month").dispatch_event("click")
    page.reload()
    expect(page.get_by_role("combobox", name="Month")).to_have_value("2027-01")


def make_link(page, site, word):
    page.goto(f"{site.url}/challenge")
    page.get_by_label("Your word").fill(word)
    page.get_by_role("button", name="Create link").click()
    return page.get_by_label("Challenge link")


def test_each_challenge_link_is_a_new_game(page, site, player):
    first, second = (make_link(page, site, " Bridge ").input_value() for _ in range(2))
    assert re.fullmatch(rf"{site.url}/challenge/\d{{15}}\?t=\w+", first)
    player.open(first).finish("castle", "bridge")
    player.open(second).expect_letters("")
    expect(player.open(first).results).to_contain_text("Solved in 2 attempts.")


@pytest.mark.parametrize(
    ("word", "problem"), [("zzzzz", "Unknown word"), ("nasty", "Unknown word"), ("a1", "4 to 8")]
)
def test_a_challenge_needs_an_accepted_word(page, site, word, problem):
    link = make_link(page, site, word)
    expect(page.get_by_role("alert")).to_contain_text(problem)
    expect(link).to_have_count(0)


def test_a_friend_can_be_challenged_from_the_results(page, new_context, site, player):
    player.open().finish("crane").results.get_by_text("More ways to share").click()
    player.click("Challenge a friend with this word")
    link = page.get_by_label("Challenge link").input_value()
    friend = Player(new_context().new_page(), site).open(link).finish("crane")
    [played] = friend.saved()["results"].values()
    assert (played["mode"], played["date"]) == ("challenge", None)


def test_a_past_games_board_and_coach_can_be_reopened(page, player):
    older = {f"practice:{n}:1": result(None, mode="practice") for n in range(12)}
    player.seed(state(results=older)).open("/daily/2027-01-02").finish("allee", "apple")
    games = player.open().show("Statistics", "statistics").locator(".recent li")
    expect(games).to_have_count(10)
    player.click("Show older games")
    expect(games).to_have_count(13)
    past = player.show("apple Archive, 2 Jan 2/6", "past-game")
    expect(past.locator(".board")).to_have_text("alleeapple")
    expect(player.show("Coach", "coach").locator(".tile")).to_have_count(10)
