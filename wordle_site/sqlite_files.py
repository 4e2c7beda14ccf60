"""The SQLite database as a file: whether it is whole, whether it can be written, and copies."""

import errno
import os
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

from django.conf import settings
from django.db import connection

from game.worker.sqlite.base import is_read_only

# More than a day's puzzle or a second's counts need, with SQLite's log and its index.
ROOM_BYTES = 256 * 1024
TURN_SECONDS = 600


class Damaged(sqlite3.DatabaseError):
    def __init__(self) -> None:
        # SQLite's own words for it. The check's findings are left out, as they can quote a row.
        super().__init__("database disk image is malformed")


def live() -> Path:
    return Path(connection.settings_dict["NAME"]).resolve()


def obstacle(file: Path) -> OSError | None:
    """What would stop a write. It takes no lock, so a long import does not hold it up."""
    if is_read_only(file):
        return PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    try:
        with tempfile.TemporaryFile(dir=file.parent) as trial:
            trial.write(bytes(ROOM_BYTES))
    except OSError as error:
        return error
    return None


def _open(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=rw", uri=True))


def check(file: Path, depth: Literal["quick_check", "integrity_check"]) -> None:
    with _open(file) as database:
        # A row that breaks a rule is no damage, and a rule may call one of Django's functions.
        database.execute("PRAGMA ignore_check_constraints = ON")
        if database.execute(f"PRAGMA {depth}(1)").fetchone() != ("ok",):
            raise Damaged


@contextmanager
def _draft_in(directory: Path) -> Iterator[Path]:
    """A site's copies take turns, so any other draft of this site's is a killed copy's."""
    prefix = f".wordle-draft-{zlib.crc32(bytes(settings.DATA_DIR.resolve())):08x}-"
    # An empty database serves as a lock that ends with its process, on any system.
    with closing(sqlite3.connect(settings.DATA_DIR / "backup.lock", timeout=TURN_SECONDS)) as lock:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        for abandoned in directory.glob(f"{prefix}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=prefix, dir=directory) as drafts:
            draft = Path(drafts) / "draft"
            draft.touch(mode=0o600)
            yield draft


def copy_to(file: Path) -> None:
    """Copy what is committed. An older file of this name stays until the copy has proved whole."""
    with _draft_in(file.parent) as draft:
        with _open(live()) as source, _open(draft) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        check(draft, "integrity_check")
        draft.replace(file)
