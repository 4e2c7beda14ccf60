"""Why the site cannot answer, in a sentence for the operator."""

from django.db import DatabaseError, Error, InterfaceError, OperationalError

NOT_PREPARED = (
    "This site is not set up yet: run `python manage.py prepare` (or `wordle prepare`), "
    "then start it again."
)


def lacks_tables(error: Error) -> bool:
    undefined_table_or_column = getattr(error.__cause__, "sqlstate", None) in {"42P01", "42703"}
    return undefined_table_or_column or str(error).startswith(("no such table", "no such column"))


def is_outage(error: Error) -> bool:
    """Whether the database is at fault, not our query. A damaged file is a plain DatabaseError."""
    away = isinstance(error, OperationalError | InterfaceError)
    return away or type(error) is DatabaseError or lacks_tables(error)


def explain(error: Error) -> str:
    if lacks_tables(error):
        return NOT_PREPARED
    if "database is locked" in str(error):
        return "Another process has held the database for too long: let it finish, or stop it."
    # PostgreSQL's later lines can quote a row, and a row can hold a future word.
    cause = str(error).partition("\n")[0]
    return f"The database failed ({cause}): check that it is up, and check WORDLE_DATABASE_URL."
