"""The third stage: reads rows by their shape, refusing the bad ones and skipping repeats."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence

from game.rules.languages import ENGLISH, Language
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
    entries = (_runs if is_run else _records)(rows, shape, language, result)
    keep_distinct(entries, language, result)
    return result


def _body(rows: Sequence[Row], shape: Shape, result: WordList) -> Sequence[Row]:
    """The rows of the list itself. Tells of those above it, and of how the columns are read."""
    for row in rows[: shape.titles]:
        _skip_title(row.line, row.text, result)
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


def _skip_title(line: int, text: str, result: WordList) -> None:
    result.skipped.append(Remark(line, text, "A title."))
    if looks.is_short_phrase(first := text.partition(",")[0]):
        result.doubtful_title = result.doubtful_title or first


def _is_title(text: str, shape: Shape) -> bool:
    return looks.is_title(text) and not (shape.plays_titles and looks.is_short_phrase(text))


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
        if len(parts) > 1:
            parts[-1:] = [(*parts[-1][:2], w) for w in cells.split_last(parts[-1][2], language)]
        if not parts:
            result.skip(row, "Has no word.")
        elif len(parts) > 1 and (sentence := _sentence_in(row, parts, shape)):
            reason = (
                f"“{shorten(sentence)}” reads like part of a sentence, so no word was taken from "
                "this line. If it is a phrase to play, give it a line of its own."
            )
            result.refused.append(Remark(row.line, row.text, reason))
        else:
            found += parts
            limits.check_rows(len(found))
    if shape.is_read_downwards:
        found.sort(key=lambda part: part[0])
    for _, line, cell in found:
        try:
            if not cell.isalpha() and _is_title(cell, shape):
                _skip_title(line, cell, result)
            else:
                yield _word(line, cell, language, result)
        except BadCell as error:
            result.refused.append(Remark(line, cell, str(error)))


def _sentence_in(row: Row, parts: list[tuple[int, int, str]], shape: Shape) -> str:
    """Commas inside a sentence part no words, unlike the borders of a spreadsheet's cells."""
    if shape.separator not in ("comma", "semicolon") and len(parts) <= len(row.filled):
        return ""
    is_closed = row.cells[-1].endswith((".", "!", "?")) and not looks.is_title(parts[0][2])
    longer = (part for _, _, part in parts if not part.isalpha())
    for part in longer:
        runs_on = part != parts[-1][2] and cells.COMMENT.search(part)
        if runs_on or looks.is_prose(part) or (is_closed and " " in cells.bare(part)):
            return part
    return ""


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
        elif len(row.cells) <= first + 1 and len(row.filled) == 1 and _is_title(row.text, shape):
            _skip_title(row.line, row.text, result)
        else:
            try:
                if word.lower() in ("word", "words") and _names_columns(given.values()):
                    raise BadCell("This heads another table. Import one table at a time.")
                if len(row.cells) > width and shape.columns[-1] != "-":
                    given[shape.columns[-1]] = _overflow(row, shape)
                entry = _word(row.line, word, language, result)
                if display := given.get("display"):
                    entry = _respelled(entry, display, language)
                yield _record(entry, given, shape, result)
            except BadCell as error:
                result.refused.append(Remark(row.line, word or row.text, str(error)))
        if more and any(others := [row.cell(index) for index in more]):
            yield from _runs(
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
    difficulty = given.get("difficulty", "")
    if difficulty and (difficulty.lower() in names.GRADES or difficulty == "#N/A"):
        reason = "The difficulty is not a number of guesses, so it was not used."
        result.notices.append(Remark(entry.line, entry.display, reason))
        given["difficulty"] = difficulty = ""
    for cell in given.values():
        _check_value(cell)
    when = given.get("date", "")
    return Entry(
        entry.line,
        entry.word,
        cells.read_role(given.get("role", "")),
        cells.read_difficulty(difficulty),
        cells.read_text(given.get("meaning", "")),
        None if cells.is_blank(when) else dates.read_date(when, shape.date_order),
        cells.read_text(given.get("clue", "")),
        cells.read_text(given.get("note", "")),
        entry.spelling,
        entry.is_exact,
    )


def _check_value(cell: str) -> None:
    if cell == cells.UNSAVED:
        raise BadCell("A formula has no saved value. Open the workbook, and save it again.")
    if cell.startswith("#") and cells.ERROR.fullmatch(cell):
        raise BadCell(f"A cell holds the error {cell} in place of a value.")


def _word(line: int, cell: str, language: Language, result: WordList) -> Entry:
    _check_value(cell)
    tiles, display = cells.read_word(cell, language)
    if cell == tiles:
        return Entry(line, tiles)
    if cell.endswith(".") and looks.is_prose(cell):
        raise BadCell("This reads like a sentence. If it is a phrase, take off the full stop.")
    if language == ENGLISH and not display.isascii():
        reason = f"Played as {tiles.upper()}, without accents, and then shown as it is spelled."
        result.notices.append(Remark(line, cell, reason))
    elif cell.endswith(")"):
        result.notices.append(Remark(line, cell, f"Read as “{display}”."))
    return Entry(line, tiles, spelling=display * (display != tiles))


def _respelled(entry: Entry, cell: str, language: Language) -> Entry:
    tiles, display = cells.read_word(cell, language)
    if tiles != entry.word:
        raise BadCell(f"Its spelling, “{display}”, has other letters. Mend or empty that cell.")
    return entry._replace(spelling=display, is_exact=True)
