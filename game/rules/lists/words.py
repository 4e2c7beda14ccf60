"""Reads a list of words."""

import re
from collections.abc import Sequence

from game.rules.languages import Language
from game.rules.lists import cells, dates, files, limits
from game.rules.lists.headings import is_label
from game.rules.lists.mappings import UNUSED, Answers, Mapping
from game.rules.lists.readings import (
    Corrections,
    OpenQuestions,
    read_rows,
    start_mapping,
    start_reading,
)
from game.rules.lists.tables import Remark, Row, Table, shorten
from game.rules.lists.vocabulary import LANGUAGES
from game.rules.lists.word_columns import (
    COLUMNS,
    is_header,
    map_columns,
    name_sentences,
    split_last,
)
from game.rules.lists.word_rows import RowReader, WordList
from game.rules.lists.word_titles import map_titles
from game.rules.spelling import PLAYABLE_LENGTHS, SPOKEN_LENGTHS
from game.rules.wording import gettext as _

_BETWEEN_WORDS = re.compile(r"[,;|\t]")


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
    mapping = _map(table, answers, text_column, language)
    if spoken and not answers.columns and not mapping.questions:
        name_sentences(mapping)
    reading: WordList = start_reading(table, mapping)
    reader = RowReader(reading, language, SPOKEN_LENGTHS if spoken else PLAYABLE_LENGTHS)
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


def _map(table: Table, answers: Answers, text_column: str, language: Language) -> Mapping:
    mapping = start_mapping(table, answers)
    if table.separator and not answers.separator:
        _ask_of_separator(mapping, table.separator)
        if mapping.questions:
            raise OpenQuestions(table, mapping)
    if table.has_header is None:
        map_titles(mapping, answers)
    if table.separator == "space":
        answers = answers._replace(columns=answers.columns or "words")
    map_columns(mapping, table, answers, text_column, language)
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
