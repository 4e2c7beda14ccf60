"""What the cells of one column look like, taken together."""

import re
import unicodedata
from collections.abc import Sequence

from game.rules.wordlist import names
from game.rules.wordlist.cells import (
    ERROR,
    bare,
    fold,
    is_blank,
    is_prose,
    is_role,
    mostly,
    split_words,
)
from game.rules.wordlist.dates import is_weekday, looks_like_date, readings
from game.rules.wordlist.records import Row

_NUMBERED = re.compile(r"[^\W\d]+ \d+")  # Such as "Set 3".


def kind_of(rows: Sequence[Row], index: int) -> str:
    cells = cells_of(rows, index)
    if mostly(cells, looks_like_date):
        return "date"
    if len(rows) > 1 and mostly(cells, is_role) and (len(cells) > 1 or index == 1):
        return "role"
    # Weekdays label their rows, unless what follows is their meanings.
    is_label = len(cells) > 1 and all(map(is_weekday, cells))
    if not cells or (is_label and (index > 0 or not mostly(cells_of(rows, 1), _is_meaning))):
        return "-"
    if mostly(cells, lambda cell: _NUMBERED.fullmatch(cell) or not any(map(str.isalpha, cell))):
        return "-"
    if index == 0 and mostly(cells, _is_list_name):
        return "-"
    return "text" if mostly(cells, _has_spaces) else "word"


def holds(field: str, rows: Sequence[Row], index: int) -> bool:
    if field == "display":
        return not rows or mostly(rows, lambda row: _respells(row.cell(index), row.cells[:index]))
    test = is_role if field == "role" else lambda cell: looks_like_date(cell) or readings(cell)
    return mostly(cells_of(rows, index), test)


def _respells(cell: str, others: list[str]) -> bool:
    """Whether a cell is empty, or has the letters of one before it."""

    def letters(text: str) -> list[str]:
        return [*filter(str.isalpha, unicodedata.normalize("NFD", fold(text[:50]).upper()))]

    return not cell or letters(cell) in map(letters, others)


def _is_meaning(cell: str) -> bool:
    return is_prose(cell) and cell.count(" ") > 1 and not looks_like_date(cell) and "," not in cell


def _is_list_name(cell: str) -> bool:
    return cell.lower() in names.LIST_NAMES or (names.is_title(cell) and len(cell.split()) == 2)


def _has_spaces(cell: str) -> bool:
    return any(" " in bare(part) for part in split_words(cell[:100]))


def cells_of(rows: Sequence[Row], index: int) -> list[str]:
    cells = (row.cell(index) for row in rows)
    return [cell for cell in cells if not is_blank(cell) and not ERROR.fullmatch(cell)]
