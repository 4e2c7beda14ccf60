"""A teacher makes her class's edition, on a phone, on a site under a sub-path."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import Player
from tests.browser.test_admin import follow, press

CREATE_TEACHER = """
user = User.objects.create_user("lee", password="chalk and talk", is_staff=True)
user.user_permissions.add(Permission.objects.get(codename="add_edition"))
"""


def check(page):
    assert_accessible(page, "#content")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_teacher_makes_an_edition_and_sets_its_rules_and_holidays(make_site, new_context):
    site = make_site(WORDLE_URL="http://127.0.0.1:{port}/games/wordle")
    site.shell(CREATE_TEACHER)
    teacher = new_context(viewport={"width": 360, "height": 740}).new_page()
    teacher.goto(f"{site.url}/admin/")
    teacher.get_by_label("Username").fill("lee")
    teacher.get_by_label("Password").fill("chalk and talk")
    press(teacher, "Log in")

    address = teacher.get_by_label("Address:")
    teacher.get_by_label("Name").fill("Zoë’s Year 3")
    expect(address).to_have_value("zoes-year-3")
    address.fill("owls")
    teacher.get_by_label("Name").fill("Year 3")
    check(teacher)
    teacher.get_by_role("button", name="Make the edition").dblclick()
    expect(teacher.locator("#link-address")).to_have_value(f"{site.url}/e/owls/")

    follow(teacher, "Settings")
    teacher.get_by_label("Tries").fill("8")
    teacher.get_by_label("Tuesday").uncheck()
    check(teacher)
    press(teacher, "Save")
    expect(teacher.get_by_text("Saved.")).to_be_visible()
    assert site.get("/e/owls/api/daily").json()["maxTries"] == 8

    follow(teacher, "Holidays")
    teacher.get_by_label("First day off").fill("2027-01-04")
    press(teacher, "Add the holiday")
    expect(teacher.get_by_text("Marked 1 day as a holiday.")).to_be_visible()
    assert site.get("/e/owls/api/daily").json()["error"]["next"] == "2027-01-06"


def test_a_pupil_can_neither_guess_an_obscenity_nor_send_a_challenge(own_site, new_context):
    own_site.manage("edition", "main", "--preset", "class")
    own_site.wait_for_refresh()
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    pupil = Player(page, own_site).open("/practice").guess("xqzzt").type("fuckk\n")
    expect(pupil.toast).to_have_text("Try another word")
    pupil.type("<<<<<").finish(pupil.answer())
    pupil.results.get_by_text("More ways to share").click()
    expect(page.get_by_text("Challenge a friend")).to_have_count(0)
    pupil.click("Share")
    expect(pupil.results.get_by_role("status")).to_have_text("Copied")
    shared = page.evaluate("navigator.clipboard.readText()")
    assert "2/6" in shared
    assert "challenge" not in shared
