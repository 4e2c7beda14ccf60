"""A member of the Curators group at work, on a site under a sub-path."""

import re
import sqlite3
from contextlib import closing
from threading import Timer

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible

DESKTOP = {"width": 1280, "height": 900}
CREATE_CURATOR = """
user = User.objects.create_user("teacher", password="chalk and talk", is_staff=True)
user.groups.add(Group.objects.get(name="Curators"))
"""


@pytest.fixture
def school(make_site):
    site = make_site(workers=2, WORDLE_URL="http://127.0.0.1:{port}/games/wordle")
    site.shell(CREATE_CURATOR)
    return site


@pytest.fixture
def curator(school, new_context):
    page = new_context(viewport=DESKTOP).new_page()
    page.goto(f"{school.url}/admin/")
    page.get_by_label("Username").fill("teacher")
    page.get_by_label("Password").fill("chalk and talk")
    press(page, "Log in")
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()
    page.wait_for_load_state()


def win(page, address, word):
    page.goto(address)
    press(page, "Play")
    page.keyboard.type(word)
    page.keyboard.press("Enter")
    expect(page.locator("#results")).to_contain_text("Solved in 1 attempt.")


def test_a_pasted_name_is_scheduled_and_then_won_on_its_day(school, curator, page):
    follow(curator, "Words")
    curator.get_by_label("Paste a list").fill("1. Maple\n2. Amélie\n3. Lantern")
    curator.get_by_label("Schedule in this order from").fill("2027-01-05")
    press(curator, "Preview")
    press(curator, "Confirm import")
    expect(curator.get_by_role("heading", name="January 2027")).to_be_visible()
    assert not re.search("am[eé]lie", curator.content(), re.IGNORECASE)

    follow(curator, "Reveal words")
    follow(curator, "Wed 6")
    expect(curator.get_by_label("Word:")).to_have_value("Amélie")
    curator.get_by_label("Note").fill("Happy <b>birthday</b>!")
    press(curator, "Save")
    expect(curator.get_by_text("Saved Wednesday 6 January 2027.")).to_be_visible()
    assert school.get("/api/daily?date=2027-01-06").status_code == 404

    school.set_time("2027-01-06T08:00:00Z")
    school.wait_for_refresh()
    win(page, f"{school.url}/", "amelie")
    expect(page.locator("#results")).to_contain_text("Happy <b>birthday</b>!")

    follow(curator, "Results")
    expect(curator.get_by_role("row", name="Wed 6 Jan 2027")).to_contain_text("1/1")
    assert_accessible(curator, "#content")


def test_a_curator_types_a_day_allows_a_guess_edits_words_and_sends_a_link(school, curator, page):
    follow(curator, "Calendar")
    curator.get_by_label("Word for Tuesday 5 January 2027").fill("Zelda")
    curator.once("dialog", lambda unsaved: unsaved.dismiss())
    curator.get_by_role("link", name="February").click(no_wait_after=True)
    press(curator, "Save")
    expect(curator.get_by_text("check its spelling")).to_be_visible()
    for scheme in ["dark", "light"]:
        curator.emulate_media(color_scheme=scheme)
        assert_accessible(curator, "#content")
    press(curator, "Save anyway")
    expect(curator.get_by_text("Saved the word for 1 day.")).to_be_visible()

    guess = {"wordId": school.get("/api/daily").json()["wordId"], "guess": "yeets", "tryNo": 1}
    assert school.post("/api/guess", guess).json() == {"valid": False}
    follow(curator, "Words")
    follow(curator, "Refused guesses")
    press(curator, "Allow yeets")
    expect(curator.get_by_text("Players can now guess 1 more word.")).to_be_visible()
    school.wait_for_refresh()
    assert school.post("/api/guess", guess).json()["valid"]

    follow(curator, "Dictionary")
    curator.get_by_role("textbox", name="Search").fill("zelda crane")
    press(curator, "Search")
    curator.get_by_label("Role: zelda").select_option("Blocked")
    assert_accessible(curator, "#content")
    assert curator.request.get(curator.locator("link[rel=icon]").evaluate("icon => icon.href")).ok
    press(curator, "Save")
    expect(curator.get_by_text("1 word was changed successfully.")).to_be_visible()
    expect(curator.get_by_text("off 1 day: Tuesday 5 January 2027")).to_be_visible()

    follow(curator, "Settings")
    follow(curator, "History")
    follow(curator, "Reveal words")
    expect(curator.get_by_text("Was ZELDA.")).to_be_visible()
    curator.set_viewport_size({"width": 360, "height": 640})
    assert curator.evaluate("document.documentElement.scrollWidth") == 360
    curator.set_viewport_size(DESKTOP)

    follow(curator, "Lists")
    follow(curator, "Single words")
    curator.get_by_label("Word:").fill("elephant")
    curator.get_by_label("Note").fill("It never forgets.")
    press(curator, "Get the link")
    curator.wait_for_load_state()
    press(curator, "Copy")
    expect(curator.get_by_role("status")).to_have_text("Copied")
    win(page, curator.get_by_label("Send this link").input_value(), "elephant")
    expect(page.locator("#results")).to_contain_text("It never forgets.")

    # A list's title is in the second form of its page.
    curator.goto(f"{school.url}/admin/game/sets/new/")
    curator.get_by_label("Paste a list").fill("elephant")
    curator.get_by_label("One link").check()
    press(curator, "Continue")
    curator.get_by_text("Change the title").click()
    curator.get_by_label("Title").fill("Animals")
    curator.once("dialog", lambda unsaved: unsaved.dismiss())
    curator.get_by_role("link", name="Add a word").click(no_wait_after=True)
    press(curator, "Rename")
    expect(curator.get_by_role("heading", name="Animals")).to_be_visible()


def press_twice(page, name, site):
    """The database is locked meanwhile, so the second click comes before the first reply."""
    button = page.get_by_role("button", name=name, exact=True)
    sent = []
    page.on("request", lambda request: sent.append(request.method))
    with closing(sqlite3.connect(site.database, check_same_thread=False)) as database:
        database.execute("BEGIN IMMEDIATE")
        Timer(1.5, database.rollback).start()
        with page.expect_event("load"):
            button.evaluate("button => { button.click(); setTimeout(() => button.click(), 200); }")
    assert sent.count("POST") == 1


def test_double_clicks_act_once_and_a_page_left_open_loses_nothing(school, curator):
    school.schedule("2027-01-05", "maple", clue="A tree")
    school.schedule("2027-01-06", "apple")
    days = "SELECT answer, clue, note FROM game_puzzle"
    days += " WHERE date > '2027-01-04' ORDER BY date"
    for scheme in ["dark", "light"]:
        curator.emulate_media(color_scheme=scheme)
        expect(curator.locator("html")).to_have_attribute("data-theme", scheme)
        assert_accessible(curator, "#container")
    expect(curator.get_by_label("Players open this address")).to_have_value(f"{school.url}/")

    colleague = curator.context.new_page()
    colleague.goto(f"{school.url}/admin/game/calendar/2027-01-05/?reveal=1")
    follow(curator, "Calendar")
    follow(curator, "Tue 5")
    curator.get_by_label("Note").fill("Syrup")
    curator.get_by_text("Move, swap or clear").click()
    curator.get_by_label("Move to").fill("2027-01-06")
    press_twice(curator, "Move or swap", school)
    expect(curator.get_by_text("Swapped Tuesday 5 January 2027 with")).to_have_count(1)
    assert school.sql(days) == [("apple", "", ""), ("maple", "A tree", "Syrup")]

    colleague.get_by_label("Note").fill("Crisp")
    press(colleague, "Save")
    expect(colleague.get_by_role("alert")).to_contain_text("Word: now APPLE.")
    press(colleague, "Save anyway")
    expect(colleague.get_by_text("Saved Tuesday")).to_be_visible()
    assert school.sql(days)[0] == ("apple", "", "Crisp")
    colleague.close()

    follow(curator, "Lists")
    follow(curator, "Single words")
    curator.get_by_label("Word:").fill("elephant")
    press_twice(curator, "Get the link", school)
    expect(curator.get_by_text("Your link is ready to send.")).to_have_count(1)
    assert school.sql("SELECT count(*) FROM game_puzzle WHERE date IS NULL") == [(1,)]
