"""Why the site cannot answer, in a sentence for the operator."""

import errno
import sqlite3

from django.db import DatabaseError, Error, InterfaceError, OperationalError, connection

from wordle_site import sqlite_files

NOT_PREPARED = (
    "This site is not set up yet: run `python manage.py prepare` (or `wordle prepare`), "
    "then start it again."
)
NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}
NO_WRITING = {errno.EROFS, errno.EACCES, errno.EPERM}
_READ_ONLY_TRANSACTION = "25006"
_DISK_FULL = "53100"


def _sqlstate(error: Error) -> str | None:
    return getattr(error.__cause__, "sqlstate", None)


def lacks_tables(error: Error) -> bool:
    undefined_table_or_column = _sqlstate(error) in {"42P01", "42703"}
    return undefined_table_or_column or str(error).startswith(("no such table", "no such column"))


def is_outage(error: Error) -> bool:
    """Whether the database is at fault, not our query. A damaged file is a plain DatabaseError."""
    away = isinstance(error, OperationalError | InterfaceError)
    read_only = _sqlstate(error) == _READ_ONLY_TRANSACTION
    return away or read_only or type(error) is DatabaseError or lacks_tables(error)


def is_damage(error: Error | sqlite3.Error) -> bool:
    return str(error).startswith(
        ("database disk image is malformed", "malformed database schema", "file is not a database")
    )


def explain(error: Error) -> str:
    if lacks_tables(error):
        return NOT_PREPARED
    if connection.vendor == "sqlite":
        return explain_sqlite(error)
    # PostgreSQL's later lines can quote a row, and a row can hold a future word.
    cause = str(error).partition("\n")[0]
    if _sqlstate(error) == _DISK_FULL:
        remedy = "free some space on its disk"
    elif "read-only" in cause:
        remedy = "set WORDLE_DATABASE_URL to a server that takes writes"
    else:
        remedy = "check that it is up, and check WORDLE_DATABASE_URL"
    return f"The database failed ({cause}): {remedy}."


def explain_sqlite(error: Error | sqlite3.Error) -> str:
    file, cause = sqlite_files.live(), str(error)
    if "database is locked" in cause:
        return "Another process has held the database for too long: let it finish, or stop it."
    if is_damage(error):
        return (
            f"The database {file} is damaged ({cause}): stop the site, move that file away "
            "with its -wal and -shm files, and put a backup in its place."
        )
    # SQLite often says only "disk I/O error" or "unable to open", so ask the system why.
    obstacle = sqlite_files.obstacle(file)
    number, cause = (obstacle.errno, str(obstacle.strerror)) if obstacle else (None, cause)
    if number in NO_ROOM or "disk is full" in cause:
        return f"The database {file} has no room ({cause}): free some space on its disk."
    if number in NO_WRITING or "readonly" in cause:
        return (
            f"The database {file} cannot be written ({cause}): let this user write it, "
            "its directory, and its -wal and -shm files."
        )
    return f"The database {file} failed ({cause}): check that path, and the disk that holds it."


def explain_file(error: OSError) -> str:
    """For an error in NO_ROOM or NO_WRITING."""
    remedy = "free some space on the disk" if error.errno in NO_ROOM else "check its permissions"
    return f"Cannot use {error.filename or 'a file'} ({error.strerror}): {remedy}."
