"""Decides what each column holds, from its name."""

import re
from typing import NamedTuple

from game.rules.wordlist.cells import is_role, mostly
from game.rules.wordlist.dates import looks_like_date, readings
from game.rules.wordlist.errors import UnreadableList
from game.rules.wordlist.names import COLUMN_NAMES, LOOSE_NAMES, plain_name
from game.rules.wordlist.records import Row, WordList, shorten

SAMPLE_ROWS = 200
LISTED_COLUMNS = 10

_WORD_SEPARATOR = re.compile(r"[,;\t]| [/\u2022\u00b7] |(?<=[^\W\d]) (?=\d{1,3}[.)] )")
# Only at the end of a run of words: alone on a line, "salt and pepper" is a phrase.
_LAST_PAIR = re.compile(r"([^\W\d]+) (?:and|&) ([^\W\d]+\.?)")


class Layout(NamedTuple):
    """The column of each field. With no fields, every cell outside `ignored` holds words."""

    fields: dict[str, int]
    width: int = 0
    ignored: frozenset[int] = frozenset()


def split_words(cell: str) -> list[str]:
    if cell.isalpha():
        return [cell]
    return [part.strip() for part in _WORD_SEPARATOR.split(cell) if part.strip()]


def split_run(cells: list[str]) -> list[str]:
    """The words of a row such as "heron, birch and quokka"."""
    words = [word for cell in cells for word in split_words(cell)]
    if len(words) > 1 and (pair := _LAST_PAIR.fullmatch(words[-1])):
        words[-1:] = pair.groups()
    return words


def named_layout(header: Row, rows: list[Row], result: WordList) -> Layout:
    names = [plain_name(cell) for cell in header.cells]
    fields = {}
    for field, usual in COLUMN_NAMES.items():
        found = [
            index
            for name in usual
            for index in _columns_named(name, names, header)
            if name not in LOOSE_NAMES or _holds(field, sample_column(rows, index))
        ]
        if len(found) > 1 and header.cells[found[0]].lower() == header.cells[found[1]].lower():
            raise UnreadableList(
                f"Line {header.line} has two columns called “{shorten(header.cells[found[0]])}”. "
                "Put them into one, or rename the one that is not needed."
            )
        if found:
            fields[field] = found[0]
    unused = [i for i, cell in enumerate(header.cells) if cell and i not in fields.values()]
    if unused:
        listed = ", ".join(f"“{shorten(header.cells[i])}”" for i in unused[:LISTED_COLUMNS])
        result.notice(f"Columns that were not used: {listed}")
    return Layout(fields, len(header.cells))


def _columns_named(name: str, names: list[str], header: Row) -> list[int]:
    """Exact matches first, so that "Word" is taken before "Related word"."""
    found = [index for index, other in enumerate(names) if other == name]
    return sorted(found, key=lambda index: header.cells[index].lower() != name)


def _holds(field: str, cells: list[str]) -> bool:
    if field == "role":
        return mostly(cells, is_role)
    return mostly(cells, lambda cell: looks_like_date(cell) or readings(cell))


def sample_column(rows: list[Row], index: int) -> list[str]:
    return [cell for row in rows[:SAMPLE_ROWS] for cell in row.cells[index : index + 1] if cell]
