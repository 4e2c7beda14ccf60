"""Reads the words of a list that holds nothing else, and the one word of a table's row."""

from collections.abc import Iterator, Sequence

from game.rules.languages import ENGLISH, Language
from game.rules.wordlist import cells, limits, looks
from game.rules.wordlist.errors import BadCell
from game.rules.wordlist.records import Entry, Remark, Row, Shape, WordList, shorten


def read_runs(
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
            if not cell.isalpha() and is_skipped_title(cell, shape):
                skip_title(line, cell, result)
            else:
                yield word_entry(line, cell, language, result)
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


def word_entry(line: int, cell: str, language: Language, result: WordList) -> Entry:
    check_value(cell)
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


def check_value(cell: str) -> None:
    if cell == cells.UNSAVED:
        raise BadCell("A formula has no saved value. Open the workbook, and save it again.")
    if cell.startswith("#") and cells.ERROR.fullmatch(cell):
        raise BadCell(f"A cell holds the error {cell} in place of a value.")


def is_skipped_title(text: str, shape: Shape) -> bool:
    return looks.is_title(text) and not (shape.plays_titles and looks.is_short_phrase(text))


def skip_title(line: int, text: str, result: WordList) -> None:
    result.skipped.append(Remark(line, text, "A title."))
    if looks.is_short_phrase(first := text.partition(",")[0]):
        result.doubtful_title = result.doubtful_title or first
