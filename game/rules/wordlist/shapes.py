"""The second stage, and the only one that guesses: from a grid to its shape.

What the list's owner has answered outranks a guess. A guess that could lose or invent words
comes with a question.
"""

import re
from collections.abc import Sequence

from game.rules.wordlist import dates, limits, names
from game.rules.wordlist.cells import is_number, is_term, mostly
from game.rules.wordlist.columns import MAX_COLUMNS, Guess, inferred_columns, named_columns
from game.rules.wordlist.errors import Question, UnreadableList
from game.rules.wordlist.headings import guess_heading
from game.rules.wordlist.records import (
    COLUMNS,
    TEXT_COLUMNS,
    Answers,
    Grid,
    Preview,
    Remark,
    Row,
    Shape,
    shorten,
)
from game.rules.wordlist.separators import cut, guess_separator, is_comment

PREVIEW_ROWS = 6

_RULE = re.compile(r"[-=_*:+, ]{3,}")
_MARKUP = re.compile(r"</(?:b|i|u|em|strong|div|span|p|font)>|<br ?/?>|&(?:nbsp|amp|quot|#\d+);")


def propose(grids: list[Grid], answers: Answers, *, scheduling: bool) -> tuple[Grid, Preview]:
    """The chosen grid, cut into cells, and its shape. Raises the first Question that is open."""
    grid = _best_sheet(grids)
    separator, separator_doubt = "", None
    if grid.lines:
        separator = answers.separator or grid.separator
        if not separator:
            separator, separator_doubt = guess_separator(grid.lines)
        grid = grid._replace(lines=(), rows=cut(grid.lines, separator))
    grid = _without_asides(grid)
    if not grid.rows:
        hidden = any(remark.reason.startswith("Hidden") for remark in grid.skipped)
        raise UnreadableList(f"The list has no words in it{', but for hidden rows' * hidden}.")

    first_line = answers.first_line or ("words" if grid.is_keyed else "")
    plays_titles = answers.titles == "words"
    if answers.first_line == "words" and not answers.titles:
        # With no heading in question, the answer can only be about a title.
        titles, has_heading, _ = guess_heading(grid.rows, "", separator)
        plays_titles = titles > 0 and not has_heading
    titles, has_heading, heading_doubt = guess_heading(
        grid.rows, first_line, separator, plays_titles=plays_titles
    )
    heading = grid.rows[titles] if has_heading else Row(0, [])
    body = grid.rows[titles + has_heading :]
    sample = body[: limits.SAMPLE]

    if answers.columns:
        columns, columns_doubt = _given_columns(answers.columns, heading, body, separator)
    elif len(heading.filled) > 1 and any(map(names.field_named, heading.cells)):
        columns, columns_doubt = named_columns(heading, sample, answers.second_column)
    else:
        is_by_list = sum(names.is_label(c) or dates.is_weekday(c) for c in heading.cells) > 1
        answer = answers.second_column or ("words" if is_by_list else "")
        prose = "clue" if scheduling else "meaning"
        columns, columns_doubt = inferred_columns(sample, grid, separator, answer, prose)

    has_markup = grid.has_markup
    if has_markup is None:  # Flashcard programs write tabs, and their older files do not say.
        is_cards = separator == "tab" and not has_heading
        has_markup = is_cards and any(_MARKUP.search(row.source) for row in sample)
    # "Week 1, Week 2" is a list a column, but "Word 1, Word 2" is a list a row.
    numbered = [c for c in heading.filled if re.match(r"(?i)(?!word).*\d", c) and names.is_title(c)]
    is_downwards = len(numbered) > 1 and "words" in columns
    shape = Shape(
        separator, titles, has_heading, tuple(columns), "", is_downwards, has_markup, plays_titles
    )
    preview = Preview(shape, grid.rows[titles : titles + PREVIEW_ROWS])
    try:
        if doubt := separator_doubt or heading_doubt or columns_doubt:
            raise doubt
        order = answers.date_order
        if "date" in columns and not order:
            index = columns.index("date")
            order = dates.settle_order((row.line, row.cell(index)) for row in body)
    except Question as question:
        question.preview = preview
        raise
    return grid, preview._replace(shape=shape._replace(date_order=order))


def _best_sheet(grids: list[Grid]) -> Grid:
    """Ranks a sheet of words above a cover sheet; among equals, the first wins."""
    if len(grids) < 2:
        return grids[0] if grids else Grid()

    def promise(grid: Grid) -> tuple[bool, bool]:
        head = [row.cells for row in grid.rows[: limits.HEAD_ROWS]]
        is_named = any(names.field_named(cell) == "word" for cells in head for cell in cells)
        return mostly(head, lambda cells: any(map(is_term, cells))), is_named

    best = max(grids, key=promise)
    others = ", ".join(f"“{shorten(grid.name)}”" for grid in grids if grid is not best)
    notice = f"Only the sheet “{shorten(best.name)}” was read, not {others}."
    return best._replace(notices=[notice, *best.notices])


def _without_asides(grid: Grid) -> Grid:
    """Takes out comments, ruled lines and a closing total."""
    rows, skipped = [], list(grid.skipped)
    for row in grid.rows:
        first = row.cells[0]
        if first.isalpha():
            rows.append(row)
        elif is_comment(first) and (first != "#" or len(row.cells) == 1):
            skipped.append(Remark(row.line, row.text, "A comment."))
        elif not _RULE.fullmatch(row.text):
            rows.append(row)
    if len(rows) > 1:
        label, *figures = rows[-1].filled
        if label.endswith(("Total", "TOTAL")) and figures and all(map(is_number, figures)):
            skipped.append(Remark(rows[-1].line, rows.pop().text, "A total."))
    return grid._replace(rows=rows, skipped=skipped)


def _given_columns(given: str, heading: Row, body: Sequence[Row], separator: str) -> Guess:
    columns = [name.strip().lower() or "-" for name in given.split(",")[: limits.SAMPLE]]
    columns = [name if name in COLUMNS else names.field_named(name) or name for name in columns]
    if "word" not in columns and "words" in columns:
        columns[columns.index("words")] = "word"
    if columns[-1] != "words":
        # After a text, further commas are its own. Any other column is shown as not used.
        is_open = columns[-1] in TEXT_COLUMNS and separator in ("comma", "semicolon")
        width = max(len(row.cells) for row in [heading, *(() if is_open else body)])
        columns += ["-"] * (min(width, MAX_COLUMNS) - len(columns))
    if unknown := [name for name in columns if name not in COLUMNS]:
        fault = f"“{shorten(unknown[0])}” is not a kind of column. Use {', '.join(COLUMNS)}."
    elif "word" not in columns:
        fault = "One column must hold the word."
    elif twice := [
        name for name in columns if columns.count(name) > 1 and name not in ("word", "words", "-")
    ]:
        fault = f"Only one column can hold the {twice[0]}."
    else:
        return columns, None
    return columns, Question("columns", fault, {})
