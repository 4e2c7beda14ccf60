"""The import and export commands as real processes."""

import itertools
import string

from tests.support.site import ROOT, wait_until

# Imports, but waits at the last step, with every word written and none committed.
STALLED_IMPORT = """
import pathlib, time
from unittest import mock
from django.core.management import call_command

def stall(plans, *rest, **named):
    pathlib.Path("{folder}/written").touch()
    time.sleep(60)

with mock.patch("game.schedule.set_days", stall):
    call_command("import_words", "{folder}/list", role="guess")
"""


def test_an_import_killed_while_it_writes_leaves_the_database_whole(copy_site, tmp_path):
    site = copy_site()
    before = site.sql("SELECT * FROM game_word")
    letters = itertools.islice(itertools.product(string.ascii_lowercase, repeat=6), 20_000)
    (tmp_path / "list").write_text("\n".join(map("".join, letters)))
    site.spawn(ROOT / "manage.py", "shell", "--command", STALLED_IMPORT.format(folder=tmp_path))
    try:
        wait_until((tmp_path / "written").exists)
    finally:
        site.kill()

    assert site.sql("PRAGMA integrity_check") == [("ok",)]
    assert site.sql("SELECT * FROM game_word") == before


def test_an_export_is_utf8_in_any_locale(copy_site):
    site = copy_site(PYTHONIOENCODING="ascii")
    site.sql("UPDATE game_word SET definition = 'Café' WHERE text = 'otter'")

    assert "Café" in site.manage("export_words").stdout
