"""Which rows of a word list are titles and headings.

A line that cannot be played anyway is skipped. One that could be played is asked about if it
stands out from the rest, and is never dropped unasked, except a first line of "Word" or "Words".
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.rules.lists import cells, limits
from game.rules.lists.cells import could_be_played, has_marker, is_role, is_word, mostly
from game.rules.lists.headings import heading_name, is_label, words_in
from game.rules.lists.mappings import (
    Answers,
    Mapping,
    ask_of_first_line,
    columns_below,
    find_row,
    settle_titles,
)
from game.rules.lists.tables import Row, shorten
from game.rules.lists.vocabulary import EVERYDAY_WORDS, words_of
from game.rules.lists.word_columns import column_kind, heading_kind, is_header, is_word_and_dash
from game.rules.wording import gettext as _

_TITLE_WORDS = words_of("title")


def map_titles(mapping: Mapping, answers: Answers) -> None:
    if not _take_known_header(mapping, answers.first_line):
        _take_top(mapping, answers)
    doubtful = [row for row in _doubtful_titles(mapping.body) if not _is_plainly_heading(row)]
    mapping.take_titles([row for row in mapping.body if _is_plainly_heading(row)])
    settle_titles(mapping, doubtful, answers.titles, "words")


def _take_known_header(mapping: Mapping, answer: str) -> bool:
    rows = mapping.body
    at = find_row(rows, lambda row: len(row.filled) > 1 and is_header(row.cells))
    if at is None or answer == "words":
        return False
    header, rest = rows[at], rows[at + 1 : limits.SAMPLE_ROWS]
    if any(is_role(cell) and mostly(below, is_role) for cell, below in columns_below(header, rest)):
        return False  # Such as "level,target" above "heron,guess".
    if header is rows[-1] and (at or not all(map(heading_kind, header.filled))):
        return False  # A line of words, some of which could name columns.
    # Titles above it are skipped. Rows that look like entries mean that it may be no header.
    entries = [
        row
        for row in rows[:at]
        if any(is_word(cell) and not _has_title_word(cell) for cell in row.cells[:1])
    ]
    if not answer and (entries[1:] or any(r.filled[1:] or r.text.islower() for r in entries)):
        mapping.ask(
            "first_line",
            _("Line %(line)s is “%(text)s”. Is that the table's heading?")
            % {"line": header.line, "text": shorten(header.text)},
            {
                "heading": _("Yes, skip the lines above it"),
                "words": _("No, it is part of the list"),
            },
        )
    mapping.take_header(at)
    return True


def _take_top(mapping: Mapping, answers: Answers) -> None:
    """Takes the titles and any heading off a list that has no known header."""
    head = mapping.body[: limits.SAMPLE_ROWS]
    at = find_row(head, lambda row: not _is_unplayable_title(row, head)) or 0
    mapping.take_titles(head[:at])
    if len(head) - at > 1 and not _is_word_heading(head[at]):
        first, *rest = head[at:]
        stands_out = _stands_out(first, [r for r in rest if not _is_plainly_heading(r)] or rest)
        answer = "heading" if all(map(is_label, first.filled)) else answers.first_line
        if stands_out and not first.filled[1:]:
            answer = answer or {"skip": "heading"}.get(answers.titles, answers.titles)
        if stands_out and not answer:
            ask_of_first_line(mapping, first, "words")
        elif answer != "heading" or (at and not stands_out and not first.filled[1:]):
            return  # If there is a title above, that is the heading which was meant.
        if first.filled[1:]:
            mapping.take_header()
        else:
            mapping.take_titles([first])
    if mapping.body and _is_word_heading(mapping.body[0]) and answers.first_line != "words":
        mapping.take_header()


def _is_word_heading(row: Row) -> bool:
    return heading_name(row.text) in ("word", "words") and not has_marker(row.text)


def _has_title_word(text: str) -> bool:
    return not _TITLE_WORDS.isdisjoint(words_in(text))


def _is_plainly_heading(row: Row) -> bool:
    """Such as "Week 2" or "Spellings:", alone in its row."""
    last = row.cells[-1]
    if last.isalpha() or any(row.cells[:-1]):
        return False
    return last.endswith(":") or (is_label(last) and not could_be_played(last))


def _is_unplayable_title(row: Row, rows: Sequence[Row]) -> bool:
    """Several words that cannot be played, in a list whose rows are not mostly like that."""

    def is_wordy(row: Row) -> bool:
        is_long = " " in cells.bare(row.text) and not could_be_played(row.text)
        return is_long and not row.filled[1:] and not has_marker(row.text)

    return _is_plainly_heading(row) or (is_wordy(row) and not mostly(rows, is_wordy))


def _stands_out(first: Row, rest: Sequence[Row]) -> bool:
    """Whether a first row is unlike those beneath it, as a title or a header would be."""
    if has_marker(first.cells[0]) and not cells.is_number(first.cells[0]):
        return False
    is_lone, columns = not first.filled[1:], columns_below(first, rest)
    if any(column_kind([cell]) == column_kind(below) == "date" for cell, below in columns):
        return False
    for cell, below in columns:
        # A word above phrases may head their column, unless it is plainly one more entry.
        is_entry = is_lone or (cell == first.cells[0] and mostly(below, could_be_played))
        is_plain = is_entry and is_word(cell) and column_kind(below) == "text"
        is_plain &= is_lone or cell.islower()
        # After a dash, one word and a phrase are alike.
        is_plain |= is_word_and_dash(first) and first.cells[0].islower() and cell != first.cells[0]
        if _looks_like_heading(cell, below) or not (is_plain or _is_alike(cell, below)):
            return True
    if not is_lone:
        return False
    is_set_off = first.line == 1 and rest[0].line > 2 and _has_adjacent_rows(rest)
    return mostly(rest, lambda row: row.filled[1:]) or (is_set_off and not first.text.islower())


def _is_alike(cell: str, below: Sequence[str]) -> bool:
    kinds = column_kind([cell]), column_kind(below)
    is_misspelt = kinds == ("text", "words") and " " not in cell
    return not below or kinds[0] == kinds[1] or is_misspelt


def _looks_like_heading(cell: str, below: Sequence[str]) -> bool:
    if column_kind([cell]) == column_kind(below) not in ("words", "text"):
        return False
    kind = heading_kind(cell)
    if kind and (cell[0].isupper() or (kind != "other" and cell not in EVERYDAY_WORDS)):
        return True
    return _looks_like_title(cell, below)


def _looks_like_title(cell: str, below: Sequence[str]) -> bool:
    """Unlike those below, it has capitals or lacks a number. Or it is such as "Tricky words"."""
    cases = {_case_of(each) for each in below}
    return (
        (cell[0].isupper() and mostly(below, lambda each: _case_of(each) == "lower"))
        or (cell[0].isupper() and len(cases) == 1 < len(below) and _case_of(cell) not in cases)
        or (mostly(below, has_marker) and not has_marker(cell))
        or (" " in cell and could_be_played(cell) and _has_title_word(cell))
        or (cell[0].isupper() and is_label(f"{cell[:-1]}1") and cell[-2:-1] == " ")  # "Set B".
    )


def _case_of(cell: str) -> str:
    text = cells.bare(cell)
    return "upper" if text.isupper() else "lower" if text[0].islower() else "title"


def _has_adjacent_rows(rows: Sequence[Row]) -> bool:
    """In a list with a blank line after every row, a blank line means nothing."""
    return not rows[1:] or any(b.line - a.line == 1 for a, b in pairwise(rows))


def _doubtful_titles(body: Sequence[Row]) -> Iterator[Row]:
    """Rows within the list that could be played, but look like a section's title or a total."""
    has_blocks = _has_adjacent_rows(body[: limits.SAMPLE_ROWS])
    for at, row in enumerate(body):
        text = row.cells[-1]
        if any(row.cells[:-1]) or not at or (text.islower() and text.isalpha()):
            continue
        following = body[at + 1 : at + 4]
        begins_block = has_blocks and row.line - body[at - 1].line > 1
        is_above_numbers = following and has_marker(following[0].cells[0])
        below = [each.filled[0] for each in following] if begins_block or is_above_numbers else []
        is_narrower = begins_block and mostly(following, lambda each: each.filled[1:])
        if (is_narrower or _looks_like_title(text, below)) and not has_marker(text):
            yield row
    last = body[-1].filled if body[1:] else []
    if last[1:] and heading_name(last[0]) == "total" and all(map(cells.is_number, last[1:])):
        yield body[-1]
