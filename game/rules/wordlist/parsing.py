"""From a file's bytes to entries, with an account of every line that did not become one."""

import re

from game.rules.wordlist import entries, limits
from game.rules.wordlist.arrays import read_array
from game.rules.wordlist.cells import is_number
from game.rules.wordlist.columns import named_layout
from game.rules.wordlist.decoding import decode
from game.rules.wordlist.errors import UnreadableList
from game.rules.wordlist.headers import find_header, without_titles
from game.rules.wordlist.inference import inferred_layout
from game.rules.wordlist.names import field_named
from game.rules.wordlist.records import Answers, Remark, Row, WordList
from game.rules.wordlist.tables import is_comment, read_table
from game.rules.wordlist.workbooks import is_workbook, read_workbook

NO_ANSWERS = Answers()

_RULE = re.compile(r"[-=_*:+, ]{3,}")


def parse(data: bytes, answers: Answers = NO_ANSWERS) -> WordList:
    """Raises UnreadableList, or Question where the list reads in two ways."""
    limits.check_size(len(data))
    result = WordList()
    rows = _without_comments(_read_rows(data, result), result)
    if not rows:
        raise UnreadableList("The list has no words in it.")
    if len(rows) > 1 and _is_sum(rows[-1]):
        result.skip(rows.pop(), "A total.")
    header, rows = _split_header(rows, answers, result)
    if header:
        layout = named_layout(header, rows, result)
    else:
        layout = inferred_layout(rows, answers.second_column, result)
    if layout.fields:
        found = entries.read_records(rows, layout, answers.date_order, result)
    else:
        found = entries.read_words(rows, layout, result)
    entries.keep_distinct(found, result)
    return result


def _read_rows(data: bytes, result: WordList) -> list[Row]:
    if is_workbook(data):
        return read_workbook(data, result)
    text = decode(data, result)
    rows = read_array(text, result)
    return read_table(text) if rows is None else rows


def _without_comments(rows: list[Row], result: WordList) -> list[Row]:
    kept = []
    for row in rows:
        first = row.cells[0]
        if first.isalpha():
            kept.append(row)
        elif is_comment(first) and (first != "#" or len(row.cells) == 1):
            result.skip(row, "A comment.")
        elif not _RULE.fullmatch(row.text):
            kept.append(row)
    return kept


def _is_sum(row: Row) -> bool:
    label, *figures = row.filled
    return label.endswith(("Total", "TOTAL")) and bool(figures) and all(map(is_number, figures))


def _split_header(
    rows: list[Row], answers: Answers, result: WordList
) -> tuple[Row | None, list[Row]]:
    """The row that names the columns, if there is one, and the rows of the list itself."""
    index = find_header(rows, answers.first_line)
    if index is None:
        return None, without_titles(rows, answers.first_line, result)
    header, body = rows[index], rows[index + 1 :]
    for title in rows[:index]:
        result.skip(title, "Above the header.")
    if len(header.filled) == 1 or "word" not in map(field_named, header.cells):
        if header.line:
            result.skip(header, "A heading. If it is a word to play, put “Word” on a line above.")
        return None, body
    repeats = [row for row in body if row.cells == header.cells]
    result.skipped += [Remark(row.line, row.text, "The header again.") for row in repeats]
    return header, [row for row in body if row.cells != header.cells] if repeats else body
