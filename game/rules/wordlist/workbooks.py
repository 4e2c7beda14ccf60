"""Reads the rows of an .xlsx workbook."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator

from game.rules.wordlist import limits
from game.rules.wordlist.cells import is_word, mostly
from game.rules.wordlist.decoding import SAVE_AS
from game.rules.wordlist.errors import UnreadableList
from game.rules.wordlist.names import field_named
from game.rules.wordlist.records import Row, WordList, shorten
from game.rules.wordlist.tables import gather


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_workbook(data: bytes, result: WordList) -> list[Row]:
    try:
        _check_archive(data)
        with warnings.catch_warnings():
            # About styles and extensions, which do not matter here.
            warnings.simplefilter("ignore")
            sheets = _visible_sheets(data)
    except UnreadableList:
        raise
    except Exception as error:  # A damaged workbook can raise almost anything.
        raise UnreadableList(f"This is not a workbook that can be read. {SAVE_AS}") from error
    if not sheets:
        return []
    title = max(sheets, key=lambda name: _promise(sheets[name]))
    if others := [f"“{shorten(name)}”" for name in sheets if name != title]:
        result.notice(f"Only the sheet “{shorten(title)}” was read, not {', '.join(others)}.")
    return sheets[title]


def _check_archive(data: bytes) -> None:
    """Refuses what is too large before openpyxl, which is slow, starts on it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > limits.MAX_UNPACKED_BYTES:
            raise UnreadableList(
                f"The workbook unpacks to more than {limits.MAX_UNPACKED_BYTES // limits.MEGABYTE}"
                " MB. Save the sheet with the words as CSV."
            )
        for part in parts:
            with archive.open(part) as packed:
                # Asking for the declared size bounds the work even if that size is a lie.
                content = packed.read(part.file_size)
            if b"<!ENTITY" in content:
                raise ValueError("XML entities can expand without limit.")
            # A row that closes straight after a value, or after text, is not an empty one.
            filled = content.count(b"</v></c></row>") + content.count(b"</is></c></row>")
            limits.check_rows(filled, limits.MAX_ROWS + limits.HEAD_ROWS)


def _visible_sheets(data: bytes) -> dict[str, list[Row]]:
    from openpyxl import load_workbook  # Slow to load, and most lists are text.

    workbook = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets = {}
    cell_count = 0

    def lines(values: Iterable[tuple[object, ...]]) -> Iterator[tuple[int, list[str]]]:
        nonlocal cell_count
        for line, row in enumerate(values, 1):
            limits.check_rows(line, limits.MAX_LINES)
            cell_count += len(row) or 1
            limits.check_cells(cell_count)
            yield line, [_cell(value) for value in row]

    for sheet in workbook.worksheets:
        if sheet.sheet_state == "visible":
            # Some programs record a wrong size, which would cut the list short.
            sheet.reset_dimensions()
            if rows := gather(lines(sheet.iter_rows(values_only=True))):
                sheets[sheet.title] = rows
    return sheets


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    return str(value).replace("_x000D_", "")


def _promise(rows: list[Row]) -> tuple[bool, bool]:
    """Ranks a sheet of words above a cover sheet; among equals, the first wins."""
    head = [row.cells for row in rows[: limits.HEAD_ROWS]]
    has_header = any(field_named(cell) == "word" for cells in head for cell in cells)
    return mostly(head, lambda cells: any(map(is_word, cells))), has_header
