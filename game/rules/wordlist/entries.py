"""The third stage: reads rows by their shape, refusing the bad ones and skipping repeats."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from game.rules.languages import Language
from game.rules.wordlist import cells, dates, limits, looks, names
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

WORD_FIELDS = ("role", "difficulty", "definition")
REPEATS = "Repeats line"

_BREAK = re.compile(r"<(?:br|/?(?:div|p|li))\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>|\[sound:[^\[\]]*\]", re.IGNORECASE)


def read_entries(grid: Grid, shape: Shape, language: Language) -> WordList:
    result = WordList(skipped=list(grid.skipped))
    for notice in grid.notices:
        result.notice(notice)
    rows = _body(grid.rows, shape, result)
    limits.check_rows(len(rows))
    if shape.has_markup:
        result.notice("HTML formatting was taken out.")
        rows = [Row(row.line, list(map(_plain_text, row.cells))) for row in rows]
    is_run = set(shape.columns) <= {*WORD_COLUMNS, "-"}
    _keep_distinct((_runs if is_run else _records)(rows, shape, language, result), result)
    return result


def _body(rows: Sequence[Row], shape: Shape, result: WordList) -> Sequence[Row]:
    """The rows of the list itself. Tells of those above it, and of how the columns are read."""
    for row in rows[: shape.titles]:
        result.skip(row, "A title.")
    body = rows[shape.titles + shape.has_heading :]
    heading = rows[shape.titles] if shape.has_heading else Row(0, [])
    if len(heading.filled) > 1 and "word" in map(looks.field_named, heading.cells):
        unused = [
            cell
            for cell, held in zip(heading.cells, shape.columns, strict=False)
            if cell and held == "-"
        ]
        if unused:
            listed = ", ".join(f"“{shorten(cell)}”" for cell in unused[:10])
            result.notice(f"Columns that were not used: {listed}")
        result.skipped += [
            Remark(r.line, r.text, "The header again.") for r in body if r.cells == heading.cells
        ]
        return [row for row in body if row.cells != heading.cells]
    if heading.line:
        result.skip(heading, "A heading. If it is a word to play, put “Word” on a line above.")
    if not set(shape.columns) <= set(WORD_COLUMNS):
        reading = ", ".join(COLUMNS[held].lower() for held in shape.columns)
        result.notice(f"The columns were read as: {reading}.")
    return body


def _plain_text(cell: str) -> str:
    return " ".join(html.unescape(_TAG.sub("", _BREAK.sub(" ", cell))).split())


def _runs(
    rows: Sequence[Row], shape: Shape, language: Language, result: WordList
) -> Iterator[Entry]:
    """Every column in use holds words, and a cell may hold several."""
    found = []
    last = len(shape.columns) - 1
    for row in rows:
        parts = [
            (index * shape.is_read_downwards, row.line, part)
            for index, cell in enumerate(row.cells)
            if cell and shape.columns[min(index, last)] != "-"
            for part in cells.split_words(cell)
        ]
        if len(parts) > 1 and (pair := cells.LAST_PAIR.fullmatch(parts[-1][2])):
            parts[-1:] = [(*parts[-1][:2], word) for word in pair.groups()]
        if not parts:
            result.skip(row, "Has no word.")
        elif len(parts) > 1 and (sentence := _sentence_in(row, parts, shape)):
            reason = (
                f"“{shorten(sentence)}” is part of a sentence, so no word was taken from this line."
            )
            result.refused.append(Remark(row.line, row.text, reason))
        else:
            found += parts
            limits.check_rows(len(found))
    if shape.is_read_downwards:
        found.sort(key=lambda part: part[0])
    for _, line, cell in found:
        try:
            yield Entry(line, _word(line, cell, language, result))
        except BadCell as error:
            if looks.is_title(cell):
                result.skipped.append(Remark(line, cell, "A title."))
            else:
                result.refused.append(Remark(line, cell, str(error)))


def _sentence_in(row: Row, parts: list[tuple[int, int, str]], shape: Shape) -> str:
    """Commas inside a sentence part no words, unlike the borders of a spreadsheet's cells."""
    if shape.separator not in ("comma", "semicolon") and len(parts) <= len(row.filled):
        return ""
    is_closed = row.cells[-1].endswith((".", "!", "?")) and not looks.is_title(parts[0][2])
    longer = (part for _, _, part in parts if not part.isalpha())
    return next(
        (p for p in longer if looks.is_prose(p) or (is_closed and " " in cells.bare(p))), ""
    )


def _records(
    rows: Sequence[Row], shape: Shape, language: Language, result: WordList
) -> Iterator[Entry]:
    """Each row describes one word, and may list more."""
    width, first = len(shape.columns), shape.columns.index("word")
    fields = {held: i for i, held in enumerate(shape.columns) if held not in (*WORD_COLUMNS, "-")}
    more = [i for i, held in enumerate(shape.columns) if held in WORD_COLUMNS and i != first]
    for row in rows:
        word, given = row.cell(first), {held: row.cell(index) for held, index in fields.items()}
        if not word and not any(text for held, text in given.items() if held != "date"):
            result.skip(row, "Has no word.")
        elif len(row.cells) <= first + 1 and len(row.filled) == 1 and looks.is_title(row.text):
            result.skip(row, "A title.")
        else:
            try:
                if len(row.cells) > width and shape.columns[-1] != "-":
                    given[shape.columns[-1]] = _overflow(row, shape)
                yield _record(
                    row.line, _word(row.line, word, language, result), given, shape, result
                )
            except BadCell as error:
                result.refused.append(Remark(row.line, word or row.text, str(error)))
        if more and any(others := [row.cell(index) for index in more]):
            yield from _runs([Row(row.line, others)], Shape(), language, result)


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


def _record(line: int, word: str, given: dict[str, str], shape: Shape, result: WordList) -> Entry:
    difficulty = given.get("difficulty", "")
    if difficulty and (difficulty.lower() in names.GRADES or difficulty == "#N/A"):
        reason = "The difficulty is not a number of guesses, so it was not used."
        result.notices.append(Remark(line, word, reason))
        given["difficulty"] = difficulty = ""
    for cell in given.values():
        _check_value(cell)
    when = given.get("date", "")
    return Entry(
        line,
        word,
        cells.read_role(given.get("role", "")),
        cells.read_difficulty(difficulty),
        cells.read_text(given.get("meaning", "")),
        None if cells.is_blank(when) else dates.read_date(when, shape.date_order),
        cells.read_text(given.get("clue", "")),
        cells.read_text(given.get("note", "")),
    )


def _check_value(cell: str) -> None:
    if cell == cells.UNSAVED:
        raise BadCell("A formula has no saved value. Open the workbook, and save it again.")
    if cell.startswith("#") and cells.ERROR.fullmatch(cell):
        raise BadCell(f"A cell holds the error {cell} in place of a value.")


def _word(line: int, cell: str, language: Language, result: WordList) -> str:
    _check_value(cell)
    word = cells.read_word(cell, language)
    if not cell.isascii() and cells.bare(cell).lower() != word:
        result.notices.append(Remark(line, cell, f"Read as {word.upper()}, without accents."))
    elif cell.endswith(")"):
        result.notices.append(Remark(line, cell, f"Read as {word.upper()}."))
    return word


def _keep_distinct(entries: Iterable[Entry], result: WordList) -> None:
    """A word may come again on another date, but no row may contradict an earlier one."""
    words: dict[str, Entry] = {}
    days: dict[date, Entry] = {}
    for entry in entries:
        same_word = words.get(entry.word)
        same_day = days.get(entry.date) if entry.date else None
        if same_day and same_day[1:] != entry[1:]:
            reason = f"Line {same_day.line} has the same date."
            result.refused.append(Remark(entry.line, entry.word, reason))
        elif same_word and (field := _contradiction(same_word, entry)):
            reason = f"Line {same_word.line} has this word with another {field}."
            result.refused.append(Remark(entry.line, entry.word, reason))
        elif earlier := same_day or (None if entry.date else same_word):
            result.skipped.append(Remark(entry.line, entry.word, f"{REPEATS} {earlier.line}."))
        else:
            words.setdefault(entry.word, entry)
            if entry.date:
                days[entry.date] = entry
            result.entries.append(entry)


def _contradiction(first: Entry, second: Entry) -> str | None:
    for field in WORD_FIELDS:
        if getattr(second, field) and getattr(second, field) != getattr(first, field):
            return field
    return None
