"""How large a list may be."""

from game.rules.wordlist.errors import UnreadableList

MEGABYTE = 1024 * 1024
MAX_BYTES = 10 * MEGABYTE
MAX_UNPACKED_BYTES = 50 * MEGABYTE
MAX_ROWS = 200_000
# Empty rows and cells cost time too. A spreadsheet can save this many empty rows by accident.
MAX_LINES = 1_048_576
MAX_CELLS = 5_000_000
# Characters in a clue, a note or a meaning. Longer text that a site already holds may stay.
MAX_TEXT_LENGTH = 2000
# Titles and the header are looked for among the first rows, and do not count towards MAX_ROWS.
HEAD_ROWS = 30


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise UnreadableList(
            f"The list is larger than {MAX_BYTES // MEGABYTE} MB. Split it into smaller files."
        )


def check_rows(count: int, limit: int = MAX_ROWS) -> None:
    if count > limit:
        raise UnreadableList(
            f"The list has more than {MAX_ROWS:,} rows. Split it into smaller files."
        )


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise UnreadableList(
            f"The list has more than {MAX_CELLS:,} cells. Delete the columns that are not needed."
        )
