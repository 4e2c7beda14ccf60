"""The third stage: reads rows by their shape, refusing the bad ones and skipping repeats."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence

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
from game.rules.wordlist.repeats import keep_distinct
from game.rules.wordlist.runs import (
    check_value,
    is_skipped_title,
    read_runs,
    skip_title,
    word_entry,
)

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
    entries = (read_runs if is_run else _records)(rows, shape, language, result)
    keep_distinct(entries, language, result)
    return result


def _body(rows: Sequence[Row], shape: Shape, result: WordList) -> Sequence[Row]:
    """The rows of the list itself. Tells of those above it, and of how the columns are read."""
    for row in rows[: shape.titles]:
        skip_title(row.line, row.text, result)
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
        elif (
            len(row.cells) <= first + 1
            and len(row.filled) == 1
            and is_skipped_title(row.text, shape)
        ):
            skip_title(row.line, row.text, result)
        else:
            try:
                if word.lower() in ("word", "words") and _names_columns(given.values()):
                    raise BadCell("This heads another table. Import one table at a time.")
                if len(row.cells) > width and shape.columns[-1] != "-":
                    given[shape.columns[-1]] = _overflow(row, shape)
                entry = word_entry(row.line, word, language, result)
                if display := given.get("display"):
                    entry = _respelled(entry, display, language)
                yield _record(entry, given, shape, result)
            except BadCell as error:
                result.refused.append(Remark(row.line, word or row.text, str(error)))
        if more and any(others := [row.cell(index) for index in more]):
            yield from read_runs(
                [Row(row.line, others)], Shape(plays_titles=shape.plays_titles), language, result
            )


def _names_columns(others: Iterable[str]) -> bool:
    fields = {looks.field_named(cell) for cell in others if cell}
    return bool(fields) and fields.isdisjoint(["word", None])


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


def _record(entry: Entry, given: dict[str, str], shape: Shape, result: WordList) -> Entry:
    role, difficulty, meaning, day, clue, note = "", None, "", None, "", ""
    for held, cell in given.items():
        if held == "difficulty" and (cell.lower() in names.GRADES or cell == "#N/A"):
            reason = "The difficulty is not a number of guesses, so it was not used."
            result.notices.append(Remark(entry.line, entry.display, reason))
            continue
        check_value(cell)
        match held:
            case "meaning":
                meaning = cells.read_text(cell)
            case "clue":
                clue = cells.read_text(cell)
            case "note":
                note = cells.read_text(cell)
            case "role":
                role = cells.read_role(cell)
            case "difficulty":
                difficulty = cells.read_difficulty(cell)
            case "date" if not cells.is_blank(cell):
                day = dates.read_date(cell, shape.date_order)
    line, word, spelling, is_exact = entry.line, entry.word, entry.spelling, entry.is_exact
    return Entry(line, word, role, difficulty, meaning, day, clue, note, spelling, is_exact)


def _respelled(entry: Entry, cell: str, language: Language) -> Entry:
    tiles, display = cells.read_word(cell, language)
    if tiles != entry.word:
        raise BadCell(f"Its spelling, “{display}”, has other letters. Mend or empty that cell.")
    return entry._replace(spelling=display, is_exact=True)
