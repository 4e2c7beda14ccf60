"""A teacher makes her class's edition, on a phone, on a site under a sub-path."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import Player
from tests.browser.test_admin import CREATE_CURATOR, follow, press

pytestmark = pytest.mark.slow

INVITE = """
from game import invitations
head = User.objects.create_superuser("head")
print(invitations.PATH + invitations.create(invitations.Purpose.CURATOR, sender=head))
"""
FOR_ADULTS = re.compile(
    r"share|challenge|win %|fail|\bpar\b|UTC|midnight|bring your", re.IGNORECASE
)


def check(page):
    assert_accessible(page, "#content")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_four_pages_lead_from_an_invitation_to_a_pupils_guess(make_site, new_context):
    site = make_site(WORDLE_URL="http://127.0.0.1:{port}/games/wordle")
    phone = {"viewport": {"width": 360, "height": 740}, "timezone_id": "Europe/London"}
    teacher, seen = new_context(**phone).new_page(), []
    teacher.on("domcontentloaded", lambda page: seen.append(page.url))
    teacher.goto(f"{site.url}/{site.shell(INVITE)}/")
    teacher.get_by_label("Username").fill("lee")
    for box in teacher.get_by_label("Password").all():
        box.fill("chalk and talk")
    press(teacher, "Make the account")

    expect(teacher.get_by_label("Time zone")).to_have_value("Europe/London")
    teacher.wait_for_load_state()
    teacher.get_by_label("Name:").fill("Совы")
    teacher.get_by_label("Tries").fill("7")
    check(teacher)
    teacher.get_by_role("button", name="Make the game").dblclick()

    teacher.get_by_label("Paste a list").fill("cat\nice age\nshirt")
    teacher.get_by_label("Play now").check()
    expect(teacher.get_by_label("First day")).to_be_hidden()
    check(teacher)
    press(teacher, "Continue")

    address = teacher.get_by_text(f"{site.url}/e/sovy/set/").inner_text()
    pupil = Player(new_context().new_page(), site).open(address).guess("cot")
    expect(pupil.scored).to_have_count(3)
    expect(pupil.tiles).to_have_count(3 * 7)
    assert len(seen) == 4, seen

    teacher.goto(f"{site.url}/admin/")
    expect(teacher.locator("#link-address")).to_have_value(f"{site.url}/e/sovy/")
    check(teacher)
    follow(teacher, "Settings")
    teacher.get_by_label("Tries").fill("8")
    teacher.get_by_label("Tuesday").uncheck()
    check(teacher)
    press(teacher, "Save")
    expect(teacher.get_by_text("Saved.")).to_be_visible()
    assert site.get("/e/sovy/api/daily").json()["maxTries"] == 8

    follow(teacher, "Calendar")
    follow(teacher, "Holidays")
    teacher.get_by_label("First day off").fill("2027-01-04")
    press(teacher, "Add the holiday")
    expect(teacher.get_by_text("Marked 1 day as a holiday.")).to_be_visible()
    assert site.get("/e/sovy/api/daily").json()["error"]["next"] == "2027-01-06"


def test_a_pupil_cannot_guess_an_obscenity_and_gets_stars_in_place_of_figures(
    own_site, new_context
):
    own_site.manage("edition", "main", "--preset", "class")
    own_site.wait_for_refresh()
    page = new_context(reduced_motion="no-preference").new_page()
    pupil = Player(page, own_site).open("/practice").guess("xqzzt").type("fuckk\n")
    expect(pupil.toast).to_have_text("Try another word")
    pupil.type("<<<<<").finish(pupil.answer())
    expect(pupil.results).to_contain_text("Congratulations! Solved in 2 attempts.")
    expect(pupil.results).to_contain_text("You have 1 star!")
    expect(pupil.results).not_to_contain_text(FOR_ADULTS)
    moving = "document.querySelector('.stars').getAnimations({subtree: true}).length"
    assert (
        page.locator(".confetti i").first.evaluate("i => getComputedStyle(i).animationName")
        == "confetti"
    )
    assert_accessible(page)

    page.emulate_media(reduced_motion="reduce")
    pupil.open().finish("crane")
    expect(pupil.results).to_contain_text("You have 2 stars!")
    expect(pupil.results).to_contain_text("The next word comes on Tuesday")
    expect(pupil.results).not_to_contain_text(FOR_ADULTS)
    assert page.evaluate(moving) == 0
    page.keyboard.press("Escape")
    pupil.click("Statistics")
    expect(page.locator("#statistics")).to_contain_text("You have 2 stars!")
    expect(page.locator("#statistics")).not_to_contain_text(FOR_ADULTS, use_inner_text=True)
    expect(page.locator("#rules")).not_to_contain_text(FOR_ADULTS)


MAKE_HOMEWORK = """
from game import history
from game.models import Edition
from game.play import sets
from game.schedule import Content
words = [Content(text) for text in ["cat", "freind", "dog"]]
user, edition = history.command_line_user(), Edition.objects.get()
print(sets.create("Week 3", words, user, edition=edition).public_id)
"""


@pytest.mark.parametrize("path", ["/", "/set/{}"])
def test_an_open_page_follows_a_change_of_tries_and_its_game_ends(own_site, page, path):
    week = own_site.shell(MAKE_HOMEWORK).strip()
    own_site.manage("edition", "main", "--guesses", "any")
    pupil = Player(page, own_site).open(path.format(week))
    length = pupil.tiles.count() // 6
    own_site.manage("edition", "main", "--tries", "3")
    own_site.wait_for_refresh()
    pupil.guess("z" * length)
    expect(pupil.tiles).to_have_count(3 * length)
    pupil.finish("q" * length, "x" * length)
    expect(pupil.results).to_contain_text("The word was")


def test_a_pupil_carries_on_with_a_set_that_was_mended_meanwhile(make_site, new_context):
    site = make_site(WORDLE_URL="http://127.0.0.1:{port}")
    site.shell(CREATE_CURATOR)
    week = site.shell(MAKE_HOMEWORK).strip()
    pupil = Player(new_context().new_page(), site).open(f"/set/{week}")
    pupil.finish("cat").click("Next")

    teacher = new_context(viewport={"width": 360, "height": 740}).new_page()
    teacher.goto(f"{site.url}/admin/game/sets/{week}/")
    teacher.get_by_label("Username").fill("teacher")
    teacher.get_by_label("Password").fill("chalk and talk")
    press(teacher, "Log in")
    follow(teacher, "Change freind")
    teacher.get_by_label("Word:").fill("fir tree")
    check(teacher)
    press(teacher, "Save")
    expect(teacher.get_by_text("The link stays the same.").first).to_be_visible()
    check(teacher)
    rows = teacher.locator("#menu a").evaluate_all("links => links.map((a) => a.offsetTop)")
    assert rows == [rows[0]] * 6

    follow(teacher, "Put on the calendar")
    teacher.get_by_label("Paste a list").fill("otter - swims in rivers\nfreind - a pal of yours")
    press(teacher, "Continue")
    day = teacher.get_by_role("cell", name="Tue 5 Jan 2027").bounding_box()
    assert day["width"] > 5 * day["height"]
    check(teacher)
    site.wait_for_refresh()

    with pupil.page.expect_navigation():
        pupil.type("freind\n")
    expect(pupil.page.locator("#title")).to_contain_text("word 2 of 3")
    pupil.settle().finish("firtree").click("Next").finish("dog")
    expect(pupil.show("Summary", "set-summary")).to_contain_text("You solved 3 of 3 words.")
