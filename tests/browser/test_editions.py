"""A pupil's week in a class's edition."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import Player, figures, state

KEY = "wordle-state:/e/year-3/"
SMALLEST = {"width": 320, "height": 568}
PLAN = """
from datetime import date
from game.models import Role
from game.worker import cache
from game import editions
from game import history
from game.play import previews
from game import schedule
from game.play import sets
from tests.support.data import content
user = history.command_line_user()
def plan(text):
    return content(edition, text)
"""
MAKE = f"""{PLAN}
edition = editions.create(
    "year-3", user, name="Year 3", tries=12, guesses="any", pool="own", days="mon,tue,wed,thu,fri"
)
days = {{8: "ice age", 11: "procrastination", 12: "cat"}}
schedule.set_days({{date(2027, 1, d): plan(w) for d, w in days.items()}}, user, edition=edition)
week = sets.create("Week 3", [plan("Siobhán"), plan("great white shark")], user, edition=edition)
print(week.public_id)
"""
PREVIEWS = f"""{PLAN}
week = WordSet.objects.get()
print(previews.of_set(week).public_id, previews.of_day(date(2027, 1, 12), week.edition).public_id)
"""
LETTERS = """(tiles) => tiles.map((tile) => ({
    ...tile.getBoundingClientRect().toJSON(),
    size: parseFloat(getComputedStyle(tile).fontSize),
}))"""


@pytest.fixture(scope="module")
def school(copy_site):
    site = copy_site()
    site.set_id = site.shell(MAKE)
    yield site.start_prepared()
    site.kill()


@pytest.fixture
def pupil(new_context, school):
    return Player(new_context(viewport=SMALLEST).new_page(), school, KEY)


def assert_legible(pupil):
    expect(pupil.page.locator("#board.fitted")).to_be_visible()
    for tile in pupil.tiles.evaluate_all(LETTERS):
        assert tile["size"] >= 16
        assert 0 <= tile["left"] < tile["right"] - 17 < 303


def test_a_streak_runs_from_fridays_phrase_over_the_weekend(pupil, school):
    page = pupil.page
    school.set_time("2027-01-08T23:58:00Z")
    Player(page, school).seed(state(theme="dark", hardMode=True))
    page.goto(f"{school.url}/e/year-3/")
    expect(page.locator("#rules-aim")).to_contain_text("12 tries. A guess may be any letters")
    pupil.settle()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    shape = "Find two words, three and three letters."
    expect(page.locator("#board")).to_have_accessible_description(shape)
    pupil.type("ice  a").expect_letters("ice_a")
    pupil.type("<<<<<ice age").expect_letters("iceage")
    pupil.type("<<<<<<").guess("icexxx", "zzzzzz").finish("iceage")
    expect(pupil.results.locator(".meaning b")).to_have_text("ice age")
    expect(pupil.results).to_contain_text("The next word comes on Monday 11 January.")
    expect(pupil.results.locator(".par")).to_have_count(0)
    expect(pupil.button("Coach")).to_have_count(0)
    assert Player(page, school).saved() == state(theme="dark", hardMode=True)

    school.set_time("2027-01-10T23:58:00Z")
    page.clock.install()
    page.reload()
    expect(page.locator("main h2")).to_have_text("No word today")
    assert figures(pupil.show("Statistics", "statistics")) == [1, 100, 1, 1]
    pupil.close_dialog()
    school.set_time("2027-01-11T00:02:00Z")
    page.clock.fast_forward("04:00")

    expect(pupil.tiles).to_have_count(180)
    assert_legible(pupil.settle())
    for letter in "bdefghjklmq":
        page.keyboard.type(f"{letter * 15}\n")
    expect(pupil.scored).to_have_count(165)
    expect(pupil.tiles.last).to_be_in_viewport(ratio=0.99)
    expect(pupil.button("Hint")).to_be_visible()
    pupil.finish("procrastination")
    assert figures(pupil.results) == [2, 100, 2, 2]

    backup = json.dumps(pupil.saved())
    page.goto(f"{school.url}/e/year-3/archive")
    expect(page.locator(".day.off")).to_have_text(["9", "10"])
    page.goto(f"{school.url}/archive")
    pupil.click("Settings").show("Back up or restore", "backup").locator("textarea").last.fill(
        backup
    )
    pupil.click("Restore from text")
    expect(page.locator("#backup")).to_contain_text("That backup is from another game, “Year 3”.")


def test_an_open_page_follows_a_new_word_and_then_a_day_off(pupil, school):
    school.set_time("2027-01-15T23:50:00Z")
    edit = f"{PLAN}\nedition = cache.edition('year-3')\n"
    pupil.page.clock.install()
    pupil.open("/e/year-3/").type("ab")
    school.shell(edit + 'schedule.start_today(plan("don\'t"), user, edition=edition)')
    school.wait_for_refresh()
    pupil.page.clock.fast_forward("00:16")
    expect(pupil.tiles).to_have_count(48)
    expect(pupil.page.locator("#board .apostrophe")).to_have_count(12)
    pupil.expect_letters("")

    school.set_time("2027-01-16T00:02:00Z")
    pupil.page.clock.fast_forward("12:00")
    expect(pupil.page.locator("main")).to_contain_text("The next word comes on Monday 18 January.")


def test_a_set_is_played_through_counted_and_started_again(pupil, school):
    page, title = pupil.page, pupil.page.locator("#title")
    preview, of_day = school.shell(PREVIEWS).split()
    pupil.open(f"/e/year-3/preview/2027-01-12/{of_day}").guess("dog")
    expect(title).to_contain_text("12 January 2027")
    expect(page.get_by_role("button", name="Give up")).to_be_hidden()
    pupil.open(f"/e/year-3/set/{preview}").finish("siobhan")
    expect(page.locator(".preview")).to_contain_text("This is a preview.")
    assert page.evaluate("localStorage.length") == 0

    pupil.open(f"/e/year-3/set/{school.set_id}")
    expect(title).to_contain_text("Week 3: word 1 of 2")
    pupil.finish("siobhan")
    expect(pupil.results.locator(".meaning b")).to_have_text("Siobhán", use_inner_text=True)
    pupil.click("Next").guess("greatwhitewhale").reload()
    expect(title).to_contain_text("Week 3: word 2 of 2")
    pupil.expect_letters("greatwhitewhale")
    assert_legible(pupil)
    assert_accessible(page)
    pupil.show("Give up", "give-up")
    pupil.click("Give up")
    expect(pupil.results).to_contain_text("The word was: great white shark.")
    summary = pupil.show("Summary", "set-summary")
    expect(summary).to_contain_text("You solved 1 of 2 words.")
    expect(summary.locator("li")).to_have_text(["✓Siobhán1/12", "✕great white sharkX/12"])

    pupil.click("Start again").reload()
    expect(title).to_contain_text("Week 3: word 1 of 2")
    pupil.expect_letters("")
    school.wait_for_refresh()
    tallies = "SELECT tries, count FROM game_tally JOIN game_puzzle p ON p.id = puzzle_id"
    assert sorted(school.sql(f"{tallies} WHERE date IS NULL")) == [(1, 1), (13, 1)]
