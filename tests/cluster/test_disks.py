"""SQLite on a disk that is really full, and in a file that really cannot be written."""

import errno
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.cluster.services import AS_ORDINARY_USER
from tests.support.site import ROOT, wait_until

MOUNT = 'mount -t tmpfs -o size=8m tmpfs "$0" && echo mounted && cat'


@pytest.fixture
def disk(tmp_path):
    """A small disk, at `path` for the programs that `python` runs and at `outside` for the test."""
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", MOUNT, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"mounted\n", "These tests need user namespaces."
        enter = ["nsenter", f"--target={holder.pid}", "--user", "--mount", "--preserve-credentials"]
        outside = Path(f"/proc/{holder.pid}/root{tmp_path}")
        yield SimpleNamespace(path=tmp_path, outside=outside, python=[*enter, sys.executable])


def fill(disk, leaving=0):
    filler = disk.outside / "filler"
    with pytest.raises(OSError, match=rf"Errno {errno.ENOSPC}"):
        filler.write_bytes(bytes(9_000_000))
    with filler.open("r+b") as file:
        file.truncate(filler.stat().st_size - leaving)
    return filler


def refusal(python, site, *arguments):
    command = [*python, ROOT / "manage.py", *arguments]
    done = subprocess.run(command, env=site.env, capture_output=True, text=True)
    assert done.returncode == 1
    [sentence] = done.stderr.splitlines()
    return sentence


def serve(python, site):
    options = ["--no-prepare", "--workers", "1", "--bind", f"127.0.0.1:{site.port}"]
    site.spawn(ROOT / "manage.py", "serve", *options, python=python)
    site.wait_for_answer()


def statuses(site):
    return [site.get(path).status_code for path in ["/healthz", "/"]]


@pytest.fixture
def site_on_disk(copy_site, disk):
    site = copy_site(WORDLE_DATABASE_URL=f"sqlite:///{disk.path}/wordle.sqlite3")
    shutil.copy(site.database, disk.outside)
    yield site
    site.kill()


def test_a_full_disk_fails_the_health_check_until_there_is_room(site_on_disk, disk):
    site = site_on_disk
    serve(disk.python, site)
    sentence = (
        f"The database {disk.path}/wordle.sqlite3 has no room (No space left on device): "
        "free some space on its disk."
    )
    # First with room to read, as SQLite's index takes 32 kB, but none for today's puzzle.
    for leaving in [36 * 1024, 0]:
        # An idle connection would hold that index already.
        wait_until(lambda: not (disk.outside / "wordle.sqlite3-shm").exists())
        filler = fill(disk, leaving)
        assert statuses(site) == [503, 503]
    assert site.log.read_text().count(sentence) == 4
    assert refusal(disk.python, site, "prepare") == sentence
    filler.unlink()
    assert statuses(site) == [200, 200]


def test_an_upgrade_waits_for_room_for_its_copy(site_on_disk, disk):
    site = site_on_disk
    site.sql("DELETE FROM django_migrations WHERE app = 'sessions'")
    site.sql("DROP TABLE django_session")
    shutil.copy(site.database, disk.outside)
    fill(disk, leaving=64 * 1024)
    assert "make room for this copy" in refusal(disk.python, site, "prepare")
    assert (disk.outside / "wordle.sqlite3").read_bytes() == site.database.read_bytes()


def test_a_backup_to_a_full_disk_keeps_the_older_one(copy_site, disk):
    (disk.outside / "backup").write_text("older")
    fill(disk, leaving=16 * 1024)
    assert "disk is full" in refusal(disk.python, copy_site(), "backup", disk.path / "backup")
    assert (disk.outside / "backup").read_text() == "older"
    assert sorted(file.name for file in disk.outside.iterdir()) == ["backup", "filler"]


@pytest.mark.parametrize("setting", ["WORDLE_DATA_DIR", "TEST_STATIC_ROOT"])
def test_a_full_disk_stops_the_set_up_with_one_sentence(copy_site, disk, setting):
    fill(disk)
    site = copy_site(**{setting: disk.path})
    assert "(No space left on device)" in refusal(disk.python, site, "prepare")


def test_a_read_only_file_is_named_and_the_site_recovers(copy_site):
    site, python = copy_site(), [*AS_ORDINARY_USER, sys.executable]
    site.database.chmod(0o400)
    sentence = (
        f"The database {site.database} cannot be written (Permission denied): "
        "let this user write it, its directory, and its -wal and -shm files."
    )
    assert refusal(python, site, "prepare") == sentence
    try:
        serve(python, site)
        assert statuses(site) == [503, 503]
        assert sentence in site.log.read_text()
        # This one first, since SQLite gives the other two its permissions.
        site.database.chmod(0o600)
        for file in site.data_dir.glob("wordle.sqlite3-*"):
            file.chmod(0o600)
        wait_until(lambda: statuses(site) == [200, 200])
    finally:
        site.kill()
