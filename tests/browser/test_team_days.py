"""A page is asked for with no token, and must still show each member their own team's day."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

pytestmark = pytest.mark.slow

MAKE = """
import json
from datetime import date
from game import editions, history, schedule
from members import roster, teams
from tests.support.data import content
user = history.command_line_user()
office = editions.create("office", user, members_only=True, days="mon,tue,wed,thu,fri")
members = roster.add(["Sydney", "Los_Angeles"], user, edition=office)
for member, region in zip(members, ["Australia", "America"]):
    team = teams.make(member.name, user, f"{region}/{member.name}", edition=office)
    teams.move({team: [member.pk]}, user, edition=office)
words = {date(2027, 1, 8): "shirt", date(2027, 1, 11): "crane", date(2027, 1, 12): "apple"}
schedule.set_days({day: content(office, word) for day, word in words.items()}, user, edition=office)
print(json.dumps([member.token for member in members]))
"""


def test_each_city_sees_its_own_day(own_site, new_context):
    site, home = own_site, f"{own_site.url}/e/office/"
    tokens = json.loads(site.shell(MAKE))
    sydney, west = (Player(new_context().new_page(), site) for _ in tokens)

    def at(moment):
        site.set_time(moment)
        site.wait_for_refresh()

    # Saturday in the edition's zone, and still Friday in the west.
    at("2027-01-09T02:00:00Z")
    west.page.goto(f"{home}#m={tokens[1]}")
    expect(west.page.locator("#title")).to_contain_text("8 January 2027")
    expect(west.page.locator("#rules-day")).to_contain_text("Pacific Time")

    # Sunday in the edition's zone, and Monday morning in Sydney.
    at("2027-01-10T22:00:00Z")
    sydney.page.goto(f"{home}#m={tokens[0]}")
    expect(sydney.page.locator("#title")).to_contain_text("11 January 2027")
    expect(sydney.page).to_have_url(home)
    sydney.settle().guess("crane")
    expect(sydney.results).to_contain_text("6 points")

    # Monday in the edition's zone, and still Sunday in the west.
    at("2027-01-11T02:00:00Z")
    west.page.reload()
    expect(west.page.get_by_text("The next word comes on Monday 11 January.")).to_be_visible()
    west.page.goto(f"{home}daily/2027-01-11")
    expect(west.page.get_by_text("There is no word for that day")).to_be_visible()

    # Playing days in both, but different ones.
    at("2027-01-11T22:00:00Z")
    sydney.page.reload()
    expect(sydney.page.locator("#title")).to_contain_text("12 January 2027")
    sydney.page.goto(f"{home}archive")
    expect(sydney.page.locator("#days a").last).to_have_attribute(
        "href", "/e/office/daily/2027-01-12"
    )
