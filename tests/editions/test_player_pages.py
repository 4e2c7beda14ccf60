import json
import re

import pytest

from game.models import Edition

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
