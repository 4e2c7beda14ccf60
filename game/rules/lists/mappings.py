"""A mapping says which rows are headings and what each column holds. Words and people share it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from itertools import islice
from operator import methodcaller
from typing import NamedTuple

from game.rules.lists import limits
from game.rules.lists.tables import Row, shorten
from game.rules.wording import format_number
from game.rules.wording import gettext as _

UNUSED = "-"


class Answers(NamedTuple):
    """What the list's owner has said of it. An empty answer has not been given."""

    sheet: str = ""
    separator: str = ""
    first_line: str = ""  # "heading", or anything else for part of the list.
    titles: str = ""  # "skip", or anything else for part of the list.
    columns: str = ""  # Such as "word,clue,-".
    second_column: str = ""
    date_order: str = ""


class Question(NamedTuple):
    """`name` is the field of `Answers` that settles it. `choices` gives each value's meaning."""

    name: str
    prompt: str
    choices: dict[str, str]


@dataclass
class Mapping:
    """While it has `questions`, the rest is only a proposal."""

    body: Sequence[Row]
    titles: list[Row] = field(default_factory=list)
    header: Row | None = None
    columns: list[str] = field(default_factory=list)
    # Whether a cell can hold several words, though only one column does.
    has_runs: bool = False
    date_order: str = ""
    questions: list[Question] = field(default_factory=list)

    @property
    def width(self) -> int:
        rows = [self.header, *self.body] if self.header else self.body
        return min(max((len(row.cells) for row in rows), default=1), limits.SAMPLE_COLUMNS)

    def samples(self) -> list[list[str]]:
        """The first filled cells of each column."""
        columns = (map(methodcaller("cell", at), self.body) for at in range(self.width))
        return [list(islice(filter(None, cells), limits.SAMPLE_ROWS)) for cells in columns]

    def take_header(self, index: int = 0) -> None:
        """Makes this row of the body the header, and any above it titles."""
        self.titles += [self.header] if self.header else []
        self.titles += self.body[:index]
        self.header, self.body = self.body[index], self.body[index + 1 :]

    def take_titles(self, rows: Sequence[Row]) -> None:
        if taken := set(map(id, rows)):
            self.titles += rows
            self.body = [row for row in self.body if id(row) not in taken]

    def ask(self, name: str, prompt: str, choices: dict[str, str]) -> None:
        self.questions.append(Question(name, prompt, choices))


def find_row(rows: Sequence[Row], test: Callable[[Row], bool]) -> int | None:
    """The index of the first row near the top that passes."""
    return next((at for at, row in enumerate(rows[: limits.HEAD_ROWS]) if test(row)), None)


def columns_below(top: Row, rest: Sequence[Row]) -> list[tuple[str, list[str]]]:
    """Each filled cell of a row, with the filled cells beneath it."""
    return [
        (cell, [each for row in rest if (each := row.cell(at))])
        for at, cell in enumerate(top.cells[: limits.SAMPLE_COLUMNS])
        if cell
    ]


def ask_of_first_line(mapping: Mapping, row: Row, contents: str) -> None:
    """`contents` is what the list is of: "words" or "names"."""
    mapping.ask(
        "first_line",
        _("Line %(line)s is “%(text)s”. Is that a heading?")
        % {"line": row.line, "text": shorten(row.text)},
        {"heading": _("Yes, it is a heading"), contents: _("No, it is part of the list")},
    )


def settle_titles(mapping: Mapping, doubtful: Sequence[Row], answer: str, contents: str) -> None:
    """Rows that stand out from the rest are skipped only if the list's owner says so."""
    if doubtful and not answer:
        quote = _("“%(text)s” (line %(line)s)")
        lines = ", ".join(quote % {"text": shorten(r.text), "line": r.line} for r in doubtful[:5])
        if doubtful[5:]:
            more = format_number(len(doubtful) - 5)
            lines = _("%(names)s and %(count)s more") % {"names": lines, "count": more}
        words = _("Some lines stand out from the rest: %(lines)s. Are they words too?")
        names = _("Some lines stand out from the rest: %(lines)s. Are they names too?")
        mapping.ask(
            "titles",
            (words if contents == "words" else names) % {"lines": lines},
            {"skip": _("No, skip them"), contents: _("Yes, they are part of the list")},
        )
    if doubtful and answer in ("", "skip"):
        mapping.take_titles(doubtful)


def given_columns(mapping: Mapping, answer: str, kinds: Collection[str]) -> list[str]:
    """The columns that an answer names, with a question if it names one that does not exist."""
    columns = [name.strip().lower() or UNUSED for name in answer.split(",")]
    if unknown := [name for name in columns if name not in kinds]:
        prompt = _("“%(text)s” is not a kind of column. Use %(kinds)s.")
        prompt %= {"text": shorten(unknown[0]), "kinds": ", ".join(kinds)}
        mapping.ask("columns", prompt, {})
    return [name if name in kinds else UNUSED for name in columns[: limits.SAMPLE_COLUMNS]]
