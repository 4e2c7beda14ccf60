"""The last stage, as far as words and people share it: each row is read, refused or left out."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from game.rules.lists import limits
from game.rules.lists.errors import BadRow, UnreadableList
from game.rules.lists.mappings import UNUSED, Answers, Mapping
from game.rules.lists.tables import Remark, Row, Table, shorten
from game.rules.wording import gettext as _

T = TypeVar("T")


class Corrections(NamedTuple):
    """What the curator has done in the preview, by the rows' keys."""

    left_out: Collection[str] = ()
    mended: dict[str, list[str]] = {}


class OpenQuestions(UnreadableList):
    """The list reads in two ways. Its mapping has the questions, and a proposal."""

    def __init__(self, table: Table, mapping: Mapping) -> None:
        super().__init__(" ".join(question.prompt for question in mapping.questions))
        self.table, self.mapping = table, mapping


@dataclass
class Reading(Generic[T]):
    """Every row of the table is its header, or is among the entries or the remarks."""

    table: Table
    mapping: Mapping
    entries: list[T] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    refused: list[Remark] = field(default_factory=list)
    left_out: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)
    notices: list[Remark] = field(default_factory=list)


def start_mapping(table: Table, answers: Answers) -> Mapping:
    """Raises OpenQuestions, since nothing else can be asked until the sheet is known."""
    mapping = Mapping(table.rows)
    if table.sheets and not answers.sheet:
        prompt = _("The workbook has several sheets. Which holds the list?")
        mapping.ask("sheet", prompt, {name: shorten(name) for name in table.sheets})
        raise OpenQuestions(table, mapping)
    if table.has_header:
        mapping.take_header()
    return mapping


def start_reading(table: Table, mapping: Mapping) -> Reading[T]:
    """Tells of all that the mapping passes over. Raises OpenQuestions."""
    if mapping.questions:
        raise OpenQuestions(table, mapping)
    limits.check_rows(len(mapping.body))
    reading: Reading[T] = Reading(table, mapping, skipped=list(table.skipped))
    reading.notices += [Remark(0, "", notice) for notice in table.notices]
    reading.skipped += [Remark(row.line, row.text, _("A title.")) for row in mapping.titles]
    header = mapping.header or Row(0, [])
    if len(header.filled) == 1 and header.line:
        reading.skipped.append(Remark(header.line, header.text, _("A heading.")))
    unused = [
        f"“{shorten(header.cell(at))}”"
        if header.cell(at)
        else _("column %(number)s") % {"number": at + 1}
        for at, name in enumerate(mapping.columns)
        if name == UNUSED and any(row.cell(at) for row in mapping.body)
    ]
    if unused:
        notice = _("Columns that were not used: %(columns)s.") % {"columns": ", ".join(unused)}
        reading.notices.append(Remark(0, "", notice))
    return reading


def read_rows(
    reading: Reading[T],
    rows: Iterable[Row],
    corrections: Corrections,
    read_row: Callable[[Row], None],
    subject: Callable[[Row], str],
) -> None:
    """`read_row` adds a row to the reading, or raises BadRow. `subject` is its word or name."""
    header = reading.mapping.header
    repeated = header.cells if header and header.cells[1:] else None
    for row in rows:
        if corrections.mended and row.key in corrections.mended:
            row = Row(row.line, corrections.mended[row.key], original_key=row.key)
        if corrections.left_out and row.key in corrections.left_out:
            reading.left_out.append(Remark(row.line, subject(row) or row.text, _("Left out."), row))
        elif row.cells == repeated:
            reading.skipped.append(Remark(row.line, row.text, _("The header again.")))
        else:
            try:
                read_row(row)
            except BadRow as fault:
                reading.refused.append(Remark(row.line, subject(row) or row.text, str(fault), row))
    if not (reading.entries or reading.refused or reading.left_out or header):
        raise UnreadableList(_("The list is empty, or has only titles."))
    reading.skipped.sort(key=lambda remark: remark.line)
