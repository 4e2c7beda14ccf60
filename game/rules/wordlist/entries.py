"""The third stage: reads rows by their shape, refusing the bad ones."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from game.rules.languages import ENGLISH, Language
from game.rules.wordlist import cells, dates, limits, names
from game.rules.wordlist.errors import BadCell
from game.rules.wordlist.records import (
    COLUMNS,
    DELIMITERS,
    TEXT_COLUMNS,
    WORD_COLUMNS,
    Entry,
    Grid,
    Remark,
    Row,
    Shape,
    WordList,
    shorten,
)
from game.rules.wordlist.repeats import keep_distinct
from game.rules.wordlist.runs import split_runs

_BREAK = re.compile(r"<(?:br|/?(?:div|p|li))\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>|\[sound:[^\[\]]*\]", re.IGNORECASE)
TITLE = "A title."
# The field of an entry that each kind of column fills, and how.
_READERS = {
    "meaning": ("definition", cells.read_text),
    "clue": ("clue", cells.read_text),
    "note": ("note", cells.read_text),
    "role": ("role", cells.read_role),
    "difficulty": ("difficulty", cells.read_difficulty),
}


def read_entries(grid: Grid, shape: Shape, language: Language) -> WordList:
    result = WordList(skipped=list(grid.skipped))
    for notice in grid.notices:
        result.notice(notice)
    rows = _body(grid.rows, shape, result)
    limits.check_rows(len(rows))
    if shape.has_markup:
        result.notice("HTML formatting was taken out.")
        rows = [Row(row.line, list(map(_plain_text, row.cells))) for row in rows]
    if set(shape.columns) <= {*WORD_COLUMNS, "-"}:
        rows = split_runs(rows, shape, language, result)
        shape = shape._replace(columns=("word",))
    keep_distinct(_records(rows, shape, language, result), result, language)
    titles = (each.text.partition(",")[0] for each in result.skipped if each.reason == TITLE)
    result.doubtful_title = next(filter(cells.is_short_phrase, titles), "")
    return result


def _body(rows: Sequence[Row], shape: Shape, result: WordList) -> Sequence[Row]:
    """The rows of the list itself. Tells of those above it, and of how the columns are read."""
    for row in rows[: shape.titles]:
        result.skip(row, TITLE)
    body = rows[shape.titles + shape.has_heading :]
    heading = rows[shape.titles] if shape.has_heading else Row(0, [])
    if len(heading.filled) > 1 and "word" in map(names.field_named, heading.cells):
        named = zip(heading.cells, shape.columns, strict=False)
        if unused := [f"“{shorten(cell)}”" for cell, held in named if cell and held == "-"]:
            result.notice(f"Columns that were not used: {', '.join(unused[:10])}")
        for row in body:
            if row.cells == heading.cells:
                result.skip(row, "The header again.")
        return [row for row in body if row.cells != heading.cells]
    if shape.separator == "space":
        result.notice("Spaces were taken to part the words, so no line was read as a phrase.")
    if heading.line:
        result.skip(heading, "A heading. If it is a word to play, put “Word” on a line above.")
    if not set(shape.columns) <= set(WORD_COLUMNS):
        reading = ", ".join(COLUMNS[held].lower() for held in shape.columns)
        result.notice(f"The columns were read as: {reading}.")
    return body


def _plain_text(cell: str) -> str:
    return " ".join(html.unescape(_TAG.sub("", _BREAK.sub(" ", cell))).split())


def _records(
    rows: Iterable[Row], shape: Shape, language: Language, result: WordList
) -> Iterator[Entry]:
    """Each row describes one word, and may list more."""
    first, *more = [index for index, held in enumerate(shape.columns) if held in WORD_COLUMNS]
    fields = {held: i for i, held in enumerate(shape.columns) if held not in (*WORD_COLUMNS, "-")}
    for row in rows:
        word, given = row.cell(first), {held: row.cell(index) for held, index in fields.items()}
        try:
            if not word and not any(text for held, text in given.items() if held != "date"):
                result.skip(row, "Has no word.")
            elif not word.isalpha() and row.filled == [word] and _is_title(word, shape):
                result.skip(row, TITLE)
            else:
                if len(row.cells) > len(shape.columns) and shape.columns[-1] != "-":
                    given[shape.columns[-1]] = _overflow(row, shape)
                yield _record(row.line, word, given, shape, language, result)
        except BadCell as error:
            result.refused.append(Remark(row.line, word or row.text, str(error)))
        if more:
            others = [Row(row.line, [cell]) for index in more if (cell := row.cell(index))]
            yield from _records(others, shape._replace(columns=("word",)), language, result)


def _is_title(text: str, shape: Shape) -> bool:
    return names.is_title(text) and not (shape.plays_titles and cells.is_short_phrase(text))


def _overflow(row: Row, shape: Shape) -> str:
    """The last column's text, whole, though it holds the delimiter."""
    last = len(shape.columns) - 1
    if shape.separator not in ("comma", "semicolon") or shape.columns[last] not in TEXT_COLUMNS:
        raise BadCell(
            f"“{shorten(row.cells[-1])}” is beyond the last column. Give that column a name."
        )
    mark = DELIMITERS[shape.separator]
    if '"' in row.source or not row.source:
        return f"{mark} ".join(filter(None, row.cells[last:]))
    return row.source.split(mark, last)[last].strip(f"{mark} ")


def _record(
    line: int, word: str, given: dict[str, str], shape: Shape, language: Language, result: WordList
) -> Entry:
    if word.lower() in WORD_COLUMNS and any(given.values()):
        fields = {names.field_named(cell) for cell in given.values() if cell}
        if fields.isdisjoint(["word", None]):
            raise BadCell("This heads another table. Import one table at a time.")
    tiles, display = cells.spelling_in(word, language)
    if word != tiles:
        _check_reading(line, word, display, language, result)
    values: dict[str, Any] = {"spelling": display} if display != tiles else {}
    for held, cell in given.items():
        if held == "difficulty" and (cell.lower() in cells.GRADES or cell == "#N/A"):
            reason = "The difficulty is not a number of guesses, so it was not used."
            result.notices.append(Remark(line, display, reason))
            continue
        cells.check_value(cell)
        if held in _READERS:
            field, read = _READERS[held]
            values[field] = read(cell)
        elif held == "date" and not cells.is_blank(cell):
            values["date"] = dates.read_date(cell, shape.date_order)
        elif held == "display" and cell:
            letters, spelling = cells.spelling_in(cell, language)
            if letters != tiles:
                raise BadCell(
                    f"Its spelling, “{spelling}”, has other letters. Mend or empty that cell."
                )
            values |= {"spelling": spelling, "is_exact": True}
    return Entry(line, tiles, **values)


def _check_reading(
    line: int, cell: str, display: str, language: Language, result: WordList
) -> None:
    """For a word that is not played quite as it was typed."""
    if cell.endswith(".") and cells.is_prose(cell):
        raise BadCell("This reads like a sentence. If it is a phrase, take off the full stop.")
    if not display.isascii() and language == ENGLISH:
        tiles = cells.read_word(cell).upper()
        reason = f"Played as {tiles}, without accents, and then shown as it is spelled."
        result.notices.append(Remark(line, cell, reason))
    elif cell.endswith(")"):
        result.notices.append(Remark(line, cell, f"Read as “{display}”."))
