"""`prepare`, Django's usual commands, and backups."""

import shutil
from pathlib import Path

import pytest

from tests.support.site import ROOT


@pytest.fixture
def blank_site(copy_site, tmp_path):
    site = copy_site(TEST_STATIC_ROOT=tmp_path / "static")
    site.database.unlink()
    yield site
    site.kill()


def test_an_unprepared_site_says_what_to_run(blank_site):
    blank_site.spawn("-m", "gunicorn", "wordle_site.wsgi", f"--bind=127.0.0.1:{blank_site.port}")
    blank_site.wait_for_answer()
    for path in ["/", "/archive", "/admin/login/", "/api/daily", "/healthz"]:
        response = blank_site.get(path)
        assert (response.status_code, "manage.py prepare" in response.text) == (503, True), path
    for command in [
        "export_words",
        "createsuperuser --noinput --username curator --email c@example.org",
    ]:
        assert "manage.py prepare" in blank_site.manage(*command.split(), check=False).stderr
    assert "Traceback" not in blank_site.log.read_text()


@pytest.mark.slow
def test_migrate_loaddata_and_runserver_give_a_playable_site(blank_site):
    blank_site.manage("migrate")
    blank_site.manage("loaddata", *Path(blank_site.env["TEST_FIXTURES"]).glob("*.json"))
    blank_site.spawn(ROOT / "manage.py", "runserver", "--noreload", blank_site.port)
    blank_site.wait_for_answer()
    assert blank_site.get("/api/daily").json()["number"] == 1
    assert blank_site.get("/").status_code == 200
    assert blank_site.get("/static/admin/css/base.css").status_code == 200


def test_preparing_again_changes_nothing(copy_site):
    site = copy_site()
    site.manage("prepare")
    site.sql("UPDATE game_word SET role = 'blocked', definition = 'ours' WHERE text = 'apple'")
    before = site.manage("dumpdata", "game", "auth").stdout
    assert "static files" not in site.manage("prepare").stdout
    assert site.manage("dumpdata", "game", "auth").stdout == before


def test_a_backup_of_a_live_site_restores_it(own_site, tmp_path):
    daily = own_site.get("/api/daily").json()["wordId"]
    link = own_site.post("/api/challenge", {"word": "garden"}).json()["wordId"]
    own_site.manage("backup", tmp_path / "backup.sqlite3")
    own_site.sql("DELETE FROM game_puzzle")
    own_site.kill()

    for file in own_site.data_dir.glob("wordle.sqlite3*"):
        file.unlink()
    shutil.copy(tmp_path / "backup.sqlite3", own_site.database)
    own_site.start("--workers", "1")
    assert own_site.get("/api/daily").json()["wordId"] == daily
    guess = {"wordId": link, "guess": "garden", "tryNo": 1}
    assert own_site.post("/api/guess", guess).json()["correct"]


def test_a_backup_refuses_the_live_file_and_a_missing_directory(copy_site):
    site = copy_site()
    for file in [site.database, site.data_dir / "nowhere" / "backup"]:
        assert "name another file" in site.manage("backup", file, check=False).stderr


def test_behind_tls_the_server_does_not_start_until_it_knows_of_the_proxy(copy_site):
    site = copy_site(WORDLE_URL="https://example.org/")
    refusal = site.manage("serve", "--bind", f"127.0.0.1:{site.port}", check=False)
    assert (refusal.returncode, "Set WORDLE_PROXY_COUNT" in refusal.stderr) == (1, True)
