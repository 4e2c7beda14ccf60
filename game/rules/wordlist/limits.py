"""How large a list may be."""

from collections.abc import Iterable

from game.rules.wordlist.errors import UnreadableList
from game.rules.wordlist.records import Row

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
# A shape is guessed from this many rows, and a heading has at most this many cells.
SAMPLE = 200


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


def gather(lines: Iterable[tuple[int, list[str], str]]) -> list[Row]:
    """The rows that are not blank, from (line, cells, source), within the limits."""
    rows: list[Row] = []
    cell_count = 0
    for line, cells, source in lines:
        cell_count += len(cells)
        if cell_count > MAX_ROWS:
            check_cells(cell_count)
            check_rows(len(cells), MAX_ROWS + 1)  # A list can be all on one line.
            check_rows(len(rows), MAX_ROWS + HEAD_ROWS)
        trimmed = list(map(str.strip, cells))
        while trimmed and not trimmed[-1]:
            trimmed.pop()
        if trimmed:
            rows.append(Row(line, trimmed, source))
    return rows
