"""Guesses where a list begins: how many titles stand above it, and whether it has a heading."""

from collections.abc import Sequence
from itertools import takewhile

from game.rules.wordlist import cells, limits, names
from game.rules.wordlist.cells import bare, is_phrase, is_prose, is_role, is_term, mostly
from game.rules.wordlist.dates import is_figure, is_weekday, looks_like_date
from game.rules.wordlist.errors import Question
from game.rules.wordlist.names import field_named, is_column_name, is_title
from game.rules.wordlist.records import Row, shorten


def guess_heading(
    rows: Sequence[Row], answer: str, separator: str, *, plays_titles: bool = False
) -> tuple[int, bool, Question | None]:
    """The number of titles, whether a heading follows them, and any doubt of that."""
    head = list(takewhile(lambda row: len(row.cells) <= limits.SAMPLE, rows[: limits.HEAD_ROWS]))
    for index, row in enumerate(head):
        if answer != "words" and _names_several(row, head[:index], head[index + 1 :]):
            return index, True, None

    def is_skipped(row: Row) -> bool:
        is_entry = plays_titles or (separator == "none" and not is_title(row.text))
        return _is_caption(row) and not (is_entry and cells.is_short_phrase(row.filled[0]))

    top = len(list(takewhile(is_skipped, head[: len(rows) - 1])))
    if answer == "words" or top == len(head):
        return top, False, None
    row, below = head[top], rows[top + 1 : top + limits.HEAD_ROWS]
    if _is_over_a_heading(row, below):
        return top + 1, True, None
    is_sure = answer == "heading" or _is_heading(row, below, separator)
    if not is_sure and _may_be_heading(row, below, separator, plays_titles=plays_titles):
        prompt = (
            f"Line {row.line} reads “{shorten(row.text)}”. Is that a heading, or part of the list?"
        )
        choices = {"heading": "A heading", "words": "Part of the list"}
        return top, True, Question("first_line", prompt, choices)
    if not is_sure and top and sum(cell[0].isupper() for cell in head[top - 1].filled) > 1:
        return top - 1, True, None  # Such as "Week 1, Week 2".
    return top, is_sure, None


def _names_several(row: Row, above: Sequence[Row], below: Sequence[Row]) -> bool:
    """Whether a row names the word column and another, which is proof wherever it stands."""
    known, name = list(filter(is_column_name, row.filled)), _word_name(row)
    if len(known) < 2 or not name or _is_data(row, [*above, *below]):
        return False
    if _is_sure(name) and not all(is_term(cell) and cell.islower() for cell in row.filled):
        return True
    # It may be a run of words that happens to hold "name" and "date".
    has_twin = any(
        len(other.filled) >= len(row.filled) and _case(other.filled[0]) == _case(row.filled[0])
        for other in above
    )
    is_doubtful = all(_is_doubtful(cell) or not field_named(cell) for cell in known)
    is_a_run = 2 * len(known) < len(row.filled) or (is_doubtful and mostly(below, _is_run))
    return not (has_twin or is_a_run)


def _is_caption(row: Row) -> bool:
    first = row.filled[0]
    if len(row.filled) > 1:
        parts = [part for cell in row.filled for part in cells.split_words(cell)]
        return all(map(is_title, parts))
    is_long = len(first.split(maxsplit=2)) > 2 or (" " in first and first[-1].isdigit())
    return is_title(first) or (
        is_long and first[0].isupper() and not ("," in first or is_term(first))
    )


def _is_over_a_heading(row: Row, below: Sequence[Row]) -> bool:
    """Whether a short title such as "Spelling" has "Word" beneath it."""
    if len(row.filled) > 1 or len(below) < 2 or _is_sure(row.text):
        return False
    name = below[0].cells[-1]
    is_name = _is_sure(name) and is_term(below[0].text) and name[0].isupper()
    return is_name and _stands_out(name, below[0], below[1:])


def _is_heading(row: Row, below: Sequence[Row], separator: str) -> bool:
    name = _word_name(row)
    others = [cell for cell in row.filled if cell != name]
    if not below or _is_data(row, below):
        return not others and _is_sure(name)
    if name:
        # "name - what you are called" may be a word and its meaning.
        is_plain = not others or not (separator == "dash" or mostly(below, _is_run))
        return (_is_sure(name) and is_plain) or _stands_out(name, row, below)
    if len(others) == 1 or any(map(is_figure, others)):
        return False
    if len(others) > 2 and all(is_weekday(cell) or is_title(cell) for cell in others):
        return True
    terms = [c for c in others if is_term(c) and not (cells.is_blank(c) or is_weekday(c))]
    if any(mostly(_beneath(term, row, below), is_figure) for term in terms):
        return True
    is_unlike = any(_stands_out(cell, row, below) for cell in others) or not mostly(below, _is_run)
    return _names_a_field(row) and _is_capitalised(row) and is_unlike


def _may_be_heading(row: Row, below: Sequence[Row], separator: str, *, plays_titles: bool) -> bool:
    """Whether the row differs from those below in a way that a heading would."""
    first = row.filled[0]
    if not below or _is_data(row, below):
        return False
    if _word_name(row):
        return True
    is_apart = len(below) > 1 and row.line + 1 < below[0].line == below[1].line - 1
    stands_out = first[0].isupper() and _stands_out(first, row, below)
    if len(row.filled) == 1:
        is_item = bare(first) != first and bare(below[0].cells[0]) != below[0].cells[0]
        if plays_titles or is_item or not is_phrase(first):
            is_apart |= len(below) > 1 and all(len(other.filled) > 1 for other in below)
            return first.isalpha() and is_apart and stands_out and below[0].cells[0].islower()
        is_alone = not any(is_phrase(other.text) and not is_title(other.text) for other in below)
        return is_alone or is_apart or (stands_out and first == first.capitalize())
    if any(map(is_figure, row.filled)):
        return False
    is_caption = is_title(first) and not any(is_title(other.cells[0]) for other in below)
    # Single words over sentences, as in "Animal, Fact".
    is_terse = separator != "dash" and len(below) > 1 and all(map(is_term, row.filled))
    is_terse &= not row.filled[0].isupper() and all(" " in other.cells[-1] for other in below)
    if _is_capitalised(row):
        return is_caption or is_terse or stands_out or any(map(is_column_name, row.filled))
    return is_caption or (_names_a_field(row) and not mostly(below, _is_run))


def _word_name(row: Row) -> str:
    """The cell that names the word column. "1. Answer" is an item, not a name."""
    for cell in row.filled:
        is_item = is_term(cell) and not cell[0].isalpha() and cell[0] != "*"
        is_plain = names.plain_name(cell) in names.CAPITAL_NAMES and not cell.istitle()
        if (
            field_named(cell) == "word"
            and not is_item
            and not (is_plain and not _names_a_field(row))
        ):
            return cell
    return ""


def _is_data(row: Row, others: Sequence[Row]) -> bool:
    """In "level, target" over "heron, guess", the names are a word and its role."""
    table = [other for other in others if len(other.filled) > 1]
    return len(row.filled) > 1 and any(
        mostly(_beneath(cell, row, table), test)
        for test in (is_role, looks_like_date)
        for cell in filter(test, row.filled)
    )


def _names_a_field(row: Row) -> bool:
    return any(field_named(cell) and not is_role(cell) for cell in row.filled[1:])


def _is_capitalised(row: Row) -> bool:
    return all(cell[0].isupper() and (cell.istitle() or not is_prose(cell)) for cell in row.filled)


def _stands_out(cell: str, row: Row, below: Sequence[Row]) -> bool:
    return mostly(_beneath(cell, row, below), lambda other: _case(other) != _case(cell))


def _beneath(cell: str, row: Row, others: Sequence[Row]) -> list[str]:
    index = row.cells.index(cell)
    return [text for other in others if (text := other.cell(index))]


def _is_doubtful(name: str) -> bool:
    return names.plain_name(name) in names.DOUBTFUL_NAMES


def _is_sure(name: str) -> bool:
    return field_named(name) == "word" and not _is_doubtful(name)


def _is_run(row: Row) -> bool:
    return sum(map(is_term, row.cells[: limits.SAMPLE])) > 1


def _case(cell: str) -> tuple[bool, bool]:
    return cell.islower(), cell.isupper()
