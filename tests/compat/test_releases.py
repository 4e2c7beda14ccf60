"""What each release stored and said must hold in every later one. Never edit the recordings."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, figures
from tests.compat import observing
from tests.compat.recordings import as_recorded, for_releases_with, missing_rows

pytestmark = for_releases_with("database.sql")


def test_the_api_gives_the_recorded_replies(release, upgraded):
    for call in map(json.loads, (release / "api.jsonl").read_text().splitlines()):
        # Since 3.0.0 the coach counts ZORUA, a word of the curator's own, only after its day.
        day = 7 if call["path"] == "/api/analysis" else 4
        upgraded.set_time(call.get("at", f"2027-01-0{day}T12:00:00Z"))
        reply = upgraded.call(call["path"], call["body"], call.get("token"))
        assert reply.status_code == call["status"], call
        assert as_recorded(reply.json(), call["reply"]) == call["reply"], call


@pytest.mark.parametrize("subject", ["words", "schedule"])
def test_the_database_is_whole_and_its_old_export_still_imports(release, upgraded, subject):
    file = release / f"{subject}.csv"
    commands = [f"export_{subject}", f'import_words "{file}"', f"export_{subject}"]
    before, _report, after = observing.outputs(upgraded, commands)
    assert missing_rows(file, before) == []
    assert after == before


def test_the_curator_keeps_their_permissions(upgraded):
    may = "User.objects.get(username='curator').has_perm('game.change_puzzle')"
    assert upgraded.shell(f"print({may})") == "True"


def expect_the_recorded_games(player, release):
    recorded = json.loads((release / "wordle-state.json").read_text())
    [link] = [key.split(":")[1] for key in recorded["games"] if key.startswith("challenge")]
    player.open(f"/challenge/{link}?t=abc").expect_letters("slateaudiohousemound")
    assert player.colors() == "xxyxxyyxxyxgyxxxgyxx"
    player.open("/")
    expect(player.results).to_contain_text("Solved in 2 attempts.")
    assert figures(player.results) == [1, 100, 1, 1]
    for part in ["games", "results"]:
        assert as_recorded(player.saved()[part], recorded[part]) == recorded[part]


def test_the_saved_state_opens_whole(release, upgraded, page):
    player = Player(page, upgraded).seed((release / "wordle-state.json").read_text())
    expect_the_recorded_games(player, release)


def test_the_backup_restores_whole(release, upgraded, page):
    player = Player(page, upgraded).open()
    dialog = player.restore((release / "backup.json").read_text())
    expect(dialog).to_contain_text("Restored 4 games.")
    expect_the_recorded_games(player, release)
