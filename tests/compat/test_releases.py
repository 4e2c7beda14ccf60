"""What each release stored and said must hold in every later one. Never edit the recordings."""

import csv
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, figures

RELEASES = [dump.parent for dump in sorted(Path(__file__).parent.glob("*/database.sql"))]
assert RELEASES, "There is no recorded release."


@pytest.fixture(scope="module", params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def upgraded(release, copy_site):
    site = copy_site()
    site.database.unlink()
    with closing(sqlite3.connect(site.database)) as database:
        database.executescript((release / "database.sql").read_text())
    yield site.start("--workers", "1")
    site.kill()


def as_recorded(actual, recorded):
    """`actual` without the fields added since, and with "<type>" where the recording has that."""
    if isinstance(recorded, dict) and isinstance(actual, dict):
        return {key: as_recorded(actual[key], recorded[key]) for key in recorded if key in actual}
    if isinstance(recorded, list) and isinstance(actual, list) and len(actual) == len(recorded):
        return list(map(as_recorded, actual, recorded))
    return recorded if recorded == f"<{type(actual).__name__}>" else actual


def test_the_api_gives_the_recorded_replies(release, upgraded):
    for call in map(json.loads, (release / "api.jsonl").read_text().splitlines()):
        path, body = call["path"], call["body"]
        reply = upgraded.get(path) if body is None else upgraded.post(path, body)
        assert reply.status_code == call["status"], call
        assert as_recorded(reply.json(), call["reply"]) == call["reply"], call


@pytest.mark.parametrize("subject", ["words", "schedule"])
def test_the_database_is_whole_and_its_old_export_still_imports(release, upgraded, subject):
    file = release / f"{subject}.csv"
    recorded = list(csv.DictReader(file.read_text().splitlines()))
    exported = upgraded.manage(f"export_{subject}").stdout
    rows = [as_recorded(row, recorded[0]) for row in csv.DictReader(exported.splitlines())]
    assert [row for row in recorded if row not in rows] == []
    upgraded.manage("import_words", file)
    assert upgraded.manage(f"export_{subject}").stdout == exported


def test_the_curator_keeps_their_permissions(upgraded):
    assert upgraded.shell("print(User.objects.get().has_perm('game.change_puzzle'))") == "True"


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
    player.show("Statistics", "statistics")
    dialog = player.show("Back up or restore", "backup")
    dialog.get_by_label("Or paste a backup").fill((release / "backup.json").read_text())
    player.click("Restore from text")
    expect(dialog).to_contain_text("Restored 4 games.")
    expect_the_recorded_games(player, release)
