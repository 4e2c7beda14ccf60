"""Guesses where a list begins: how many titles stand above it, and whether it has a heading."""

from collections.abc import Sequence
from itertools import takewhile

from game.rules.wordlist import limits, looks, names
from game.rules.wordlist.cells import bare, is_blank, is_role, split_words
from game.rules.wordlist.dates import is_weekday, looks_like_date
from game.rules.wordlist.errors import Question
from game.rules.wordlist.looks import field_named, is_figure, is_term, is_title, mostly
from game.rules.wordlist.records import Row, shorten


def guess_heading(
    rows: Sequence[Row], answer: str, separator: str, *, plays_titles: bool = False
) -> tuple[int, bool, Question | None]:
    """The number of titles, whether a heading follows them, and any doubt of that."""
    head = list(takewhile(lambda row: len(row.cells) <= limits.SAMPLE, rows[: limits.HEAD_ROWS]))
    if answer != "words":
        for index, row in enumerate(head):
            if _names_several(row, head[:index], head[index + 1 :]):
                return index, True, None

    def is_skipped(row: Row) -> bool:
        is_entry = plays_titles or (separator == "none" and not is_title(row.text))
        # Above a table, "Boxing Day, A holiday" may be its first row.
        is_entry |= len(row.filled) > 1 and not mostly(head[1:], _is_run)
        return _is_caption(row) and not (is_entry and looks.is_short_phrase(row.filled[0]))

    top = len(list(takewhile(is_skipped, head[: len(rows) - 1])))
    if answer == "words" or top == len(head):
        return top, False, None
    row, below = head[top], rows[top + 1 : top + limits.HEAD_ROWS]
    if len(row.filled) == 1 and _is_under_a_title(row, below):
        return top + 1, True, None
    verdict = answer == "heading" or _judge(row, below, separator)
    if verdict is None or (not verdict and not plays_titles and _is_lone_phrase(row, below)):
        prompt = (
            f"Line {row.line} reads “{shorten(row.text)}”. Is that a heading, or part of the list?"
        )
        choices = {"heading": "A heading", "words": "Part of the list"}
        return top, True, Question("first_line", prompt, choices)
    if not verdict and top and len(head[top - 1].filled) > 1:
        return top - 1, True, None  # Such as "Week 1, Week 2".
    return top, verdict, None


def _names_several(row: Row, above: Sequence[Row], below: Sequence[Row]) -> bool:
    """Whether a row names the word column and another, which is proof wherever it stands."""
    known = [cell for cell in row.cells if looks.is_column_name(cell)]
    name = _word_name(row)
    if len(known) < 2 or not name or _gives_a_role(row, [*above, *below]):
        return False
    if not all(is_term(cell) and cell.islower() for cell in row.filled):
        return not (_is_doubtful(name) and any(_is_like(other, row) for other in above))
    # All in small letters, it may be a run of words that happens to hold "name" and "date".
    if 2 * len(known) < len(row.filled) or any(_is_like(other, row) for other in above):
        return False
    is_doubtful = all(_is_doubtful(cell) or not field_named(cell) for cell in known)
    return not (is_doubtful and mostly(below, _is_run))


def _is_like(other: Row, row: Row) -> bool:
    first = other.filled[0]
    is_alike = len(other.filled) >= len(row.filled) and _style(first) == _style(row.filled[0])
    return is_alike and is_term(first) and not looks.is_column_name(first)


def _is_caption(row: Row) -> bool:
    first = row.filled[0]
    if len(row.filled) > 1:
        parts = [part for cell in row.filled for part in split_words(cell)]
        return is_title(first) and not any(map(is_term, parts))
    is_sentence = first[0].isupper() and len(first.split(maxsplit=2)) > 2 and "," not in first
    return is_title(first) or (is_sentence and not is_term(first))


def _is_lone_phrase(row: Row, below: Sequence[Row]) -> bool:
    """Whether "Farm animals" stands above single words, above a table, or apart from phrases."""
    if not below or len(row.filled) > 1 or not looks.is_phrase(row.text):
        return False
    if bare(row.text) != row.text and bare(below[0].cells[0]) != below[0].cells[0]:
        return False  # Numbered or bulleted like the rest.
    rest = [other for other in below if not is_title(other.text)]
    is_capitalised = row.text == row.text.capitalize() and mostly(rest, lambda r: r.text.islower())
    return (
        is_capitalised
        or not any(looks.is_phrase(other.text) for other in rest)
        or (len(below) > 1 and row.line + 1 < below[0].line == below[1].line - 1)
    )


def _is_under_a_title(row: Row, below: Sequence[Row]) -> bool:
    """Whether "Word" comes second, under a title of one word, and stands out from the rest."""
    if len(below) < 2 or _is_sure(row.text) or not _is_sure(name := below[0].text):
        return False
    return (
        is_term(name)
        and name[0].isupper()
        and mostly(below[1:], lambda other: _style(other.text) != _style(name))
    )


def _judge(row: Row, below: Sequence[Row], separator: str) -> bool | None:
    """Whether the first row is a heading. None if only its owner can tell."""
    name = _word_name(row)
    if _gives_a_role(row, below):
        return False
    if not below:
        return len(row.filled) == 1 and _is_sure(name)

    def stands_out(cell: str) -> bool:
        return mostly(_beneath(cell, row, below), lambda other: _style(other) != _style(cell))

    if name:
        return stands_out(name) or _judge_by_name(name, row, below, separator)
    if len(row.filled) == 1:
        # One word, set off by a blank line and by its capital.
        is_apart = len(below) > 1 and row.line + 1 < below[0].line == below[1].line - 1
        is_small = all(other.cells[-1].islower() for other in below)
        return (
            None
            if is_apart and is_small and row.text.isalpha() and row.text[0].isupper()
            else False
        )
    if len(row.filled) > 2 and all(is_weekday(cell) or is_title(cell) for cell in row.filled):
        return True
    if any(map(is_figure, row.filled)):
        return False
    for cell in filter(is_term, row.filled):
        beneath = [other.cell(row.cells.index(cell)) for other in below]
        if not is_blank(cell) and not is_weekday(cell) and mostly(beneath, is_figure):
            return True
    is_capitalised = all(cell[0].isupper() and not looks.is_prose(cell) for cell in row.filled)
    if any(field_named(cell) and not is_role(cell) for cell in row.filled[1:]):
        return is_capitalised or (False if mostly(below, _is_run) else None)
    first = row.filled[0]
    is_named = any(map(looks.is_column_name, row.filled))
    # A word over a column of sentences, as in "Animal, Fact".
    is_terse = (
        separator != "dash"
        and len(below) > 1
        and row.text.istitle()
        and all(map(is_term, row.filled))
    )
    is_terse = is_terse and all(" " in other.cells[-1] for other in below)
    is_caption = is_title(first) and not any(is_title(other.cells[0]) for other in below)
    return (
        None
        if is_caption or (is_capitalised and (is_named or is_terse or stands_out(first)))
        else False
    )


def _judge_by_name(name: str, row: Row, below: Sequence[Row], separator: str) -> bool | None:
    """For a row that names the word column, in the same case as the words below."""
    is_plain = looks.plain_name(name) in names.CAPITAL_NAMES and not name.istitle()
    if is_plain or any(map(looks_like_date, row.filled)):
        return False
    others = [cell for cell in row.filled if cell != name]
    # "name - what you are called" may be a word and its meaning.
    if (separator == "dash" or not _is_sure(name)) and any(map(looks.is_prose, others)):
        return None
    is_clear = _is_sure(name) and not (others and mostly(below, _is_run))
    return is_clear or not all(map(is_term, row.filled)) or None


def _word_name(row: Row) -> str:
    """The cell that names the word column. "1. Answer" is an item, not a name."""
    named = (cell for cell in row.cells if field_named(cell) == "word")
    return next(
        (cell for cell in named if not is_term(cell) or cell[0].isalpha() or cell[0] == "*"), ""
    )


def _gives_a_role(row: Row, others: Sequence[Row]) -> bool:
    """In "level, target" over "heron, guess", the names are a word and its role."""
    roles = filter(is_role, row.filled if len(row.filled) > 1 else ())
    table = [other for other in others if len(other.filled) > 1]
    return any(mostly(_beneath(cell, row, table), is_role) for cell in roles)


def _beneath(cell: str, row: Row, others: Sequence[Row]) -> list[str]:
    index = row.cells.index(cell)
    return [text for other in others if (text := other.cell(index))]


def _is_doubtful(name: str) -> bool:
    return looks.plain_name(name) in names.DOUBTFUL_NAMES


def _is_sure(name: str) -> bool:
    return field_named(name) == "word" and not _is_doubtful(name)


def _is_run(row: Row) -> bool:
    return sum(map(is_term, row.cells[: limits.SAMPLE])) > 1


def _style(cell: str) -> tuple[bool, bool]:
    return cell.islower(), cell.isupper()
