"""Finds a list's header, and the titles above it."""

from game.rules.wordlist.cells import bare, is_word, mostly
from game.rules.wordlist.errors import Question
from game.rules.wordlist.limits import HEAD_ROWS
from game.rules.wordlist.names import DOUBTFUL_NAMES, field_named, is_column_name, plain_name
from game.rules.wordlist.records import Row, shorten


def find_header(rows: list[Row], answer: str) -> int | None:
    """The header's index. `answer` is the reply to "is the first line a heading, or words?"."""
    if answer == "words":
        return None
    head = rows[:HEAD_ROWS]
    named = [i for i, row in enumerate(head) if "word" in map(field_named, row.cells)]
    for index in named:
        names = [cell for cell in rows[index].cells if is_column_name(cell)]
        if len(names) > 1 and not _outnumbered(names, rows[index]):
            return index
    first_words = next((i for i, row in enumerate(head) if any(map(is_word, row.cells))), None)
    if answer == "heading":
        return first_words or 0
    for index in reversed(named):
        is_on_top = first_words is None or index <= first_words
        if _is_header(rows[index], rows[index + 1 : index + HEAD_ROWS], is_on_top):
            return index
    return None


def _outnumbered(names: list[str], row: Row) -> bool:
    """Whether this is a run of words that happens to hold "name" and "date"."""
    filled = row.filled
    return 2 * len(names) < len(filled) and all(is_word(c) and c.islower() for c in filled)


def _is_header(row: Row, below: list[Row], is_on_top: bool) -> bool:
    """Judges a row in which only the word column has a name that we know."""
    name = next(cell for cell in row.cells if field_named(cell) == "word")
    is_sure = plain_name(name) not in DOUBTFUL_NAMES
    if not below:
        return is_on_top and is_sure and len(row.filled) == 1
    column = row.cells.index(name)
    beneath = [cell for other in below for cell in other.cells[column : column + 1]]
    stands_out = mostly(beneath, lambda cell: _style(cell) != _style(name))
    if not is_on_top:
        # Under a one-word title, or in the middle of the list.
        return is_sure and stands_out and name[0].isupper() and is_word(name) and row.line <= 4
    if bare(name) != name.rstrip(".") and is_word(name):
        return False  # "1. Answer" is an item.
    is_grid = mostly(below, lambda other: sum(map(is_word, other.cells)) > 1)
    if stands_out or not all(map(is_word, row.filled)):
        return True
    if is_sure and (len(row.filled) == 1 or not is_grid):
        return True
    raise Question(
        "first_line",
        f"Line {row.line} reads “{shorten(row.text)}”. Is that a heading, or part of the list?",
        {"heading": "A heading", "words": "Part of the list"},
    )


def _style(cell: str) -> tuple[bool, bool]:
    return cell.islower(), cell.isupper()
