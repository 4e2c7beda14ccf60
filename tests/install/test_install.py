"""The project as an operator installs it: no checkout, no test settings, the shipped bank."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.site import ROOT, Site


def run(*command):
    subprocess.run(command, check=True)


def wheel(directory):
    run(sys.executable, "-m", "build", "--outdir", directory, ROOT)
    return next(directory.glob("*.whl"))


def git_url(directory):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_site_serves_a_game_from_any_directory(source, tmp_path, monkeypatch):
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", programs.parent)
    run(programs / "pip", "install", "-q", "-c", ROOT / "constraints.txt", source(tmp_path))

    # With no WORDLE_DATA_DIR, the data goes to the user's data directory.
    site = Site(tmp_path / "share" / "wordle")
    site.env = {"PATH": os.environ["PATH"], "XDG_DATA_HOME": str(tmp_path / "share")}
    monkeypatch.chdir(tmp_path)
    site.spawn(programs / "wordle", "serve", "--bind", f"127.0.0.1:{site.port}", python=[])
    try:
        answer = site.wait_for_answer().answer(site.get("/api/daily").json()["wordId"])
        with sync_playwright() as playwright:
            page = chromium.launch(playwright).new_page()
            page.goto(site.url)
            page.get_by_role("button", name="Play", exact=True).click()
            page.keyboard.type(f"{answer}\n")
            expect(page.locator("#results")).to_contain_text("1 attempt.", timeout=30_000)
        game = {"wordId": site.get("/api/daily").json()["wordId"], "guesses": [answer]}
        assert site.post("/api/analysis", game).json()["turns"][0]["before"] >= 2000
        assert "wordle createsuperuser" in site.log.read_text()

        # These need a language's bank, its catalogue, the font and the members' package.
        edition = [programs / "wordle", "edition"]
        subprocess.run(
            [*edition, "ru", "--language", "ru", "--name", "Слово"], env=site.env, check=True
        )
        subprocess.run([*edition, "team", "--members"], env=site.env, check=True)
        assert site.get("/e/ru/api/daily").json()["language"] == "ru"
        assert "Архив" in site.get("/e/ru/archive").text
        assert site.get("/e/ru/brand/social.png").headers["Content-Type"] == "image/png"
        assert site.get("/e/team/api/daily").json()["error"]["code"] == "members_only"

        # A template that is found in two ways extends itself twice.
        owner = ["createsuperuser", "--noinput", "--username", "owner", "--email", "o@example.org"]
        password = {"DJANGO_SUPERUSER_PASSWORD": "chalk and talk"}
        subprocess.run([programs / "wordle", *owner], env=site.env | password, check=True)
        with sync_playwright() as playwright:
            page = chromium.launch(playwright).new_page()
            page.goto(f"{site.url}/admin/")
            page.get_by_label("Username").fill("owner")
            page.get_by_label("Password").fill("chalk and talk")
            page.get_by_role("button", name="Log in").click()
            expect(page.get_by_text("My games")).to_have_count(1)
            sheets = page.evaluate("[...document.styleSheets].map((sheet) => sheet.href)")
        assert len(sheets) == len(set(sheets))
    finally:
        site.kill()
