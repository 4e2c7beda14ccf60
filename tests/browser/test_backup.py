"""Moving games between devices."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import TODAY, Player, figures, game, result, rows, state, wins


def open_backup(player):
    player.show("Statistics", "statistics")
    return player.show("Back up or restore", "backup")


def restore_file(player, content):
    with player.page.expect_file_chooser() as chooser:
        player.click("Restore from a file")
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": content})


@pytest.fixture
def player(page, site):
    return Player(page, site).seed(state(results=wins("2027-01-02"))).open()


def test_a_file_merges_two_devices_and_changes_nothing_the_second_time(new_context, site, player):
    phone = Player(new_context().new_page(), site)
    phone.seed(state(results=wins("2027-01-01", "2027-01-03"))).open().guess("slate")
    expect(open_backup(phone)).to_contain_text("choose Link a device in Statistics")
    with phone.page.expect_download() as download:
        phone.click("Save to a file")
    assert download.value.suggested_filename == "wordle-backup-2027-01-04.json"

    dialog = open_backup(player)
    restore_file(player, download.value.path().read_bytes())
    expect(dialog).to_contain_text("Restored 3 games.")
    once = player.saved()
    restore_file(player, download.value.path().read_bytes())
    expect(dialog).to_contain_text("Nothing new")
    assert player.saved() == once
    assert figures(player.page.locator("#statistics")) == [3, 100, 3, 3]
    player.expect_letters("slate")


def test_a_backup_travels_as_text_and_stays_text(new_context, site, player):
    markup = "<img src=x>"
    phone = Player(new_context(permissions=["clipboard-read"]).new_page(), site)
    phone.seed(state(results={"daily:en:2027-01-03": result("2027-01-03", word=markup)})).open()
    dialog = open_backup(phone)
    phone.click("Copy as text")
    expect(dialog).to_contain_text("Copied")
    text = phone.page.evaluate("navigator.clipboard.readText()")

    open_backup(player).get_by_label("Or paste a backup").fill(text)
    player.click("Restore from text")
    expect(player.page.locator("#statistics")).to_contain_text(markup)
    expect(player.page.locator("img")).to_have_count(0)


def test_what_is_here_stays_until_the_player_chooses_the_backups(player):
    day = "daily:en:2027-01-02"
    before = player.guess("slate").saved()
    lost = result("2027-01-02", won=False, finishedAt=1, guesses=rows("hello xyxxx"))
    backup = state(
        games={"daily:en:2027-01-03": game("2027-01-03")},
        results={day: lost, TODAY: result("2027-01-04")},
    )
    dialog = open_backup(player)
    restore_file(player, json.dumps(backup).encode())
    expect(dialog).to_contain_text("Restored 1 game. Passed over 2 games")
    expect(dialog.get_by_role("listitem")).to_have_text(
        [
            "2 January 2027 Here: won in 1. In the backup: lost.",
            "4 January 2027 Here: unfinished after guess 1. "
            "In the backup: won in 1, another site’s word.",
        ]
    )
    assert player.saved()["results"] == before["results"]
    assert_accessible(player.page, "#backup")

    dialog.get_by_label("2 January 2027").check()
    player.click("Use the backup’s")
    expect(dialog.get_by_role("listitem")).to_have_count(1)
    expect(player.page.locator(".recent li")).to_have_text(["otter Daily, 2 Jan X/6"])
    assert player.saved()["games"][TODAY] == before["games"][TODAY]


def test_a_wrong_file_gets_a_clear_message_and_changes_nothing(player):
    before = player.saved()
    dialog = open_backup(player)
    for content, message in [
        (b"\x89PNG\r\n", "not a backup"),
        (b" " * 10_000_001, "too large"),
        (json.dumps(state() | {"version": 2}).encode(), "newer version"),
    ]:
        restore_file(player, content)
        expect(dialog).to_contain_text(message)
        assert player.saved() == before
