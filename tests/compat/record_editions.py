"""The part of a recording that covers further editions: a class, a Spanish paper and an office."""

import json

from playwright.sync_api import expect

from tests.browser.player import Player

CURATE = """
import io
from PIL import Image
from game.editions import branding
from members.chat import connecting

school = editions.create(
    "year-3", user, name="Year 3", kind="class", tries=8, guesses="any", pool="own",
    days="mon,tue,wed,thu,fri",
)
school.curators.add(user)
schedule.start_today(content(school, "ice age"), user, edition=school)
schedule.set_days({date(2027, 1, 5): content(school, "Siobhán")}, user, edition=school)
editions.add_holidays([date(2027, 1, 6)], user, edition=school)
words = [content(school, "don't"), content(school, "cat")]
made["set"] = sets.create("Week 3", words, user, edition=school).public_id

paper = editions.create(
    "diario", user, name="El Diario", language="es", embed_from="example.org", accent="#1d4e89"
)
logo = io.BytesIO()
Image.new("RGB", (64, 64), "navy").save(logo, "PNG")
branding.set_logo(paper, user, branding.read_logo(logo.getvalue()))
schedule.start_today(content(paper, "árbol"), user, edition=paper)

office = editions.create("office", user, members_only=True, contact="Reception")
schedule.start_today(content(office, "maple"), user, edition=office)
made["tokens"] = [each.token for each in roster.add(["Zoë", "=Second"], user, edition=office)]
joining.open_joining(user, edition=office)
connecting.set_address(address[: address.index("general")], user, edition=office)
made["code"] = joining.joining_link(office).split("=")[1]
"""
EXPORTS = {
    "year-3": ["words", "schedule"],
    "diario": ["schedule"],
    "office": ["results", "schedule"],
}
DOWNLOADS = []


def play(new_context, site, made):
    """Leave a game in each edition, and return the files of what the browser then holds."""
    page = new_context().new_page()
    pupil = Player(page, site)
    pupil.open(f"/e/year-3/set/{made['set']}").guess("zzzz")
    pupil.open("/e/year-3/").finish("icexxx", "iceage").close_dialog()
    pupil.show("Statistics", "statistics")
    pupil.show("Back up or restore", "backup")
    with page.expect_download() as download:
        pupil.click("Save to a file")
    page.goto(f"{site.url}/e/diario/")
    page.locator("#rules [type=submit]").first.click()
    for letter in [*"señor", "enter"]:
        pupil.key(letter).click()
    expect(pupil.scored).to_have_count(5)
    pupil.open(f"/e/office/#m={made['tokens'][0]}").finish("apple", "maple")
    return {
        "year-3-backup.json": download.value.path().read_text(),
        "storage.json": json.dumps(page.evaluate("({...localStorage})")),
    }


def calls(site, made):
    """Each is a path, a body or None, and a member's token or None."""
    first, second = made["tokens"]
    school, paper, office = (
        {"wordId": site.call(f"/e/{slug}/api/daily", None, first).json()["wordId"]}
        for slug in EXPORTS
    )
    return [
        ("/e/year-3/api/daily", None, None),
        (f"/e/year-3/api/sets/{made['set']}", None, None),
        ("/e/year-3/api/guess", school | {"guess": "zzzzzz", "tryNo": 7}, None),
        ("/e/year-3/api/summary", school | {"guesses": ["icexxx", "iceage"]}, None),
        ("/e/year-3/api/analysis", school | {"guesses": ["iceage"]}, None),
        ("/e/diario/api/daily", None, None),
        ("/e/diario/api/guess", school | {"guess": "iceage", "tryNo": 1}, None),
        ("/e/diario/api/guess", paper | {"guess": "SEÑOR", "tryNo": 1, "lastPlayed": "week"}, None),
        ("/e/diario/api/guess", paper | {"guess": "Árbol", "tryNo": 2, "gameId": "abcd1234"}, None),
        ("/e/office/api/daily", None, None),
        ("/e/office/api/me", None, first),
        ("/e/office/api/table", None, first),
        ("/e/office/api/results", None, second),
        ("/e/office/api/guess", office | {"guess": "apple", "tryNo": 1}, first),
        ("/e/office/api/guess", office | {"guess": "apple", "tryNo": 2}, second),
        ("/e/office/api/join", {"code": made["code"], "name": "Third"}, None),
    ]
