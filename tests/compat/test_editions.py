"""The further editions in each release's recording, from 2.0.0 on, open whole."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.compat.recordings import RELEASES, as_recorded, missing_rows

WITH_EDITIONS = [release for release in RELEASES if (release / "storage.json").exists()]
assert WITH_EDITIONS, "There is no recorded release with editions."

pytestmark = pytest.mark.parametrize(
    "release", WITH_EDITIONS, ids=lambda release: release.name, scope="module"
)


def test_each_edition_exports_what_it_did_and_imports_that_again(release, upgraded):
    for file in sorted(release.glob("*-*.csv")):
        slug, subject = file.stem.rsplit("-", 1)
        exported = upgraded.manage(f"export_{subject}", "--edition", slug).stdout
        assert missing_rows(file, exported) == [], file.name
    file = release / "year-3-schedule.csv"
    upgraded.manage("import_words", file, "--edition", "year-3")
    assert missing_rows(file, upgraded.manage("export_schedule", "--edition=year-3").stdout) == []


def test_curators_holidays_chats_and_brands_are_kept(upgraded):
    kept = upgraded.shell(
        "print(User.objects.get(username='curator').editions.get().slug,"
        " DayOff.objects.get().date, Chat.objects.get().address)"
    )
    assert kept == "year-3 2027-01-06 json://127.0.0.1:9/"
    page = upgraded.get("/e/diario/")
    assert "frame-ancestors https://example.org" in page.headers["Content-Security-Policy"]
    assert "#1d4e89" in page.text
    assert "/brand/logo" in page.text


def test_the_browsers_keys_open_whole(release, upgraded, page):
    recorded = json.loads((release / "storage.json").read_text())
    for key, text in recorded.items():
        Player(page, upgraded, key).seed(text)
    pupil = Player(page, upgraded, "wordle-state:/e/year-3/").open("/e/year-3/")
    expect(pupil.results).to_contain_text("ice age")
    expect(pupil.results).to_contain_text("You have 1 star!")
    [(set_id,)] = upgraded.sql("SELECT public_id FROM game_wordset")
    pupil.open(f"/e/year-3/set/{set_id}").expect_letters("zzzz")
    was = json.loads(recorded[pupil.storage_key])
    assert as_recorded(pupil.saved(), was) == was
    pupil.open("/e/diario/").expect_letters("señor")
    pupil.open("/e/office/").expect_letters("applemaple")
    expect(page.locator("#hello")).to_contain_text("Zoë")


def test_an_editions_backup_restores_whole(release, upgraded, page):
    pupil = Player(page, upgraded).open("/e/year-3/")
    dialog = pupil.restore((release / "year-3-backup.json").read_text())
    expect(dialog).to_contain_text("Restored 2 games.")
