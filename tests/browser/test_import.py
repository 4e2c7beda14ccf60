import re

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible

CREATE_CURATOR = """
from django.contrib.auth.models import Group, User
user = User.objects.create_user("teacher", password="spring-term", is_staff=True)
user.groups.add(Group.objects.get(name="Curators"))
"""
TERM = "Summer term;;\nDate;Word;Clue\n03/05/2027;Quokka;=Our café mascot\n04/05/2027;ox;\n"


def test_a_curator_uploads_a_schedule_answers_confirms_and_exports_it(make_site, page):
    site = make_site()
    site.shell(CREATE_CURATOR)
    page.goto(f"{site.url}/admin/game/import/")
    page.get_by_label("Username").fill("teacher")
    page.get_by_label("Password").fill("spring-term")
    page.get_by_role("button", name="Log in").click()

    upload = {"name": "term.csv", "mimeType": "text/csv", "buffer": TERM.encode("cp1252")}
    page.get_by_label("Or choose a file").set_input_files(upload)
    page.get_by_role("button", name="Preview").click()
    page.get_by_label("Day first: 3 May 2027").check()
    page.get_by_role("button", name="Continue").click()
    expect(page.locator("#added")).to_contain_text("On Monday 3 May 2027.")
    expect(page.locator("#refused")).to_contain_text(re.compile(r"4\s*ox\s*Too short"))
    page.get_by_label("Column 3").select_option("Note")
    page.get_by_role("button", name="Read it this way").click()
    expect(page.locator("#added")).to_contain_text("Note “=Our café mascot”")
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
