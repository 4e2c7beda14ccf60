"""Reads a list of names: a name a line, or a spreadsheet's rows."""

import csv
import re

from game.rules.languages import Language
from game.rules.wordlist import limits
from game.rules.wordlist.errors import UnreadableList
from game.rules.wordlist.grids import OTHER_FORMATS, decode
from game.rules.wordlist.shielding import unshield
from game.rules.wordlist.workbooks import read_workbook

_NAME_HEADING = re.compile(
    r"(?:(?:full|first|last|given|family|pupil|student|member)[ _]?)?names?|(?:sur|fore)names?",
    re.IGNORECASE,
)
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')


def read_file(data: bytes, language: Language) -> list[str]:
    """Raises UnreadableList."""
    limits.check_size(len(data))
    if data.startswith(b"PK\x03\x04"):
        sheets = [sheet.rows for sheet in read_workbook(data) if sheet.rows]
        if len(sheets) > 1:
            raise UnreadableList("The workbook has several sheets. Save the names' sheet alone.")
        return _from_rows([row.cells for rows in sheets for row in rows])
    for signature, kind in OTHER_FORMATS.items():
        # A name may well begin with <.
        if data.startswith(signature) and signature != b"<":
            raise UnreadableList(f"This is {kind}. Save the names as plain text, CSV or .xlsx.")
    return read_text(decode(data, language)[0])


def read_text(text: str) -> list[str]:
    """Commas part columns only under a heading, since "Lee, Sam" is one name."""
    stripped = (line.strip(" ,;\ufeff\x1a") for line in text.splitlines())
    lines = [line for line in stripped if line.strip()]
    for delimiter in ",;\t":
        heading = [cell.strip(' "') for cell in lines[0].split(delimiter)] if lines else []
        if len(heading) > 1 and _name_columns(heading):
            whole = (line for line in text.lstrip("\ufeff").splitlines() if line.strip(" ,;\t"))
            try:
                return _from_rows(list(csv.reader(whole, delimiter=delimiter)))
            except csv.Error:
                raise UnreadableList("A quotation mark in the list is never closed.") from None
    return _from_rows([[_unquoted(cell) for cell in line.split("\t")] for line in lines])


def _unquoted(cell: str) -> str:
    return quoted[1].replace('""', '"') if (quoted := _QUOTED.fullmatch(cell)) else cell


def _name_columns(heading: list[str]) -> list[int]:
    return [at for at, cell in enumerate(heading) if _NAME_HEADING.fullmatch(cell.strip())]


def _from_rows(rows: list[list[str]]) -> list[str]:
    """A first name and a surname in cells of their own make one name."""
    if rows and (columns := _name_columns(rows[0])):
        rows = [[row[at] for at in columns if at < len(row)] for row in rows[1:]]
    names = (" ".join(map(unshield, row)).strip() for row in rows)
    return [name for name in names if name]
