"""Splits text into rows of cells, whatever separates them."""

import csv
import re
from collections.abc import Iterable, Iterator

from game.rules.wordlist import limits
from game.rules.wordlist.cells import bare, is_number, is_word, mostly
from game.rules.wordlist.dates import is_weekday, looks_like_date
from game.rules.wordlist.errors import UnreadableList
from game.rules.wordlist.names import field_named, is_column_name, is_title
from game.rules.wordlist.records import Row

# Least likely to be mere punctuation first, which settles ties.
DELIMITERS = "\t|;,"
SAMPLE_LINES = 200
SAMPLE_WIDTH = 500

_COMMENT = re.compile(r"\s*(?:#(?!\s*[\t|;,]|\d+\s+\w+$|[A-Z/0]+[!?]|N/A)|//)")
_EXCEL_HINT = re.compile(r'"?sep=([\t|;,])"?[\t;,]*', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
# Between a word and its meaning, or a date and its word, in a list typed by hand.
# A part of speech parts them too: "heron (n.) a bird".
_DASH = re.compile(
    r":\s|\s[-\u2013\u2014=]\s|(?<=[^\s\d])[\u2013\u2014]|(?<=\w) (?=\([a-z]{1,9}\.?\) \w)"
)
_GAP = re.compile(r"(?<=[^\s.)])\s{2,}")


def is_comment(text: str) -> bool:
    return _COMMENT.match(text) is not None


def gather(lines: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """The rows that are not blank, from (line, cells) pairs, within the limits."""
    rows = []
    cell_count = 0
    for line, cells in lines:
        cell_count += len(cells)
        limits.check_cells(cell_count)
        limits.check_rows(len(cells), limits.MAX_ROWS + 1)  # A list can be all on one line.
        trimmed = [cell.strip() for cell in cells]
        while trimmed and not trimmed[-1]:
            trimmed.pop()
        if trimmed:
            rows.append(Row(line, trimmed))
            limits.check_rows(len(rows), limits.MAX_ROWS + limits.HEAD_ROWS)
    return rows


def read_table(text: str) -> list[Row]:
    limits.check_rows(text.count("\n"), limits.MAX_LINES)
    lines = text.split("\n")
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        return gather(_delimited(["", *lines[1:]], hint[1]))
    sample = _sample(lines)
    if delimiter := _header_delimiter(sample):
        return gather(_delimited(lines, delimiter))
    body = [line for line in sample if not is_title(line)] or sample
    for split in (_at_dash, _at_gaps, _at_spaces):
        if mostly(body, split):
            return gather(
                (number, [line] if is_comment(line) else split(line.strip()) or [line])
                for number, line in enumerate(lines, 1)
            )
    return gather(_delimited(lines, _commonest_delimiter(sample)))


def _sample(lines: list[str]) -> list[str]:
    sample = []
    for line in lines:
        if line.strip() and not is_comment(line):
            whole = len(line) <= SAMPLE_WIDTH
            sample.append(line.strip() if whole else line[:SAMPLE_WIDTH].rsplit(" ", 1)[0])
            if len(sample) == SAMPLE_LINES:
                break
    return sample


def _header_delimiter(sample: list[str]) -> str | None:
    for line in sample[: limits.HEAD_ROWS]:
        for delimiter in DELIMITERS:
            cells = line.split(delimiter)
            if sum(map(is_column_name, cells)) > 1 and "word" in map(field_named, cells):
                return delimiter
    return None


def _commonest_delimiter(sample: list[str]) -> str:
    unquoted = [_QUOTED.sub("", line) for line in sample]
    return max(DELIMITERS, key=lambda delimiter: sum(delimiter in line for line in unquoted))


def _at_dash(line: str) -> list[str]:
    """Splits "otter - swims, eats fish", "4 March 2040: otter" and "Week 1: otter, maple"."""
    cells = _DASH.split(line, maxsplit=1)
    label = cells[0]
    is_label = looks_like_date(label) or (
        not is_number(label) and not any(delimiter in label for delimiter in DELIMITERS)
    )
    return cells if len(cells) == 2 and is_label else []


def _at_gaps(line: str) -> list[str]:
    """Splits columns that are lined up with spaces."""
    cells = _GAP.split(line)
    is_lined_up = len(cells) > 1 and not any(delimiter in cells[0] for delimiter in DELIMITERS)
    return cells if is_lined_up and not cells[1].startswith(tuple(DELIMITERS + "#/")) else []


def _at_spaces(line: str) -> list[str]:
    """Splits "otter maple zorua", "otter 120" and "2040-03-04 otter", but not "ice cream"."""
    start, _, last = line.rpartition(" ")
    if looks_like_date(start) and start[-1] not in DELIMITERS and bare(last) == last:
        return [start, last]
    if not line or any(delimiter in line for delimiter in DELIMITERS):
        return []
    cells = line.split()
    if len(cells) == 2 and (is_weekday(start) or (is_word(start) and is_number(last))):
        return cells
    if is_word(cells[0]) and looks_like_date(rest := " ".join(cells[1:])):
        return [cells[0], rest]
    is_run = len(cells) > 2 and bare(line) == line
    head = cells[:SAMPLE_LINES]
    return cells if is_run and 4 * sum(map(is_word, head)) >= 3 * len(head) else []


def _delimited(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if is_comment(line):
            yield number, [line.rstrip(delimiter + " ")]
        elif '"' in line:
            yield number, _quoted(number, line, (rest for _, rest in numbered), delimiter)
        else:
            yield number, line.split(delimiter)


def _quoted(number: int, line: str, following: Iterator[str], delimiter: str) -> list[str]:
    """One CSV record, which takes more lines from `following` if a quoted cell runs on."""

    def record() -> Iterator[str]:
        yield line + "\n"
        for rest in following:
            yield rest + "\n"

    reader = csv.reader(record(), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader)
    except csv.Error as error:
        # Read leniently, such a cell would swallow the words below it.
        if reader.line_num > 1:
            raise UnreadableList(
                f"Line {number} opens a quotation that is not closed. Add or remove the mark."
            ) from error
    # Not strict CSV: either spaces follow a closing mark, or the marks are part of the text.
    closed = re.sub(rf'"[ \xa0]+(?=[{delimiter}]|$)', '"', line)
    try:
        return next(csv.reader([closed], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(delimiter)
