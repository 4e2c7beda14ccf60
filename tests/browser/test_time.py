"""Midnight, wrong clocks and streaks."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.player import TODAY, Player, figures, result, state, wins

FIFTH = "daily:en:2027-01-05"


@pytest.fixture(scope="module")
def moving_site(copy_site):
    site = copy_site()
    site.schedule("2027-01-04", "crane")
    site.schedule("2027-01-05", "crane")
    yield site.start_prepared()
    site.kill()


@pytest.fixture
def player(page, moving_site):
    moving_site.set_time("2027-01-04T23:58:00Z")
    page.clock.install()
    return Player(page, moving_site).seed(state(results=wins("2027-01-03"))).open()


def pass_midnight(player):
    player.site.set_time("2027-01-05T00:02:00Z")
    player.page.clock.fast_forward("04:00")


@pytest.mark.parametrize("reload", [False, True])
def test_a_game_goes_on_past_midnight_and_counts_for_the_streak(player, reload):
    player.guess("slate")
    pass_midnight(player)
    if reload:
        player.reload()
    expect(player.notices).to_contain_text("A new word is ready.")
    player.finish("crane")
    assert figures(player.results) == [2, 100, 2, 2]

    # The same word on the next day is a fresh board.
    player.results.get_by_role("link", name="Play today's word").click()
    player.page.wait_for_url("**/daily/2027-01-05")
    player.settle().finish("crane")
    assert figures(player.results) == [3, 100, 3, 3]


def test_yesterdays_game_is_offered_once_todays_is_begun(player):
    player.guess("slate")
    pass_midnight(player)
    player.open("/daily/2027-01-05").guess("hello").open().expect_letters("hello")
    player.notices.get_by_role("link", name="Finish it").click()
    player.expect_letters("slate")


def test_a_finished_tab_offers_the_new_day_on_return(player):
    player.finish("crane")
    # A sleeping device's clock may not have moved at all.
    player.site.set_time("2027-01-05T07:00:00Z")
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(player.results.get_by_role("link", name="Play today's word")).to_be_visible()
    expect(player.notices).to_contain_text("A new word is ready.")


def wake(player, moment):
    player.site.set_time(moment)
    player.page.evaluate("dispatchEvent(new Event('focus'))")


@pytest.mark.parametrize("dismissed", [False, True])
def test_a_tab_left_open_for_two_nights_offers_the_latest_day(player, dismissed):
    player.finish("crane")
    wake(player, "2027-01-05T07:00:00Z")
    expect(player.notices).to_contain_text("A new word is ready.")
    if dismissed:
        player.close_dialog().click("Dismiss").show("Results", "results")
    expect(player.results.get_by_role("link")).to_have_attribute("href", "/daily/2027-01-05")
    wake(player, "2027-01-06T07:00:00Z")
    for place in [player.notices, player.results]:
        expect(place.locator("a")).to_have_attribute("href", "/daily/2027-01-06")


def test_an_untouched_board_opened_by_its_date_offers_the_new_day(player):
    pass_midnight(player.open("/daily/2027-01-04"))
    told = "A new word is ready. This one is now an archive game, outside your streak."
    expect(player.notices).to_contain_text(told)
    expect(player.page.get_by_role("link", name="Back to the archive")).to_be_visible()
    expect(player.guess("slate").notices).to_contain_text(told)
    assert player.saved()["games"][TODAY]["mode"] == "archive"


def test_a_phone_that_wakes_offline_does_not_start_yesterdays_word(player):
    player.page.route("**/api/daily", lambda route: route.abort(), times=1)
    with player.page.expect_event("requestfailed"):
        pass_midnight(player)
    player.guess("slate")
    assert list(player.saved()["games"]) == [FIFTH]


def test_the_archive_left_open_gains_the_new_day_and_month(page, player):
    page.goto(f"{player.site.url}/archive")
    days = page.locator("#days a")
    expect(days).to_have_count(4)
    pass_midnight(player)
    expect(days).to_have_count(5)
    expect(days.last).to_have_attribute("aria-current", "date")
    wake(player, "2027-02-01T07:00:00Z")
    expect(days).to_have_count(31)
    player.click("Next month")
    expect(days).to_have_count(1)


def test_an_untouched_board_becomes_the_new_day(player):
    player.type("sla")
    pass_midnight(player)
    expect(player.page.locator("#title")).to_have_text("No. 5 · 5 January 2027")
    player.type("te\n")
    expect(player.scored).to_have_count(5)
    assert player.saved()["games"][FIFTH]["mode"] == "daily"


def test_a_first_guess_in_flight_at_midnight_keeps_its_day(player):
    held = []
    player.page.route("**/api/guess", lambda route: held.append(route))
    with player.page.expect_request("**/api/guess"):
        player.type("slate\n")
    wake(player, "2027-01-05T00:00:01Z")
    expect(player.notices).to_contain_text("A new word is ready.")
    expect(player.page.locator("#title")).to_contain_text("No. 4")
    held[0].continue_()
    expect(player.scored).to_have_count(5)
    assert player.saved()["games"][TODAY]["mode"] == "daily"


def test_the_servers_date_decides_whatever_the_players_clock_says(new_context, site):
    page = new_context(timezone_id="Pacific/Pago_Pago").new_page()
    page.clock.install(time=datetime(2031, 6, 1, tzinfo=UTC))
    player = Player(page, site).open().finish("crane")
    expect(page.locator("#title")).to_have_text("No. 4 · 4 January 2027")
    expect(player.results).to_contain_text("Next word in 11:")
    assert player.saved()["results"][TODAY]["mode"] == "daily"
    assert figures(player.results) == [1, 100, 1, 1]


def test_the_half_hour_after_midnight_on_the_day_after_a_clock_change(page, make_site):
    site = make_site(WORDLE_TIME_ZONE="Europe/London")
    site.schedule("2027-03-29", "apple")
    site.set_time("2027-03-28T23:15:00Z")
    player = Player(page, site).open().finish("apple")
    expect(page.locator("#title")).to_have_text("No. 88 · 29 March 2027")
    expect(player.results).to_contain_text("Next word in 23:44:")


def test_a_missed_day_ends_the_streak_and_the_archive_cannot_repair_it(page, site):
    player = Player(page, site).seed(state(results=wins("2027-01-01", "2027-01-02")))
    assert figures(player.open().finish("crane").results) == [3, 100, 1, 2]
    player.open("/daily/2027-01-03").finish("shirt").close_dialog()
    statistics = player.show("Statistics", "statistics")
    assert figures(statistics) == [3, 100, 1, 2]
    player.click("Other games")
    assert figures(statistics) == [1, 100, 1, 1]


def test_a_day_finished_on_another_site_is_not_offered_again(page, site):
    player = Player(page, site).seed(state(results={TODAY: result("2027-01-04")})).open()
    expect(player.results).to_contain_text("Solved in 1 attempt.")


def test_a_day_before_the_first_is_shown_without_a_number(page, own_site):
    own_site.set_time("2026-12-31T12:00:00Z")
    Player(page, own_site).open()
    expect(page.locator("#title")).to_have_text("31 December 2026")
