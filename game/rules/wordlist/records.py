"""What goes into the parser, and what comes out."""

import datetime
from dataclasses import dataclass, field
from typing import NamedTuple

QUOTE_LENGTH = 60


class Answers(NamedTuple):
    """Answers to the parser's questions. An empty one has not been given."""

    date_order: str = ""
    first_line: str = ""
    second_column: str = ""


ANSWER_CHOICES = {
    "date_order": ("dmy", "mdy"),
    "first_line": ("heading", "words"),
    "second_column": ("words", "definitions", "ignore"),
}


class Row(NamedTuple):
    """A line that is not blank: its cells are trimmed, and the last is not empty."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


class Entry(NamedTuple):
    """A word, and whatever else its row says. An empty field says nothing."""

    line: int
    word: str
    role: str = ""
    difficulty: float | None = None
    definition: str = ""
    date: datetime.date | None = None
    clue: str = ""
    note: str = ""


class Remark(NamedTuple):
    """Something to tell about `text` on `line`. Line 0 stands for the list as a whole."""

    line: int
    text: str
    reason: str

    def __str__(self) -> str:
        place = f"Line {self.line}: " if self.line else ""
        subject = f"{shorten(self.text)}: " if self.text else ""
        return f"{place}{subject}{self.reason}"


@dataclass
class WordList:
    entries: list[Entry] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    refused: list[Remark] = field(default_factory=list)
    notices: list[Remark] = field(default_factory=list)

    def skip(self, row: Row, reason: str) -> None:
        self.skipped.append(Remark(row.line, row.text, reason))

    def notice(self, reason: str) -> None:
        self.notices.append(Remark(0, "", reason))


def shorten(text: str) -> str:
    """Enough of a cell to recognise it, on one line, and safe to print on a terminal."""
    start = text[:QUOTE_LENGTH]
    if not start.isprintable():
        start = "".join(char if char.isprintable() else " " for char in start)
    return start + "…" * (len(text) > QUOTE_LENGTH)
