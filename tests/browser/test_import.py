import re

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible

CREATE_CURATOR = """
from django.contrib.auth.models import Group, User
user = User.objects.create_user("teacher", password="spring-term", is_staff=True)
user.groups.add(Group.objects.get(name="Curators"))
"""
TERM = "Summer term;;\nDate;Word;Clue\n03/05/2027;Quokka;=Our café mascot\n04/05/2027;ox;\n"


def sign_in(site, page):
    site.shell(CREATE_CURATOR)
    page.goto(f"{site.url}/admin/game/import/")
    page.get_by_label("Username").fill("teacher")
    page.get_by_label("Password").fill("spring-term")
    page.get_by_role("button", name="Log in").click()
    return site


def test_ten_words_are_previewed_on_one_laptop_screen_and_corrected_there(make_site, page):
    # What a browser leaves of a screen 768 pixels high.
    page.set_viewport_size({"width": 1366, "height": 657})
    sign_in(make_site(), page)
    words = "otter maple heron birch trout willow badger stoat quokka wren".split()
    page.get_by_label("Paste a list").fill("\n".join(words))
    page.get_by_label("Schedule in this order from").fill("2027-05-03")
    page.get_by_role("button", name="Preview").click()

    last, confirm = page.locator("#rows tr").last, page.get_by_role("button", name="Confirm import")
    expect(last).to_contain_text("wren")
    expect(confirm).to_be_in_viewport(ratio=1)
    assert last.bounding_box()["y"] + last.bounding_box()["height"] <= confirm.bounding_box()["y"]
    expect(page.get_by_label("Column 1")).to_be_hidden()

    page.get_by_label("Keep maple").uncheck()
    page.get_by_role("button", name="Update the preview").click()
    confirm.click()
    expect(page.get_by_text("Imported: 9 days scheduled")).to_be_visible()


def test_a_curator_uploads_a_schedule_answers_confirms_and_exports_it(make_site, page):
    site = sign_in(make_site(), page)

    upload = {"name": "term.csv", "mimeType": "text/csv", "buffer": TERM.encode("cp1252")}
    page.get_by_label("Or choose a file").set_input_files(upload)
    page.get_by_role("button", name="Preview").click()
    page.get_by_label("Day first: 3 May 2027").check()
    page.get_by_role("button", name="Continue").click()
    expect(page.locator("#rows")).to_contain_text("Mon 3 May 2027")
    expect(page.locator("#refused")).to_contain_text(re.compile(r"Line 4\s*Too short"))
    page.get_by_text("Change how the list is read").click()
    page.get_by_label("Column 3").select_option("Note")
    page.get_by_role("button", name="Read it this way").click()
    expect(page.locator("#rows")).to_contain_text("Note: =Our café mascot")
    assert_accessible(page, "#import")

    # Nothing of the preview is kept on the server, so any worker can take the confirmation.
    site.restart()
    page.get_by_label("Leave out the refused rows").check()
    page.get_by_role("button", name="Confirm import").click()
    expect(
        page.get_by_text("Imported: 1 day scheduled, 1 new word added, 1 row left out.")
    ).to_be_visible()

    page.goto(f"{site.url}/admin/game/import/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export the schedule").click()
    assert "2027-05-03,quokka,,'=Our café mascot" in download.value.path().read_text("utf-8-sig")
