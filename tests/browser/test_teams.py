"""Someone joins a team, and finds it in the table."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible

pytestmark = pytest.mark.slow

LONG = "Kundendienst <b>Nordrhein-Westfalen</b> und Niedersachsen"
MAKE = f"""
import json
from datetime import date
from game import editions, history
from members import joining, roster, teams
from members.models import Standing
user = history.command_line_user()
office = editions.create("office", user, members_only=True)
teams.make("Nobody", user, edition=office)
where = {{"Ann": "Sydney", "Bo": "Sydney", "Maximiliane Schmidt-Wolfeschlegel": {LONG!r}}}
members = roster.add([*where, "Di"], user, "", where, edition=office)
for member, points in zip(members, [6, 3, 8, 1]):
    Standing.objects.create(member=member, month=date(2027, 1, 1), points=points, played=2, won=2)
joining.open_joining(user, edition=office)
print(json.dumps(office.joining.code))
"""
APPROVE = "Member.objects.update(approved=True)"


def test_a_joiner_picks_a_team_and_finds_it_above_the_people(copy_site, new_context, request):
    site = copy_site()
    code = json.loads(site.shell(MAKE))
    request.addfinalizer(site.start_prepared().kill)
    page = new_context(viewport={"width": 360, "height": 640}).new_page()
    fits = "document.documentElement.scrollWidth <= innerWidth"

    page.goto(f"{site.url}/e/office/#join={code}")
    page.get_by_label("Your name").fill("Ed")
    page.get_by_role("button", name="Ask to join").click()
    expect(page.get_by_role("alert")).to_have_text("Choose your team.")
    expect(page.get_by_label("Your team")).to_be_focused()
    page.get_by_label("Your team").select_option(LONG)
    assert page.evaluate(fits)
    assert_accessible(page)
    page.get_by_role("button", name="Ask to join").click()
    expect(page.get_by_text("as soon as the organiser has let you in")).to_be_visible()
    site.shell(APPROVE)

    page.goto(f"{site.url}/e/office/table")
    rows = page.get_by_role("table", name="Team").locator("tbody tr")
    expect(rows).to_have_text(["1Sydney 24.5", f"2{LONG} You24.0"])
    expect(rows.last).to_have_attribute("aria-current", "true")
    expect(page.locator("#standings tbody th").nth(1)).to_have_text("Ann , Sydney")
    assert page.evaluate(fits)
    for scheme in ["light", "dark"]:
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)
