"""Finds a list's header, and the titles above it."""

from itertools import takewhile

from game.rules.wordlist.cells import bare, is_blank, is_number, is_role, is_word, mostly
from game.rules.wordlist.dates import is_weekday, looks_like_date
from game.rules.wordlist.errors import Question
from game.rules.wordlist.limits import HEAD_ROWS
from game.rules.wordlist.names import (
    DOUBTFUL_NAMES,
    field_named,
    is_column_name,
    is_title,
    plain_name,
)
from game.rules.wordlist.records import Row, WordList, shorten

WIDEST_HEADER = 200


def find_header(rows: list[Row], answer: str) -> int | None:
    """The header's index. `answer` is the reply to "is the first line a heading, or words?"."""
    if answer == "words":
        return None
    head = list(takewhile(lambda row: len(row.cells) <= WIDEST_HEADER, rows[:HEAD_ROWS]))
    named = [i for i, row in enumerate(head) if "word" in map(field_named, row.cells)]
    for index in named:
        names = [cell for cell in rows[index].cells if is_column_name(cell)]
        if len(names) > 1 and not _outnumbered(names, rows[index]):
            return index
    first_words = next((i for i, row in enumerate(head) if any(map(is_word, row.cells))), None)
    if answer == "heading":
        return first_words or 0
    on_top = [index for index in named if first_words is None or index <= first_words]
    # The lowest of several titles is the header, and a doubtful name is the last resort.
    likely = on_top[::-1] + [index for index in named if index not in on_top]
    for index in sorted(likely, key=lambda index: _is_doubtful(rows[index])):
        if _is_header(rows[index], rows[index + 1 : index + HEAD_ROWS], index in on_top):
            return index
    return None


def _outnumbered(names: list[str], row: Row) -> bool:
    """Whether this is a run of words that happens to hold "name" and "date"."""
    filled = row.filled
    return 2 * len(names) < len(filled) and all(is_word(c) and c.islower() for c in filled)


def _word_name(row: Row) -> str:
    return next(cell for cell in row.cells if field_named(cell) == "word")


def _is_doubtful(row: Row) -> bool:
    return plain_name(_word_name(row)) in DOUBTFUL_NAMES


def _is_header(row: Row, below: list[Row], is_on_top: bool) -> bool:
    """Judges a row in which only the word column has a name that we know."""
    name = _word_name(row)
    is_sure = not _is_doubtful(row)
    if not below:
        return is_on_top and is_sure and len(row.filled) == 1
    column = row.cells.index(name)
    beneath = [cell for other in below for cell in other.cells[column : column + 1]]
    if column and mostly(beneath, is_role):
        return False  # In "heron, target" it is the word's role.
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
    raise _heading_or_words(row)


def without_titles(rows: list[Row], answer: str, result: WordList) -> list[Row]:
    """Drops what stands above a list that has no header that we know."""
    for index, row in enumerate(rows[:HEAD_ROWS]):
        below = rows[index + 1 : index + HEAD_ROWS]
        if below and _is_sentence(row):
            result.skip(row, "A title.")
        elif answer != "words" and below and _names_columns(row, below):
            result.skip(row, "A heading.")
        elif not answer and _stands_apart(row, below):
            raise _heading_or_words(row)
        else:
            return rows[index:]
    return rows[HEAD_ROWS:]


def _is_sentence(row: Row) -> bool:
    text = row.text
    is_phrase = text[0].isupper() and len(text.split(maxsplit=2)) > 2 and "," not in text
    return is_phrase and not is_word(text)


def _names_columns(row: Row, below: list[Row]) -> bool:
    """Whether a row is all weekdays or titles, or has a name over a column of dates or numbers."""
    if not 1 < len(row.filled) <= WIDEST_HEADER:
        return False
    if all(is_weekday(cell) or is_title(cell) for cell in row.filled):
        return len(row.filled) > 2 or not any(map(is_weekday, row.filled))
    for index, cell in enumerate(row.cells):
        column = ["".join(other.cells[index : index + 1]) for other in below]
        if cell.isalpha() and not is_blank(cell) and mostly(column, _is_figure):
            return True
    return False


def _is_figure(cell: str) -> bool:
    return is_number(cell) or looks_like_date(cell)


def _stands_apart(row: Row, below: list[Row]) -> bool:
    """Whether one word is set off by a blank line and by its capitals, as a title would be."""
    if len(below) < 2 or not (row.line + 1 < below[0].line == below[1].line - 1):
        return False
    differs = all(other.cells[-1].islower() for other in below)
    return differs and row.text.isalpha() and row.text[0].isupper()


def _heading_or_words(row: Row) -> Question:
    return Question(
        "first_line",
        f"Line {row.line} reads “{shorten(row.text)}”. Is that a heading, or part of the list?",
        {"heading": "A heading", "words": "Part of the list"},
    )


def _style(cell: str) -> tuple[bool, bool]:
    return cell.islower(), cell.isupper()
