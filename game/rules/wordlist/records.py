"""What goes into the parser, and what comes out."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

QUOTE_LENGTH = 60
# What a column can hold, as the command and the page name it.
COLUMNS = {
    "word": "Word",
    "words": "More words",
    "clue": "Clue",
    "note": "Note",
    "meaning": "Meaning",
    "date": "Date",
    "role": "Role",
    "difficulty": "Difficulty",
    "display": "Spelling",
    "-": "Not used",
}
WORD_COLUMNS = ("word", "words")
TEXT_COLUMNS = ("clue", "note", "meaning")
DELIMITERS = {"tab": "\t", "bar": "|", "semicolon": ";", "comma": ","}


class Answers(NamedTuple):
    """What the list's owner says of its shape. An empty answer has not been given."""

    date_order: str = ""
    first_line: str = ""
    second_column: str = ""
    columns: str = ""  # Such as "word,clue,-".
    separator: str = ""
    titles: str = ""


ANSWER_CHOICES = {
    "date_order": ("dmy", "mdy"),
    "first_line": ("heading", "words"),
    "second_column": ("words", "definitions", "clues", "ignore"),
    "separator": (*DELIMITERS, "dash", "gap", "space", "none"),
    "titles": ("skip", "words"),
}


class Row(NamedTuple):
    """A line that is not blank: its cells are trimmed, and the last is not empty."""

    line: int
    cells: list[str]
    source: str = ""  # The line as it was typed, if it was cut at a delimiter.

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


class Entry(NamedTuple):
    """A word, and whatever else its row says. An empty field says nothing."""

    line: int
    word: str  # Its tiles.
    role: str = ""
    difficulty: float | None = None
    definition: str = ""
    date: datetime.date | None = None
    clue: str = ""
    note: str = ""
    # Empty where the list says no more than the tiles do.
    spelling: str = ""
    # Whether the spelling has a column of its own, so that its case is meant.
    is_exact: bool = False

    @property
    def display(self) -> str:
        return self.spelling or self.word


class Remark(NamedTuple):
    """Something to tell about `text` on `line`. Line 0 stands for the list as a whole."""

    line: int
    text: str
    reason: str

    def __str__(self) -> str:
        place = f"Line {self.line}: " if self.line else ""
        subject = f"{shorten(self.text)}: " if self.text else ""
        return _printable(f"{place}{subject}{self.reason}")


class Grid(NamedTuple):
    """A file's text, and what the file itself says of it. It has either `lines` or `rows`."""

    lines: Sequence[str] = ()
    rows: Sequence[Row] = ()
    name: str = ""
    separator: str = ""
    unused_columns: Sequence[int] = ()
    has_markup: bool | None = None
    is_keyed: bool = False  # Each row is a key and its value.
    notices: Sequence[str] = ()
    skipped: Sequence[Remark] = ()


class Shape(NamedTuple):
    """How a list is laid out: all that was guessed about it."""

    separator: str = ""  # Empty if the file came in cells.
    titles: int = 0  # The rows above the heading, or above the list.
    has_heading: bool = False
    columns: tuple[str, ...] = ("word",)
    date_order: str = ""
    is_read_downwards: bool = False
    has_markup: bool = False
    plays_titles: bool = False  # "Boxing Day" is a phrase, though it looks like a title.


class Preview(NamedTuple):
    """A shape, and the first rows that it was found in, from the heading down."""

    shape: Shape
    rows: Sequence[Row]


@dataclass
class WordList:
    entries: list[Entry] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    refused: list[Remark] = field(default_factory=list)
    notices: list[Remark] = field(default_factory=list)
    preview: Preview | None = None
    # The first title that was skipped though it may be a phrase to play.
    doubtful_title: str = ""

    def skip(self, row: Row, reason: str) -> None:
        self.skipped.append(Remark(row.line, row.text, reason))

    def notice(self, reason: str) -> None:
        self.notices.append(Remark(0, "", reason))


def shorten(text: str) -> str:
    """Enough of a cell to recognise it, on one line, and safe to print on a terminal."""
    return _printable(text if len(text) <= QUOTE_LENGTH else f"{text[:QUOTE_LENGTH]}…")


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
