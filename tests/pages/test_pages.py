import gzip
import json
import re

import pytest
from django.contrib.staticfiles import finders

from game.pages import errors

PAGES = ["/", "/daily/2027-01-03", "/archive", "/practice", "/challenge"]

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def dailies(schedule):
    days = {"2027-01-03": "shirt", "2027-01-04": "cynic", "2027-01-05": "lucid"}
    return [schedule(day, word, note="After the game") for day, word in days.items()]


def config_of(response):
    return json.loads(re.search(r'id="config"[^>]*>(.*?)</script>', response.text)[1])


@pytest.mark.parametrize("path", PAGES)
def test_pages_are_compressed_never_stored_and_strict(client, dailies, path):
    response = client.get(path, headers={"Accept-Encoding": "gzip"})
    html = gzip.decompress(response.content).decode()
    assert response.status_code == 200
    assert "no-store" in response["Cache-Control"]
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]
    assert not response.cookies
    assert not re.search("shirt|cynic|lucid|After the game", html, re.IGNORECASE)


def test_the_page_embeds_the_puzzle_that_the_api_gives(client, dailies):
    config = config_of(client.get("/"))
    daily = client.get("/api/daily").json()
    assert config["puzzle"]["wordId"] == dailies[1].public_id
    assert (config["puzzle"] | config["day"]).items() <= daily.items()


@pytest.mark.parametrize("day", ["2027-01-05", "2027-01-06", "2027-01-02", "0001-01-01"])
def test_a_day_outside_the_archive_is_explained(client, dailies, day):
    response = client.get(f"/daily/{day}")
    assert response.status_code == 404
    assert "There is no word for that day" in response.text


@pytest.mark.parametrize("path", ["/daily/2027-02-30", "/daily/soon", "/nowhere"])
def test_a_wrong_address_gets_a_friendly_page(client, dailies, path):
    response = client.get(path)
    assert response.status_code == 404
    assert "There is no such page" in response.text


@pytest.mark.parametrize("word_id", ["1", "12abc", "9" * 5000, "²", "1/2", "%00"])
def test_a_broken_challenge_link_looks_like_one_to_a_future_day(client, dailies, word_id):
    broken = client.get(f"/challenge/{word_id}")
    future = client.get(f"/challenge/{dailies[2].public_id}")
    assert (broken.status_code, future.status_code) == (404, 404)
    assert broken.text == future.text
    assert "That challenge link does not work" in broken.text


def test_a_challenge_page_gives_nothing_away(client, dailies):
    puzzle = client.post("/api/challenge", {"word": "garden"}, "application/json").json()
    response = client.get(f"/challenge/{puzzle['wordId']}?t=abc")
    assert config_of(response)["puzzle"]["length"] == 6
    assert "garden" not in response.text.lower()


def test_a_dailys_id_leads_to_its_day(client, dailies):
    assert client.get(f"/challenge/{dailies[0].public_id}").url == "/daily/2027-01-03"


@pytest.mark.parametrize("path", ["/", "/practice"])
def test_a_bank_with_no_targets_says_so(client, db, path):
    response = client.get(path)
    assert response.status_code == 503
    assert "There are no words to play yet" in response.text


def test_a_server_error_has_a_page_that_needs_no_database(rf):
    response = errors.server_error(rf.get("/"))
    assert response.status_code == 500
    assert "Something went wrong" in response.text


def test_the_manifest_and_the_link_preview_name_real_images(client, dailies, settings):
    settings.SITE_NAME = "Lex"
    manifest = client.get("/manifest.webmanifest").json()
    preview = re.search(r'og:image" content="http://testserver(.*?)"', client.get("/").text)[1]
    assert manifest["name"] == "Lex"
    for url in [preview, *(icon["src"] for icon in manifest["icons"])]:
        assert finders.find(url.removeprefix("/static/"))


@pytest.mark.parametrize("path", PAGES)
def test_a_page_waits_for_no_other_file(client, dailies, path):
    assert not re.search(r'<script[^>]* src=|<link rel="stylesheet"', client.get(path).text)


@pytest.mark.parametrize("path", [*PAGES[1:], "/challenge/123"])
def test_a_final_slash_leads_to_the_page(client, db, path):
    response = client.get(f"{path}/?t=abc")
    assert (response.status_code, response.url) == (301, f"{path}?t=abc")


def test_the_link_preview_is_at_the_public_address(client, dailies, settings):
    settings.PUBLIC_URL = "https://words.example.org/"
    assert 'content="https://words.example.org/static/icons/preview.png"' in client.get("/").text


def test_a_day_before_the_first_has_no_number(client, clock, schedule):
    schedule("2027-01-04", "crane")
    client.get("/")
    clock.move_to("2027-01-03T12:00:00Z")
    assert '<h2 id="title">3 January 2027</h2>' in client.get("/").text


def test_problems_are_told_in_plain_text_without_static_files(rf, db, settings, tmp_path):
    settings.STATIC_ROOT = tmp_path
    settings.STORAGES = {"staticfiles": {"BACKEND": "wordle_site.staticfiles.Storage"}}
    response = errors.not_found(rf.get("/nowhere"))
    assert response.status_code == 404
    assert response.text.startswith("There is no such page.")
