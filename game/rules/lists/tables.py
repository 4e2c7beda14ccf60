"""A list as rows of cells, and the remarks that are made about them."""

import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.rules.lists import limits
from game.rules.wording import gettext as _

QUOTE_LENGTH = 60


class Row(NamedTuple):
    """A line that is not blank. Its cells are trimmed, and the last is not empty."""

    line: int
    cells: list[str]
    # The line as it was typed, if it was cut at a delimiter.
    source: str = ""
    # Set once the curator has mended the row, which must keep its key.
    original_key: str = ""

    @property
    def key(self) -> str:
        """Names the row in a form. A line can hold many words, so its number is not enough."""
        return self.original_key or f"{self.line}-{zlib.crc32(ascii(self.cells).encode()):x}"

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


class Remark(NamedTuple):
    """Something to tell about `text` on `line`. Line 0 stands for the list as a whole."""

    line: int
    text: str
    reason: str
    # The row, if the curator can mend it or leave it out.
    row: Row | None = None
    # Whether it is of a word that is skipped, as opposed to a title or a comment.
    is_word: bool = False

    def __str__(self) -> str:
        place = _("Line %(line)s") % {"line": self.line} + ": " if self.line else ""
        subject = f"{shorten(self.text)}: " if self.text else ""
        return printable(f"{place}{subject}{self.reason}")


class Table(NamedTuple):
    """A file's rows, and what the file itself says of them."""

    rows: Sequence[Row]
    # Empty if the file came in cells.
    separator: str = ""
    # Known for JSON, and None where it has to be worked out.
    has_header: bool | None = None
    unused_columns: Sequence[int] = ()
    # The name of this sheet of a workbook, and those of all its visible sheets.
    sheet: str = ""
    sheets: Sequence[str] = ()
    skipped: Sequence[Remark] = ()
    notices: Sequence[str] = ()


def gather(lines: Iterable[tuple[int, list[str], str]]) -> list[Row]:
    """The rows that are not blank, from (line, cells, source), within the limits."""
    rows: list[Row] = []
    cell_count = 0
    for line, cells, source in lines:
        cell_count += len(cells)
        if cell_count > limits.MAX_ROWS:
            limits.check_cells(cell_count)
            limits.check_rows(len(rows), spare=limits.HEAD_ROWS)
        trimmed = list(map(str.strip, cells))
        while trimmed and not trimmed[-1]:
            trimmed.pop()
        if trimmed:
            rows.append(Row(line, trimmed, source))
    return rows


def shorten(text: str) -> str:
    """Enough of a cell to recognise it, on one line, and safe to print on a terminal."""
    return printable(text if len(text) <= QUOTE_LENGTH else f"{text[:QUOTE_LENGTH]}…")


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
