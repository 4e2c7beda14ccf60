"""Turns rows into entries, refusing the bad ones and skipping repeats."""

from collections.abc import Iterator
from datetime import date

from game.rules.wordlist import cells, dates, limits
from game.rules.wordlist.columns import Layout, split_run
from game.rules.wordlist.errors import BadCell
from game.rules.wordlist.names import is_title
from game.rules.wordlist.records import Entry, Remark, Row, WordList, shorten

WORD_FIELDS = ("role", "difficulty", "definition")


def read_words(rows: list[Row], layout: Layout, result: WordList) -> Iterator[Entry]:
    """Every cell holds words."""
    found = [
        (row.line, word)
        for row in rows
        for word in split_run([cell for i, cell in enumerate(row.cells) if i not in layout.ignored])
    ]
    limits.check_rows(len(found))
    for line, cell in found:
        try:
            yield Entry(line, _word(line, cell, result))
        except BadCell as error:
            _reject(line, cell, error, result)


def read_records(
    rows: list[Row], layout: Layout, date_order: str, result: WordList
) -> Iterator[Entry]:
    """Each row describes one word."""
    limits.check_rows(len(rows))
    if "date" in layout.fields and not date_order:
        column = layout.fields["date"]
        date_order = dates.settle_order(
            (row.line, row.cells[column]) for row in rows if column < len(row.cells)
        )
    for row in rows:
        width = len(row.cells)
        given = {field: row.cells[i] for field, i in layout.fields.items() if i < width}
        word = given.get("word", "")
        if not word and not any(text for field, text in given.items() if field != "date"):
            result.skip(row, "Has no word.")
        elif len(row.filled) == 1 and is_title(row.text) and not cells.is_word(row.text):
            result.skip(row, "A title.")
        else:
            try:
                if width > layout.width:
                    raise BadCell(
                        f"“{shorten(row.cells[-1])}” is beyond the last column. Give that column "
                        "a name, or put quotation marks round text that holds a comma."
                    )
                yield _record(row.line, given, date_order, result)
            except BadCell as error:
                result.refused.append(Remark(row.line, word or row.text, str(error)))


def _record(line: int, given: dict[str, str], date_order: str, result: WordList) -> Entry:
    when = given.get("date", "")
    entry = Entry(
        line,
        _word(line, given.get("word", ""), result),
        cells.read_role(given.get("role", "")),
        cells.read_difficulty(given.get("difficulty", "")),
        cells.read_text(given.get("definition", "")),
        None if cells.is_blank(when) else dates.read_date(when, date_order),
        cells.read_text(given.get("clue", "")),
        cells.read_text(given.get("note", "")),
    )
    if entry.difficulty is None and given.get("difficulty", "").lower() in cells.GRADES:
        reason = "The difficulty is not a number of guesses, so it was not used."
        result.notices.append(Remark(line, entry.word, reason))
    return entry


def _word(line: int, cell: str, result: WordList) -> str:
    word = cells.read_word(cell)
    if not cell.isascii() and cells.bare(cell).lower() != word:
        result.notices.append(Remark(line, cell, f"Read as {word.upper()}, without accents."))
    elif cell.endswith(")"):
        result.notices.append(Remark(line, cell, f"Read as {word.upper()}."))
    return word


def _reject(line: int, cell: str, error: BadCell, result: WordList) -> None:
    if is_title(cell):
        result.skipped.append(Remark(line, cell, "A title."))
    else:
        result.refused.append(Remark(line, cell, str(error)))


def keep_distinct(entries: Iterator[Entry], result: WordList) -> None:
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
            result.skipped.append(Remark(entry.line, entry.word, f"Repeats line {earlier.line}."))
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
