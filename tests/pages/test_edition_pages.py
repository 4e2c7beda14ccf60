import json
import re

import pytest

from game.models import Edition
from game.play import previews, sets

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")

PAGES = ["", "daily/2027-01-04", "archive", "practice", "challenge"]


def config_of(response):
    return json.loads(re.search(r'id="config"[^>]*>(.*?)</script>', response.text)[1])


def test_every_page_has_its_editions_name_rules_and_addresses(client, make_edition, start):
    keyboard = "abcdefgh ijklmnop qrstuvwxyzŋ"
    start(make_edition("year-3", name="Year 3", tries=8, keyboard=keyboard), "ice age")
    for path in PAGES:
        response = client.get(f"/e/year-3/{path}")
        config = config_of(response)
        assert (config["siteName"], config["root"]) == ("Year 3", "/e/year-3/")
        assert config["layouts"] == {"abcdef": ["abcdefgh", "ijklmnop", "qrstuvwxyzŋ"]}
        assert config["alphabet"] == "abcdefghijklmnopqrstuvwxyzŋ"
        assert (config["puzzle"]["maxTries"], config["puzzle"]["anyLetters"]) == (8, True)
        assert 'data-storage-key="wordle-state:/e/year-3/"' in response.text
        assert not re.search(r'href="/(?!e/year-3/|static/)|ice ?age', response.text)
    manifest = client.get("/e/year-3/manifest.webmanifest").json()
    assert (manifest["name"], manifest["start_url"]) == ("Year 3", "/e/year-3/")
    assert "There is no such page · Year 3" in client.get("/e/year-3/nowhere").text


def test_unknown_and_closed_editions_say_so_on_every_page(client, make_edition):
    make_edition("old", name="Last year")
    Edition.objects.filter(slug="old").update(closed=True)
    for path in [*PAGES, "nowhere", "manifest.webmanifest"]:
        unknown, closed = client.get(f"/e/new/{path}"), client.get(f"/e/old/{path}")
        assert (unknown.status_code, closed.status_code) == (404, 404)
        assert "There is no game at this address" in unknown.text
        assert 'primary" href="/"' in unknown.text
        assert "This game has closed · Last year" in closed.text


@pytest.mark.parametrize("path", ["", "daily/2027-01-09"])
def test_a_day_off_names_the_next_day_and_offers_practice(client, clock, make_edition, path):
    make_edition("school", days="mon,tue,wed,thu,fri")
    client.get("/e/school/")
    clock.move_to("2027-01-09T12:00:00Z")
    response = client.get(f"/e/school/{path}")
    assert response.status_code == 200
    assert "The next word comes on Monday 11 January." in response.text
    assert 'primary" href="/e/school/practice"' in response.text
    assert config_of(response)["day"]["previousDate"] == "2027-01-08"


def test_a_day_with_nothing_to_deal_tells_a_page_where_its_streak_stands(
    client, clock, make_edition, api, start
):
    edition = make_edition("own", pool="own")
    assert "There are no words to play yet" in client.get("/e/own/").text
    assert api(edition).get("daily")["error"] == {
        "code": "no_words",
        "message": "There are no words to play yet. A curator needs to add some.",
        "next": "2027-01-05",
        "previousDate": None,
        "today": "2027-01-04",
        "secondsUntilNext": 12 * 3600,
    }
    start(edition, "cat")
    today = config_of(client.get("/e/own/"))
    assert (today["day"]["begun"], "noDaily" in today["day"]) == (False, False)
    api(edition).guess(today["puzzle"], "dog")
    assert api(edition).get("daily")["begun"] is True


def test_a_set_and_its_preview_open_only_in_their_edition(client, clock, make_edition, plan, user):
    edition = make_edition("year-3")
    week = sets.create("Week <3>", [plan(edition, "ice age")], user, edition=edition)
    response = client.get(f"/e/year-3/set/{week.public_id}")
    assert config_of(response)["set"]["puzzles"][0]["pattern"] == "___ ___"
    assert not re.search("ice ?age|Week <3>|This is a preview", response.text)
    for path in [f"/set/{week.public_id}", "/e/year-3/set/1", "/e/year-3/set/x"]:
        assert "That list of words is not here" in client.get(path).text

    copies = {"set": previews.of_set(week), "challenge": previews.of_puzzle(week.puzzles.get())}
    paths = [f"/e/year-3/{page}/{copy.public_id}" for page, copy in copies.items()]
    assert all("This is a preview." in client.get(path).text for path in paths)
    clock.move_to("2027-01-04T12:31:00Z")
    assert all("This preview has ended" in client.get(path).text for path in paths)
