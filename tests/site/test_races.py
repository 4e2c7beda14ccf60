"""Many processes at once, and processes that die."""

from itertools import islice, product
from string import ascii_lowercase

import pytest

from tests.support.site import ROOT, wait_until, write_fixtures

# Each process has found no puzzle, and chosen its own word, before any may store one.
MIDNIGHT_RACE = """
import multiprocessing
from django.db import connections
from game.models import Edition
from game.play import daily

edition = Edition.objects.get()
barrier = multiprocessing.Barrier(8)
deal = daily.deal_daily
daily.deal_daily = lambda *given, **named: (deal(*given, **named), barrier.wait(60))[0]

def race():
    import os
    os.write(1, f"{daily.describe(edition=edition)['wordId']}\\n".encode())

connections.close_all()
racers = [multiprocessing.get_context("fork").Process(target=race) for _ in range(8)]
for racer in racers:
    racer.start()
for racer in racers:
    racer.join()
"""
# Killed after a migration's tables exist, but before Django has recorded it.
DIE_BEFORE_RECORDING = """
import os, signal
from django.core.management import call_command
from django.db.migrations.recorder import MigrationRecorder
record = MigrationRecorder.record_applied
MigrationRecorder.record_applied = lambda self, app, name: (
    os.kill(os.getpid(), signal.SIGKILL) if app == "game" else record(self, app, name)
)
call_command("prepare")
"""
MANY_WORDS = ["qq" + "".join(end) for end in islice(product(ascii_lowercase, repeat=4), 30_000)]


def test_eight_processes_racing_at_midnight_agree_on_one_word(copy_site):
    site = copy_site()
    ids = site.shell(MIDNIGHT_RACE).split()
    [(stored,)] = site.sql("SELECT public_id FROM game_puzzle WHERE date = '2027-01-04'")
    assert ids == [str(stored)] * 8


@pytest.mark.slow
def test_a_kill_during_a_migration_leaves_a_site_that_starts(copy_site):
    site = copy_site()
    site.database.unlink()
    assert site.manage("shell", "--command", DIE_BEFORE_RECORDING, check=False).returncode == -9
    assert "Ready" in site.manage("prepare").stdout


@pytest.mark.parametrize("command", ["prepare", "import_words"])
def test_a_kill_while_words_are_written_leaves_a_whole_database(copy_site, tmp_path, command):
    entries = [{"text": text, "role": "guess"} for text in MANY_WORDS]
    site = copy_site(TEST_FIXTURES=write_fixtures(tmp_path, entries))
    (tmp_path / "list.txt").write_text("\n".join(MANY_WORDS))
    arguments = [tmp_path / "list.txt", "--role", "guess"] if command == "import_words" else []
    # A tiny page cache makes the open transaction spill into the log, where the test can see it.
    site.sql("PRAGMA default_cache_size = 10")
    log = site.database.with_name("wordle.sqlite3-wal")

    site.spawn(ROOT / "manage.py", command, *arguments)
    wait_until(lambda: log.stat().st_size > 200_000)
    site.kill()

    assert site.sql("PRAGMA integrity_check") == [("ok",)]
    assert "Ready" in site.manage("prepare").stdout
    # An import is all or nothing. A bank loads in batches, and the next start finishes it.
    own, shipped = (
        site.sql(f"SELECT count(*) FROM game_word WHERE text LIKE 'qq%' AND edition_id IS {owner}")
        for owner in ["1", "NULL"]
    )
    assert own in ([(0,)], [(len(MANY_WORDS),)])
    assert shipped == [(len(MANY_WORDS),)]
