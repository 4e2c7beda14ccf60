"""Reads a roster. Only the columns that are mapped to a name are ever kept."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from game.rules.languages import Language
from game.rules.lists import cells, dates, files, limits
from game.rules.lists.cells import EMAIL_ADDRESS, mostly
from game.rules.lists.errors import BadRow
from game.rules.lists.headings import NAME_HEADINGS, heading_name, words_in
from game.rules.lists.mappings import (
    UNUSED,
    Answers,
    Mapping,
    ask_of_first_line,
    columns_below,
    find_row,
    given_columns,
    settle_titles,
)
from game.rules.lists.readings import Corrections, Reading, read_rows, start_mapping, start_reading
from game.rules.lists.tables import Row, Table, shorten
from game.rules.lists.vocabulary import words_of
from game.rules.wording import gettext as _
from game.rules.wording import gettext_noop

# What a column can hold, as the command and the page name it.
COLUMNS = {
    "name": gettext_noop("Name"),
    "first": gettext_noop("First name"),
    "last": gettext_noop("Last name"),
    "names": gettext_noop("More names"),
    UNUSED: gettext_noop("Not used"),
}

_NAME_KINDS = ("full name", "name", "first name", "last name")
_TITLE_WORDS = words_of("roster title")
# Far longer than any name that an edition takes.
_LONGEST_CELL = 1000
_DASH = re.compile(r"\w(?: [-\u2013\u2014=]|:) \w")
_NUMBER = re.compile(r"\A\d+ +(?=\w)")
_SECOND_PERSON = re.compile(r"\w(?: and | & | \+ |/)\w")
_MARKER = re.compile(rf"\A(?:{cells.BULLET}|\(?\d{{1,4}}[.)])\s+")


class ListedPerson(NamedTuple):
    row: Row
    name: str


Roster = Reading[ListedPerson]


def read_people(
    data: bytes,
    language: Language,
    answers: Answers = Answers(),  # noqa: B008
    corrections: Corrections = Corrections(),  # noqa: B008
) -> Roster:
    """Raises UnreadableList, or OpenQuestions where the list reads in two ways."""
    table = files.read_table(data, language, answers, _is_header, limits.MAX_PEOPLE)
    limits.check_rows(len(table.rows), limits.MAX_PEOPLE)
    if table.separator == "dash" and not answers.separator and not _is_cut_rightly(table):
        table = files.read_table(data, language, answers._replace(separator="comma"), _is_header)
    if mostly(table.rows, lambda row: _NUMBER.match(row.text)):
        rows = [
            row._replace(cells=[_NUMBER.sub("", row.cells[0]), *row.cells[1:]])
            for row in table.rows
        ]
        table = table._replace(rows=rows)
    mapping = start_mapping(table, answers)
    if table.has_header is None:
        _map_titles(mapping, answers)
    if answers.columns:
        _take_given_columns(mapping, answers.columns)
    else:
        _map_columns(mapping, table)
    roster: Roster = start_reading(table, mapping)

    def read_row(row: Row) -> None:
        roster.entries.append(ListedPerson(row, _checked_name(row, mapping.columns)))

    rows = list(islice(_person_rows(mapping), limits.MAX_PEOPLE + 1))
    limits.check_rows(len(rows), limits.MAX_PEOPLE)
    read_rows(roster, rows, corrections, read_row, lambda row: _name_in(row, mapping.columns))
    return roster


def _is_cut_rightly(table: Table) -> bool:
    """A word's separators may be within a name, as in "Pupil 2" or "Sam (Lee)"."""
    rows = table.rows
    is_column = mostly(rows, lambda row: row.cells[1:])
    are_distinct = len({row.cells[0] for row in rows}) == len(rows) > 1
    return (is_column and are_distinct) or any(_DASH.search(row.source) for row in rows)


def _heading_kind(cell: str) -> str | None:
    return NAME_HEADINGS.get(heading_name(cell))


def _is_header(row: list[str]) -> bool:
    return any(_heading_kind(cell) in _NAME_KINDS for cell in row[: limits.SAMPLE_COLUMNS])


def _cell_kind(cell: str) -> str:
    if EMAIL_ADDRESS.search(cell[:_LONGEST_CELL]) or "://" in cell:
        return "address"
    return "figure" if cells.is_number(cell) or dates.looks_like_date(cell) else "text"


def _is_text(sample: Sequence[str]) -> bool:
    return mostly(sample, lambda cell: _cell_kind(cell) == "text")


def _map_titles(mapping: Mapping, answers: Answers) -> None:
    has_caption = bool(mapping.body) and _is_caption(mapping.body[0])
    mapping.take_titles([row for row in mapping.body if _is_caption(row)])
    rows, answer = mapping.body, answers.first_line
    # A title such as "Pupils" may stand above the header.
    at = find_row(rows, lambda row: len(row.filled) > 1 and _is_header(row.cells))
    at = find_row(rows, lambda row: _is_header(row.cells)) if at is None else at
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
    doubtful = _doubtful_rows(mapping.body)
    is_first_settled = answer not in ("", "heading") and doubtful and doubtful[0] is rows[0]
    settle_titles(mapping, doubtful[bool(is_first_settled) :], answers.titles, "names")


def _is_caption(row: Row) -> bool:
    return row.text.endswith(":") and not row.filled[1:]


def _looks_like_title(row: Row) -> bool:
    return not _TITLE_WORDS.isdisjoint(words_in(row.filled[0]))


def _stands_out(first: Row, rest: Sequence[Row]) -> bool:
    """Whether a first row is unlike those beneath it, as a title or a header would be."""
    for cell, below in columns_below(first, rest):
        if _heading_kind(cell) or (below and _is_text([cell]) != _is_text(below)):
            return True

    def traits(row: Row) -> tuple[bool, ...]:
        has_figure = any(map(str.isdigit, row.filled[0]))
        return bool(row.filled[1:]), has_figure, _looks_like_title(row)

    is_set_off = rest[0].line - first.line > 1 and rest[-1].line - rest[0].line == len(rest) - 1
    is_shorter = " " not in first.filled[0] and all(" " in row.filled[0] for row in rest)
    is_unlike = mostly(rest, lambda row: traits(row) != traits(first))
    return is_unlike or is_shorter or (is_set_off and bool(rest[1:]))


def _doubtful_rows(body: Sequence[Row]) -> list[Row]:
    """Such as a gradebook's "Points Possible", a class's name, a total, or "Ann and Ben"."""
    set_off = {row.line for above, row in pairwise(body) if row.line - above.line > 1}
    has_full_names = mostly(body, lambda row: " " in row.text)
    tests: list[Callable[[Row], object]] = [
        lambda row: sum(map(bool, row.cells[:3])) <= 1,
        lambda row: has_full_names and row.line in set_off and " " not in row.text,
        lambda row: (
            not row.filled[1:] and (_is_header(row.cells) or _SECOND_PERSON.search(row.text))
        ),
        _looks_like_title,
    ]
    rare = [test for test in tests if not mostly(body, test)]
    return [row for row in body if any(test(row) for test in rare)]


def _map_columns(mapping: Mapping, table: Table) -> None:
    samples = mapping.samples()
    header = mapping.header.cells[: len(samples)] if mapping.header else []
    named = [(at, kind) for at, c in enumerate(header) if (kind := _heading_kind(c)) in _NAME_KINDS]
    text = [at for at, sample in enumerate(samples) if _is_text(sample)]
    filled = [at for at, sample in enumerate(samples) if sample]
    prompt = _("Which columns hold the names?")
    if header[1:] and named:
        names, is_sure = _named_columns([each for each in named if each[0] in text], samples)
        if not names and filled:
            at = named[0][0]
            other = _("The “%(heading)s” column does not hold names. Which column holds the names?")
            empty = _("The “%(heading)s” column is empty. Which column holds the names?")
            prompt = (other if samples[at] else empty) % {"heading": shorten(header[at])}
    else:
        names, is_sure = {}, len(text) == 1 or len(filled) <= 1
    if not names:
        names = {[*text, *filled, 0][0]: "name"}
        if len(mapping.body) == 1 and len(text) > 2:
            names = dict.fromkeys(text, "names") | names
    mapping.columns = [names.get(at, UNUSED) for at in range(len(samples))]
    if not is_sure and filled:
        if not header[1:] and len(samples) == 2 and table.separator in ("comma", "dash"):
            # Translators: “none” is the choice "None: one entry a line".
            prompt += " " + _("To keep each line as one name, choose the separator “none”.")
        # Under a lone heading, "Lee, Sam" is one name in two cells.
        headed = [at for at, _kind in named if at in text and header[1:]]
        mapping.ask("columns", prompt, _likely_answers(mapping, samples, headed or text))


def _named_columns(
    named: list[tuple[int, str | None]], samples: Sequence[Sequence[str]]
) -> tuple[dict[int, str], bool]:
    """Which of the columns with a name's heading to use, and whether that is beyond doubt."""
    at = {kind: index for index, kind in reversed(named)}
    is_sure = len(at) == len(named)
    first, last, name = at.get("first name"), at.get("last name"), at.get("name")
    whole = at.get("full name", name)
    if first is not None and last is not None:
        return {first: "first", last: "last"}, is_sure
    if name is not None and "full name" not in at and len(at) == 2:
        # "Name" is the surname beside "Vorname", and the first name beside "Apellidos".
        part = first if first is not None else last
        if part is not None and samples[part][0] not in samples[name][0]:
            roles = ("first", "last") if part == first else ("last", "first")
            return dict(zip((part, name), roles, strict=True)), is_sure
    if whole is not None:
        return {whole: "name"}, is_sure and not ("full name" in at and "name" in at)
    return {index: "name" for index, _kind in named[:1]}, is_sure and first is not None


def _likely_answers(
    mapping: Mapping, samples: Sequence[Sequence[str]], candidates: list[int]
) -> dict[str, str]:
    """Some answers to the question about columns, each with the first name that it gives."""
    ways = [{at: "name"} for at in candidates[:8]]
    if candidates[1:]:
        one, other = candidates[:2]
        ways += [{one: "first", other: "last"}, {one: "last", other: "first"}]
        ways.append(dict.fromkeys(candidates, "names"))
    example = Row(0, [sample[0] if sample else "" for sample in samples])
    choices = {}
    for way in ways:
        columns = [way.get(at, UNUSED) for at in range(len(samples))]
        told, values = _("Names such as “%(name)s”"), {"name": shorten(_name_in(example, columns))}
        if (header := mapping.header) and all(map(header.cell, way)):
            told = _("Names such as “%(name)s”, from %(columns)s")
            values["columns"] = f" {_('and')} ".join(shorten(header.cell(at)) for at in way)
        told %= values
        choices[",".join(columns)] = (
            _("Each cell is another person") if "names" in columns else told
        )
    return choices


def _take_given_columns(mapping: Mapping, answer: str) -> None:
    columns = mapping.columns = given_columns(mapping, answer, COLUMNS)
    columns += ["names" if columns[-1] == "names" else UNUSED] * (mapping.width - len(columns))
    if "names" in columns and set(columns) <= {"names", UNUSED}:
        columns[columns.index("names")] = "name"
    if set(columns) == {UNUSED}:
        mapping.ask("columns", _("One column must hold the name."), {})
    elif columns.count("name") > 1:
        mapping.ask("columns", _("Only one column can hold the whole name."), {})
    elif "names" in columns and {"first", "last"} & set(columns):
        mapping.ask("columns", _("More names cannot stand beside first and last names."), {})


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


def _name_in(row: Row, columns: Sequence[str]) -> str:
    parts = [
        cells.read_text(_MARKER.sub("", cell[:_LONGEST_CELL]))
        for kind in ("first", "name", "last")
        for cell, name in zip(row.cells, columns, strict=False)
        if name == kind
    ]
    return " ".join(" ".join(parts).split())


def _checked_name(row: Row, columns: Sequence[str]) -> str:
    for cell, name in zip(row.cells, columns, strict=False):
        if name != UNUSED:
            cells.check_value(cell)
    name = _name_in(row, columns)
    if not name:
        raise BadRow(_("The name is missing."))
    if _cell_kind(name) == "address":
        raise BadRow(
            _("This holds an address, which the other players would see. Give only a name.")
        )
    if name.count(",") > 1:
        raise BadRow(_("This looks like several people, or several columns. Give one name."))
    return name
