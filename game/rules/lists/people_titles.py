"""Works out which rows of a roster are its header and its titles."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from game.rules.lists import limits
from game.rules.lists.cells import mostly
from game.rules.lists.headings import words_in
from game.rules.lists.mappings import (
    Answers,
    Mapping,
    ask_of_first_line,
    columns_below,
    find_row,
    settle_titles,
)
from game.rules.lists.people_columns import headed_teams, heading_kind, is_header, is_text
from game.rules.lists.tables import Row, shorten
from game.rules.lists.vocabulary import words_of
from game.rules.wording import gettext as _

_TITLE_WORDS = words_of("roster title")
_SECOND_PERSON = re.compile(r"\w(?: and | & | \+ |/)\w")


def map_titles(mapping: Mapping, answers: Answers) -> None:
    has_caption = bool(mapping.body) and _is_caption(mapping.body[0])
    mapping.take_titles([row for row in mapping.body if _is_caption(row)])
    rows, answer = mapping.body, answers.first_line
    # A title such as "Pupils" may stand above the header.
    at = find_row(rows, lambda row: len(row.filled) > 1 and is_header(row.cells))
    at = find_row(rows, lambda row: is_header(row.cells)) if at is None else at
    if at is not None and answer in ("", "heading"):
        above = [row for row in rows[:at] if not _looks_like_title(row)]
        if not answer and (above[1:] or (above and not rows[at].filled[1:])):
            mapping.ask(
                "first_line",
                _("Line %(line)s is “%(text)s”. Is that the list's heading?")
                % {"line": rows[at].line, "text": shorten(rows[at].text)},
                {
                    "heading": _("Yes, skip the lines above it"),
                    "names": _("No, it is part of the list"),
                },
            )
        mapping.take_header(at)
    elif rows[1:]:
        stands_out = _stands_out(rows[0], rows[1 : limits.SAMPLE_ROWS])
        if stands_out and not answer:
            ask_of_first_line(mapping, rows[0], "names")
        # If there is a caption above a row like the rest, that is the heading which was meant.
        is_meant = answer == "heading" and (rows[0].filled[1:] or not has_caption)
        if is_meant or (stands_out and answer in ("", "heading")):
            mapping.take_header()
    doubtful = _doubtful_rows(mapping.body, _team_columns(mapping, answers))
    is_first_settled = answer not in ("", "heading") and doubtful and doubtful[0] is rows[0]
    settle_titles(mapping, doubtful[bool(is_first_settled) :], answers.titles, "names")


def _is_caption(row: Row) -> bool:
    return row.text.endswith(":") and not row.filled[1:]


def _looks_like_title(row: Row) -> bool:
    return not _TITLE_WORDS.isdisjoint(words_in(row.filled[0]))


def _stands_out(first: Row, rest: Sequence[Row]) -> bool:
    """Whether a first row is unlike those beneath it, as a title or a header would be."""
    for cell, below in columns_below(first, rest):
        if heading_kind(cell) or (below and is_text([cell]) != is_text(below)):
            return True

    def traits(row: Row) -> tuple[bool, ...]:
        has_figure = any(map(str.isdigit, row.filled[0]))
        return bool(row.filled[1:]), has_figure, _looks_like_title(row)

    is_set_off = rest[0].line - first.line > 1 and rest[-1].line - rest[0].line == len(rest) - 1
    is_shorter = " " not in first.filled[0] and all(" " in row.filled[0] for row in rest)
    is_unlike = mostly(rest, lambda row: traits(row) != traits(first))
    return is_unlike or is_shorter or (is_set_off and bool(rest[1:]))


def _team_columns(mapping: Mapping, answers: Answers) -> list[int]:
    given = [name.strip().lower() for name in answers.columns.split(",")]
    return [given.index("team")] if "team" in given else headed_teams(mapping)


def _without(row: Row, columns: Sequence[int]) -> Row:
    rest = [cell for at, cell in enumerate(row.cells) if at not in columns]
    return row._replace(cells=rest) if any(rest) else row


def _doubtful_rows(rows: Sequence[Row], teams: Sequence[int]) -> list[Row]:
    """Such as a gradebook's "Points Possible", a class's name, a total, or "Ann and Ben"."""
    # Nobody stands out by their team's name, or by having none.
    body = [_without(row, teams) for row in rows] if teams else rows
    set_off = {row.line for above, row in pairwise(body) if row.line - above.line > 1}
    has_full_names = mostly(body, lambda row: " " in row.text)
    tests: list[Callable[[Row], object]] = [
        lambda row: sum(map(bool, row.cells[:3])) <= 1,
        lambda row: has_full_names and row.line in set_off and " " not in row.text,
        lambda row: (
            not row.filled[1:] and (is_header(row.cells) or _SECOND_PERSON.search(row.text))
        ),
        _looks_like_title,
    ]
    rare = [test for test in tests if not mostly(body, test)]
    return [row for row, seen in zip(rows, body, strict=True) if any(test(seen) for test in rare)]
