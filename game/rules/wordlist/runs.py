"""Parts a list that holds nothing but words into a row for each."""

from collections.abc import Sequence

from game.rules.languages import Language
from game.rules.wordlist import cells, limits, names
from game.rules.wordlist.records import Remark, Row, Shape, WordList, shorten


def split_runs(
    rows: Sequence[Row], shape: Shape, language: Language, result: WordList
) -> list[Row]:
    """Every column in use holds words, and a cell may hold several."""
    sample = [
        row for row in rows[: limits.SAMPLE] if row.filled[1:] or not names.is_title(row.text)
    ]
    has_runs = cells.mostly(sample, lambda row: len(cells.split_words(row.text)) > 1)
    found: list[tuple[int, Row]] = []
    last = len(shape.columns) - 1
    for row in rows:
        parts = [
            (index, part)
            for index, cell in enumerate(row.cells)
            if cell and shape.columns[min(index, last)] != "-"
            for part in cells.split_words(cell)
        ]
        if not parts:
            result.skip(row, "Has no word.")
        elif len(parts) > 1:
            parts[-1:] = [(parts[-1][0], word) for word in cells.split_last(parts[-1][1], language)]
            # Commas inside a sentence part no words, unlike the borders of a spreadsheet's cells.
            is_typed = shape.separator in ("comma", "semicolon") or len(parts) > len(row.filled)
            if is_typed and (prose := _prose_in(row, [p for _, p in parts], has_runs=has_runs)):
                reason = (
                    f"“{shorten(prose)}” reads like part of a sentence, so no word was taken from "
                    "this line. If it is a phrase to play, give it a line of its own."
                )
                result.refused.append(Remark(row.line, row.text, reason))
                continue
        found += [(index, Row(row.line, [part])) for index, part in parts]
        limits.check_rows(len(found))
    if shape.is_read_downwards:
        found.sort(key=lambda each: each[0])
    return [row for _, row in found]


def _prose_in(row: Row, parts: list[str], *, has_runs: bool) -> str:
    """Where most lines are runs of words, two words such as "a lot" are one more entry."""
    is_closed = row.cells[-1].endswith((".", "!", "?")) and not names.is_title(parts[0])
    longer = [part for part in parts if not part.isalpha()]
    is_run = has_runs and 2 * sum(map(cells.is_phrase, longer)) <= len(parts)
    for part in longer:
        is_entry = is_run and cells.is_short_phrase(part) and cells.bare(part).count(" ") == 1
        is_prose = (cells.is_prose(part) and not is_entry) or (
            is_closed and " " in cells.bare(part)
        )
        if is_prose or (part != parts[-1] and cells.COMMENT.search(part)):
            return part
    return ""
