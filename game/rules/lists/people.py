"""Reads a roster. Only the columns that are mapped to a name or a team are ever kept."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.rules.languages import Language
from game.rules.lists import cells, files, limits
from game.rules.lists.cells import mostly
from game.rules.lists.errors import BadRow
from game.rules.lists.headings import TEAM_KINDS
from game.rules.lists.mappings import UNUSED, Answers, Mapping
from game.rules.lists.people_columns import (
    LONGEST_CELL,
    cell_kind,
    heading_kind,
    is_header,
    map_columns,
    name_in,
    take_given_columns,
)
from game.rules.lists.people_titles import map_titles
from game.rules.lists.readings import Corrections, Reading, read_rows, start_mapping, start_reading
from game.rules.lists.tables import Row, Table
from game.rules.wording import gettext as _

_DASH = re.compile(r"\w(?: [-\u2013\u2014=]|:) \w")
_NUMBER = re.compile(r"\A\d+ +(?=\w)")


class ListedPerson(NamedTuple):
    row: Row
    name: str
    # Empty where the list does not say.
    team: str


Roster = Reading[ListedPerson]


def read_people(
    data: bytes,
    language: Language,
    answers: Answers = Answers(),  # noqa: B008
    corrections: Corrections = Corrections(),  # noqa: B008
) -> Roster:
    """Raises UnreadableList, or OpenQuestions where the list reads in two ways."""
    table = files.read_table(data, language, answers, is_header, limits.MAX_PEOPLE)
    limits.check_rows(len(table.rows), limits.MAX_PEOPLE)
    if table.separator == "dash" and not answers.separator and not _is_cut_rightly(table):
        table = files.read_table(data, language, answers._replace(separator="comma"), is_header)
    if _is_numbered(table, answers):
        rows = [
            row._replace(cells=[_NUMBER.sub("", row.cells[0]), *row.cells[1:]])
            for row in table.rows
        ]
        table = table._replace(rows=rows)
    mapping = start_mapping(table, answers)
    if table.has_header is None:
        map_titles(mapping, answers)
    if answers.columns:
        take_given_columns(mapping, answers.columns)
    else:
        map_columns(mapping, table)
    roster: Roster = start_reading(table, mapping)

    def read_row(row: Row) -> None:
        if "team" in mapping.columns and mapping.header and not answers.columns:
            _check_width(row, mapping.header)
        name = _checked_name(row, mapping.columns)
        roster.entries.append(ListedPerson(row, name, _checked_team(row, mapping.columns)))

    rows = list(islice(_person_rows(mapping), limits.MAX_PEOPLE + 1))
    limits.check_rows(len(rows), limits.MAX_PEOPLE)
    read_rows(roster, rows, corrections, read_row, lambda row: name_in(row, mapping.columns))
    return roster


def _is_numbered(table: Table, answers: Answers) -> bool:
    """A team's number is part of its name, as in "4 Red"."""
    heads = [
        answers.columns.split(",")[0],
        *(row.cells[0] for row in table.rows[: limits.HEAD_ROWS]),
    ]
    is_team_first = any(heading_kind(cell) in TEAM_KINDS for cell in heads)
    return not is_team_first and mostly(table.rows, lambda row: _NUMBER.match(row.text))


def _is_cut_rightly(table: Table) -> bool:
    """A word's separators may be within a name, as in "Pupil 2" or "Sam (Lee)"."""
    rows = table.rows
    is_column = mostly(rows, lambda row: row.cells[1:])
    are_distinct = len({row.cells[0] for row in rows}) == len(rows) > 1
    return (is_column and are_distinct) or any(_DASH.search(row.source) for row in rows)


def _person_rows(mapping: Mapping) -> Iterator[Row]:
    """A row for each person, where a row of the table can hold several."""
    columns = mapping.columns
    if "names" not in columns:
        yield from mapping.body
        return
    padding = [""] * columns.index("name")
    for row in mapping.body:
        for at, cell in enumerate(row.cells):
            if cell and columns[min(at, len(columns) - 1)] != UNUSED:
                yield Row(row.line, [*padding, cell])


def _checked_name(row: Row, columns: Sequence[str]) -> str:
    for cell, name in zip(row.cells, columns, strict=False):
        if name != UNUSED:
            cells.check_value(cell)
    name = name_in(row, columns)
    if not name:
        raise BadRow(_("The name is missing."))
    if cell_kind(name) == "address":
        raise BadRow(
            _("This holds an address, which the other players would see. Give only a name.")
        )
    if name.count(",") > 1:
        raise BadRow(_("This looks like several people, or several columns. Give one name."))
    return name


def _check_width(row: Row, header: Row) -> None:
    """Or "Lee, Sam,Red" would put Lee in the team Sam."""
    if any(row.cells[len(header.cells) :]):
        raise BadRow(
            _("This has more cells than the heading. Put quotes around a name with a comma.")
        )


def _checked_team(row: Row, columns: Sequence[str]) -> str:
    cell = row.cell(columns.index("team")) if "team" in columns else ""
    team = " ".join(cells.read_text(cell[:LONGEST_CELL]).split())
    if cell_kind(team) == "address":
        raise BadRow(
            _("This holds an address, which the other players would see. Give only a name.")
        )
    return "" if cells.is_blank(team) else team
