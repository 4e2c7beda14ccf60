"""`backup`, and the copy that `prepare` keeps, when things go wrong."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.support.site import ROOT

# A backup that says when its draft is written, and then waits.
SLOW_BACKUP = """
import sys
from wordle_site import cli, sqlite_files
sqlite_files.check = lambda *_: (print("drafted", flush=True), sys.stdin.read())
cli.main()
"""


def read(file, query):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(query).fetchall()


def damage(site, table):
    """Spoil one table's first page, so that the file still opens and the other tables read."""
    [(page,)] = site.sql("SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    with site.database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"damaged" * 500)


def leave_a_migration_to_do(site):
    site.sql("DELETE FROM django_migrations WHERE app = 'sessions'")
    site.sql("DROP TABLE django_session")


def test_a_damaged_database_does_not_replace_a_good_backup(copy_site, tmp_path):
    site, backup = copy_site(), tmp_path / "backup.sqlite3"
    shutil.copy(site.database, backup)
    good = backup.read_bytes()
    damage(site, "game_puzzle")
    done = site.manage("backup", backup, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert f"The database {site.database} is damaged" in done.stderr
    assert "put a backup in its place" in done.stderr
    assert backup.read_bytes() == good
    assert list(tmp_path.iterdir()) == [backup]


def test_the_health_check_finds_damage_in_a_table_that_it_does_not_ask(copy_site):
    site = copy_site()
    damage(site, "game_puzzle")
    try:
        assert site.restart().get("/healthz").status_code == 503
    finally:
        site.kill()
    assert f"The database {site.database} is damaged" in site.log.read_text()


def slow_backup(site, file):
    command = [sys.executable, "-c", SLOW_BACKUP, "backup", file]
    process = subprocess.Popen(command, env=site.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert process.stdout.readline() == b"drafted\n"
    return process


@pytest.mark.parametrize(("number", "drafts"), [(signal.SIGTERM, 0), (signal.SIGKILL, 1)])
def test_a_killed_backups_draft_is_gone_by_the_next(copy_site, tmp_path, number, drafts):
    site = copy_site()
    with slow_backup(site, tmp_path / "monday") as process:
        process.send_signal(number)
        assert process.wait() != 0
    assert len(list(tmp_path.iterdir())) == drafts
    site.manage("backup", tmp_path / "tuesday")
    assert list(tmp_path.iterdir()) == [tmp_path / "tuesday"]
    assert (tmp_path / "tuesday").stat().st_mode & 0o777 == 0o600


def test_a_backup_leaves_the_draft_of_one_that_is_running(copy_site, tmp_path):
    site = copy_site()
    with slow_backup(site, tmp_path / "hourly") as first:
        second = site.spawn(ROOT / "manage.py", "backup", tmp_path / "daily")
        with pytest.raises(subprocess.TimeoutExpired):
            second.wait(3)
        first.communicate()
    assert (first.returncode, second.wait()) == (0, 0)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["daily", "hourly"]


def test_prepare_keeps_a_copy_only_when_it_migrates_data(prepared_site, copy_site):
    assert list(prepared_site.data_dir.glob("*before*")) == []
    site = copy_site()
    leave_a_migration_to_do(site)
    copy = site.data_dir / "wordle-before-sessions-0001_initial.sqlite3"
    assert f"before this upgrade, in {copy}\n" in site.manage("prepare").stdout

    sessions = "SELECT count(*) FROM sqlite_master WHERE name = 'django_session'"
    assert (read(copy, sessions), site.sql(sessions)) == ([(0,)], [(1,)])
    assert read(copy, "SELECT role FROM game_word WHERE text = 'otter'") == [("target",)]
    assert "Kept a copy" not in site.manage("prepare").stdout


def test_prepare_does_not_migrate_a_damaged_database(copy_site):
    site = copy_site()
    leave_a_migration_to_do(site)
    damage(site, "game_puzzle")
    assert "is damaged" in site.manage("prepare", check=False).stderr
    assert site.sql("SELECT * FROM django_migrations WHERE app = 'sessions'") == []
