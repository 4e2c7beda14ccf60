"""The further editions in each release's recording, from 2.0.0 on, open whole."""

import json

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.compat import observing
from tests.compat.recordings import as_recorded, for_releases_with, missing_rows

pytestmark = for_releases_with("storage.json")


def test_each_edition_exports_what_it_did_and_imports_that_again(release, upgraded):
    files = sorted(release.glob("*-*.csv"))
    commands = ["export_{1} --edition {0}".format(*file.stem.rsplit("-", 1)) for file in files]
    for file, exported in zip(files, observing.outputs(upgraded, commands), strict=True):
        assert missing_rows(file, exported) == [], file.name
    file = release / "year-3-schedule.csv"
    commands = [f'import_words "{file}" --edition year-3', "export_schedule --edition year-3"]
    assert missing_rows(file, observing.outputs(upgraded, commands)[1]) == []


def test_curators_holidays_chats_and_brands_are_kept(upgraded, chat):
    kept = upgraded.shell(
        "print(User.objects.get(username='curator').editions.get().slug,"
        " DayOff.objects.get().date, Chat.objects.get(edition__slug='office').address)"
    )
    assert kept == f"year-3 2027-01-06 json://127.0.0.1:{chat.server_port}/"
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
    [(set_id,)] = upgraded.sql("SELECT public_id FROM game_wordset WHERE title = 'Week 3'")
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
