"""Reads each row of a word list: its word, what else it says, and whether it is a repeat."""

import datetime
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from game.rules.languages import ENGLISH, Language
from game.rules.lists import cells, dates, separators
from game.rules.lists.errors import BadRow
from game.rules.lists.mappings import UNUSED
from game.rules.lists.readings import (
    Reading,
)
from game.rules.lists.tables import Remark, Row, shorten
from game.rules.lists.word_columns import (
    COLUMNS,
    TEXT_COLUMNS,
    heading_kind,
)
from game.rules.spelling import MARKS, display_of, is_same_word
from game.rules.wording import gettext as _
from game.rules.wording import gettext_noop

_CONTRADICTIONS = {
    "role": gettext_noop("Line %(line)s has this word with another role."),
    "difficulty": gettext_noop("Line %(line)s has this word with another difficulty."),
    "definition": gettext_noop("Line %(line)s has this word with another meaning."),
}
# Each is compared with the others.
MOST_SPELLINGS = 10
_ASIDE = re.compile(r"\(([^()]*)\)")
# The field that each kind of column fills, and how.
_FIELDS = {
    "meaning": ("definition", cells.read_text),
    "clue": ("clue", cells.read_text),
    "note": ("note", cells.read_text),
    "headline": ("headline", cells.read_text),
    "link": ("story_url", cells.read_text),
    "role": ("role", cells.read_role),
    "difficulty": ("difficulty", cells.read_difficulty),
}


class ListedWord(NamedTuple):
    """A word, and whatever else its row says. An empty field says nothing."""

    row: Row
    word: str  # Its tiles.
    role: str = ""
    difficulty: float | None = None
    definition: str = ""
    date: datetime.date | None = None
    clue: str = ""
    note: str = ""
    headline: str = ""
    story_url: str = ""
    # How it is written, where that differs from its tiles.
    display: str = ""
    # Whether the spelling has a column of its own, so that its case is meant.
    is_exact: bool = False

    @property
    def line(self) -> int:
        return self.row.line

    @property
    def spelling(self) -> str:
        return self.display or self.word

    def remark(self, reason: str) -> Remark:
        return Remark(self.row.line, self.spelling, reason, self.row)


WordList = Reading[ListedWord]


class RowReader:
    """Reads each row into the word list, and remembers enough to notice a repeat."""

    def __init__(self, reading: WordList, language: Language, lengths: range) -> None:
        self.reading, self.language, self.lengths = reading, language, lengths
        self.columns = reading.mapping.columns
        self.word = self.columns.index("word")
        self.others = {
            n: at for at, n in enumerate(self.columns) if n not in ("word", "words", UNUSED)
        }
        # By their tiles, which WERE and WE'RE share though they are different words.
        self.words: dict[str, tuple[ListedWord, ...]] = {}
        self.days: dict[datetime.date, ListedWord] = {}
        self.missing_letters: dict[str, Remark] = {}

    def read(self, row: Row) -> None:
        cell = row.cell(self.word)
        given = {name: row.cell(at) for name, at in self.others.items()}
        if len(row.cells) > len(self.columns) and self.columns[-1] != UNUSED:
            given[self.columns[-1]] = self._overflow(row)
        if not cell and not any(map(_may_be_word, row.cells)):
            self.reading.skipped.append(Remark(row.line, row.text, _("Has no word.")))
            return
        if cell.lower() in ("word", "words") and _are_headings(given.values()):
            raise BadRow(_("This heads another table. Import one table at a time."))
        tiles, spelling = cells.read_word(cell, self.language, self.lengths)
        fields = self._fields(row, tiles, spelling, given) if given else {}
        if spelling != tiles:
            fields.setdefault("display", spelling)
        self._add(ListedWord(row, tiles, **fields))
        if cell != tiles:
            self._tell_of_changes(row, cell, spelling)

    def _overflow(self, row: Row) -> str:
        """The last column's text, whole, though it holds the delimiter."""
        last, separator = len(self.columns) - 1, self.reading.table.separator
        if separator not in ("comma", "semicolon") or self.columns[last] not in TEXT_COLUMNS:
            extra = shorten(row.cells[-1])
            fault = _("“%(text)s” is beyond the last column. Give that column a name.")
            raise BadRow(fault % {"text": extra})
        mark = separators.DELIMITERS[separator]
        if '"' in row.source or not row.source:
            return f"{mark} ".join(filter(None, row.cells[last:]))
        return row.source.split(mark, last)[last].strip(f"{mark} ")

    def _fields(self, row: Row, tiles: str, spelling: str, given: dict[str, str]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for name, cell in given.items():
            if not cell:
                continue
            if name == "difficulty" and (cell.lower() in cells.GRADES or cell == "#N/A"):
                reason = _("The difficulty is not a number of guesses, so it was not used.")
                self.reading.notices.append(Remark(row.line, spelling, reason))
                continue
            cells.check_value(cell)
            if name in _FIELDS:
                field, read = _FIELDS[name]
                aside = self.reading.table.separator == "dash" and _ASIDE.fullmatch(cell)
                fields[field] = read(aside[1] if aside else cell)
            elif name == "date" and not cells.is_blank(cell):
                fields["date"] = dates.read_date(cell, self.reading.mapping.date_order)
            elif name == "display":
                letters, exact = cells.read_word(cell, self.language, self.lengths)
                if letters != tiles:
                    raise BadRow(
                        _("Its spelling, “%(word)s”, has other letters.") % {"word": exact}
                    )
                fields |= {"display": display_of(exact, tiles), "is_exact": True}
        return fields

    def _add(self, entry: ListedWord) -> None:
        """A word may come again on another date, but no row may contradict an earlier one."""
        alike = self.words.get(entry.word, ())
        same = alike and [
            e for e in alike if is_same_word(e.spelling, entry.spelling, self.language)
        ]
        same_day = self.days.get(entry.date) if entry.date else None
        if same_day and not (same and same_day[1:10] == entry[1:10]):
            raise BadRow(_("Line %(line)s has the same date.") % {"line": same_day.line})
        for field in _CONTRADICTIONS if same else ():
            if getattr(entry, field) and getattr(entry, field) != getattr(same[0], field):
                raise BadRow(_(_CONTRADICTIONS[field]) % {"line": same[0].line})
        if same_day or (same and not entry.date):
            reason = _("Repeats line %(line)s.") % {"line": (same_day or same[0]).line}
            self.reading.skipped.append(Remark(entry.line, entry.spelling, reason, is_word=True))
            return
        if not same and len(alike) == MOST_SPELLINGS:
            raise BadRow(_("The list has %(most)s other spellings of it.") % {"most": len(alike)})
        self.words[entry.word] = alike if same else (*alike, entry)
        if entry.date:
            self.days[entry.date] = entry
        self.reading.entries.append(entry)

    def _tell_of_changes(self, row: Row, cell: str, spelling: str) -> None:
        """For a word that is not played quite as it was typed."""
        language = self.language
        if cells.TRAILING_COMMENT.search(cell):
            notice = _("Read as “%(word)s”.") % {"word": spelling}
            self.reading.notices.append(Remark(row.line, cell, notice))
        # The other shipped languages drop accents by a rule that their players know.
        if language == ENGLISH or not language.lengths:
            for letter in language.lower(spelling):
                if letter not in language.letters and letter not in MARKS:
                    played = "".join(map(language.capital, language.fold(letter)))
                    reason = _("“%(letter)s” is not on the keyboard, so it is played as %(tiles)s.")
                    reason %= {"letter": letter, "tiles": played}
                    self.missing_letters.setdefault(letter, Remark(row.line, spelling, reason))


def _may_be_word(cell: str) -> bool:
    return cells.is_lettered(cell) and not dates.is_weekday(cell)


def _are_headings(cells: Iterable[str]) -> bool:
    kinds = {heading_kind(cell) for cell in cells if cell}
    return bool(kinds) and kinds <= COLUMNS.keys() - {"word"}
