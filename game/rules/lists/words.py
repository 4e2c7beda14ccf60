"""Reads a list of words."""

import datetime
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from game.rules.languages import ENGLISH, Language
from game.rules.lists import cells, dates, files, limits, separators
from game.rules.lists.errors import BadRow
from game.rules.lists.headings import is_label
from game.rules.lists.mappings import UNUSED, Answers, Mapping
from game.rules.lists.readings import (
    Corrections,
    OpenQuestions,
    Reading,
    read_rows,
    start_mapping,
    start_reading,
)
from game.rules.lists.tables import Remark, Row, Table, shorten
from game.rules.lists.vocabulary import LANGUAGES
from game.rules.lists.word_columns import (
    COLUMNS,
    TEXT_COLUMNS,
    heading_kind,
    is_header,
    map_columns,
    name_sentences,
    split_last,
)
from game.rules.lists.word_titles import map_titles
from game.rules.spelling import MARKS, PLAYABLE_LENGTHS, SPOKEN_LENGTHS, display_of, is_same_word
from game.rules.wording import gettext as _
from game.rules.wording import gettext_noop

_CONTRADICTIONS = {
    "role": gettext_noop("Line %(line)s has this word with another role."),
    "difficulty": gettext_noop("Line %(line)s has this word with another difficulty."),
    "definition": gettext_noop("Line %(line)s has this word with another meaning."),
}
# Each is compared with the others.
MOST_SPELLINGS = 10
_BETWEEN_WORDS = re.compile(r"[,;|\t]")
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


def read_words(
    data: bytes,
    language: Language,
    answers: Answers = Answers(),  # noqa: B008
    corrections: Corrections = Corrections(),  # noqa: B008
    *,
    text_column: str = "meaning",
    spoken: bool = False,
) -> WordList:
    """Raises UnreadableList, or OpenQuestions where the list reads in two ways.

    `text_column` is what unnamed text beside undated words is: "meaning" or "clue". `spoken` words
    are for a spelling list.
    """
    table = files.read_table(data, language, answers, is_header)
    if not answers.separator and _is_line_of_words(table):
        limits.check_rows(table.rows[0].text.count(" "))
        answers = answers._replace(separator="space")
        table = files.read_table(data, language, answers, is_header)
    mapping = _map(table, answers, text_column)
    if spoken and not answers.columns and not mapping.questions:
        name_sentences(mapping)
    reading: WordList = start_reading(table, mapping)
    reader = _RowReader(reading, language, SPOKEN_LENGTHS if spoken else PLAYABLE_LENGTHS)
    rows = _word_rows(reading.mapping, language)
    read_rows(reading, rows, corrections, reader.read, lambda row: row.cell(reader.word))
    if not spoken:
        reading.warnings += reader.missing_letters.values()
    if not reading.mapping.header and reader.others:
        names = ", ".join(_(COLUMNS[name]) for name in reading.mapping.columns)
        notice = _("The columns were read as: %(columns)s.") % {"columns": names}
        reading.notices.append(Remark(0, "", notice))
    return reading


def _is_line_of_words(table: Table) -> bool:
    """Such as "heron birch quokka": too long for a phrase, and not written as a sentence is."""
    is_one_cell = len(table.rows) == 1 and len(table.rows[0].cells) == 1 and table.separator
    text = table.rows[0].text if is_one_cell else ""
    words = text.split(maxsplit=limits.SAMPLE_ROWS)[: limits.SAMPLE_ROWS]
    is_one_case = text.islower() or text.isupper() or all(map(str.istitle, words))
    is_run = len(words) > 2 and all(cells.is_word(word) and len(word) > 2 for word in words)
    return is_run and is_one_case and not cells.could_be_played(text)


def _map(table: Table, answers: Answers, text_column: str) -> Mapping:
    mapping = start_mapping(table, answers)
    if table.separator and not answers.separator:
        _ask_of_separator(mapping, table.separator)
        if mapping.questions:
            raise OpenQuestions(table, mapping)
    if table.has_header is None:
        map_titles(mapping, answers)
    if table.separator == "space":
        answers = answers._replace(columns=answers.columns or "words")
    map_columns(mapping, table, answers, text_column)
    if "date" in mapping.columns:
        at = mapping.columns.index("date")
        order = answers.date_order or dates.find_order((r.line, r.cell(at)) for r in mapping.body)
        if isinstance(order, str):
            mapping.date_order = order
        else:
            mapping.questions.append(order)
    return mapping


def _ask_of_separator(mapping: Mapping, separator: str) -> None:
    """A space may separate words, or stand within a phrase."""
    rows = [row for row in mapping.body[: limits.SAMPLE_ROWS] if not is_label(row.text)]
    whole = _("No, each line is one entry")
    runs = [row.text for row in rows if _is_spaced_run(row)]
    # One among other entries is a phrase. One that is alone, or under a title, may be the list.
    is_all = len(rows) <= 2 and any(map(_is_spaced_run, rows[-1:]))
    if is_all or (runs[1:] and 3 * len(runs) >= len(rows)):
        prompt = _(
            "Is each word in “%(text)s” a word to play? It may be a phrase or a "
            "sentence. If it is a meaning, put it beside its word, after a dash."
        ) % {"text": shorten(runs[-1])}
        mapping.ask(
            "separator", prompt, {"space": _("Yes, spaces separate the words"), "none": whole}
        )
    elif separator == "dash" and (cut := [row for row in rows if _is_cut_phrase(row)]):
        prompt = _("“%(text)s” may be a phrase. Is it a word and its day or role?")
        prompt %= {"text": shorten(cut[0].source)}
        mapping.ask("separator", prompt, {"dash": _("Yes, they are two columns"), "none": whole})


def _is_spaced_run(row: Row) -> bool:
    return not row.filled[1:] and cells.is_lettered(row.text) and cells.is_running_text(row.text)


def _is_cut_phrase(row: Row) -> bool:
    """Such as "Sunday roast" or "moving target"."""
    return len(row.cells) == 2 and row.source.replace(" ", "").isalpha()


def _word_rows(mapping: Mapping, language: Language) -> Sequence[Row]:
    """A row for each word, where a row of the table can hold several."""
    columns = mapping.columns
    if "words" not in columns and not mapping.has_runs:
        return mapping.body
    has_details = not set(columns) <= {"word", "words", UNUSED}
    in_runs = ("words",) if has_details else ("word", "words")
    padding = [""] * columns.index("word")
    joiners = {"and", "&", *LANGUAGES[language.code]["and"].split(", ")}
    found: list[tuple[int, Row]] = []
    for row in mapping.body:
        run = [
            (at, part.strip())
            for at, cell in enumerate(row.cells)
            if columns[min(at, len(columns) - 1)] in in_runs
            for part in _BETWEEN_WORDS.split(cell)
            if part.strip()
        ]
        if run[1:] and row.source:
            at, last = run.pop()
            run += [(at, word) for word in split_last(last, joiners)]
        if has_details or not run:
            found.append((0, row._replace(cells=row.cells[: len(columns)])))
        found += [(at, Row(row.line, [*padding, word])) for at, word in run]
        limits.check_rows(len(found))
    if _is_list_a_column(mapping.header) and not has_details:
        found.sort(key=lambda each: each[0])
    return [row for _, row in found]


def _is_list_a_column(header: Row | None) -> bool:
    """As under "Week 1,Week 2", but not under "Word 1,Word 2" or a typed caption."""
    if header is None or ", " in header.source:
        return False
    return len(header.filled) > 1 and not header.filled[-1].lower().startswith("word ")


class _RowReader:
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
