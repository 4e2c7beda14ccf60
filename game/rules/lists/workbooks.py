"""Reads the sheets of an .xlsx workbook."""

import datetime
import io
import warnings
from collections.abc import Iterator
from typing import Any

from game.rules.lists import limits
from game.rules.lists.cells import UNSAVED
from game.rules.lists.errors import UnreadableList, wrong_format
from game.rules.lists.tables import Remark, Table, gather
from game.rules.lists.workbook_scan import PartScan, scan_workbook
from game.rules.wording import gettext as _
from game.rules.wording import gettext_noop

HIDDEN = gettext_noop("Hidden or filtered out in the workbook. Show the row to import it.")


def read_workbook(data: bytes) -> list[Table]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which do not matter.
            return _visible_sheets(data, scan_workbook(data))
    except UnreadableList:
        raise
    except Exception as error:  # A damaged workbook can raise almost anything.
        raise wrong_format(_("This is not a workbook that can be read.")) from error


def _visible_sheets(data: bytes, scans: dict[str, PartScan]) -> list[Table]:
    # Slow to load, and most lists are text.
    from openpyxl import load_workbook
    from openpyxl.utils.cell import coordinate_to_tuple
    from openpyxl.utils.escape import unescape

    cell_count = 0

    def text(value: object) -> str:
        if isinstance(value, datetime.datetime):
            return value.date().isoformat()
        plain = "" if value is None else str(value)
        return unescape(plain) if "_x" in plain else plain

    def lines(sheet: Any, scan: PartScan) -> Iterator[tuple[int, list[str], str]]:
        nonlocal cell_count
        sheet.reset_dimensions()  # Some programs record a wrong size, which would cut the list.
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cell_count += len(values) or 1
            limits.check_cells(cell_count)
            cells = list(map(text, values))
            for address in scan.unsaved.get(line, ()):
                cells[coordinate_to_tuple(address)[1] - 1] = UNSAVED
            yield line, cells, ""

    book: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    tables = []
    for sheet in book.worksheets:
        scan = scans[sheet._worksheet_path]
        if sheet.sheet_state == "visible" and (rows := gather(lines(sheet, scan))):
            hidden = scan.hidden_rows
            table = Table(
                sheet=sheet.title,
                rows=[row for row in rows if row.line not in hidden],
                skipped=[
                    Remark(row.line, row.text, _(HIDDEN)) for row in rows if row.line in hidden
                ],
                notices=[_("Hidden columns were read like the others.")] * scan.has_hidden_columns,
            )
            tables.append(table)
    return tables
