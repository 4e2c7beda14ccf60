"""The first stage: from a file's bytes to a table of cells."""

import html
import re
from collections.abc import Callable, Sequence
from itertools import islice

from game.rules.languages import Language
from game.rules.lists import limits, separators
from game.rules.lists.arrays import read_array
from game.rules.lists.cells import BULLET, LIST_NUMBER
from game.rules.lists.decoding import decode
from game.rules.lists.errors import UnreadableList, wrong_format
from game.rules.lists.headings import heading_name, is_comment
from game.rules.lists.mappings import Answers, find_row
from game.rules.lists.tables import Remark, Row, Table, shorten
from game.rules.lists.vocabulary import words_of
from game.rules.lists.workbooks import read_workbook
from game.rules.wording import gettext as _
from game.rules.wording import gettext_noop

_BLANKS = re.compile(r"(\w[^_.…]{0,20})[_.…]{3}(?:.*[_.…]{3})?[_.…]*")
_FILLED_IN = words_of("name") | words_of("full name") | words_of("first name") | words_of("date")
OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": gettext_noop(
        "This is an old Office file (.xls or .doc), or one with a password."
    ),
    rb"%PDF-": gettext_noop("This is a PDF."),
    rb"\{\\rtf": gettext_noop("This is a rich-text document."),
    rb"(?i)<(?:\?xml|!doctype|html|table|meta)": gettext_noop("This is a web page or XML."),
}

# Round a list copied from a chat or a Markdown page.
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
# A row that is not blank, which may run over several lines within quotation marks.
_FILLED_ROW = re.compile(r'^(?=[^\w\n]*+\w)(?:[^"\n]++|"[^"]*+"?)++', re.MULTILINE)
_CODE = re.compile(
    r"(?:const|let|var|def|function|export|INSERT INTO) [\w ]+[=({].*|[\w .]+= *[\[({]|[\])}]+;"
)
_EXCEL_HINT = re.compile(r'"?sep=([\t|;,])"?[\t;,]*', re.IGNORECASE)
_ANKI_HINT = re.compile(r"#(separator|html|(?:tags|deck|notetype|guid) column):(\S{1,9})\s*")
_DELIMITER_NAMES = {"pipe": "bar"} | {
    spelling: name for name, mark in separators.DELIMITERS.items() for spelling in (name, mark)
}
# A word processor puts a tab after a list's number or bullet.
_MARKER_AND_TAB = re.compile(rf"\A\s*({BULLET}|{LIST_NUMBER})\t")
_BREAK = re.compile(r"<(?:br|/?(?:div|p|li))\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>|\[sound:[^\[\]]*\]", re.IGNORECASE)

HeaderTest = Callable[[list[str]], bool]


def read_table(
    data: bytes,
    language: Language,
    answers: Answers,
    is_header: HeaderTest,
    most_rows: int = limits.MAX_ROWS,
) -> Table:
    """`is_header` tells whether some cells are a header that is known for this kind of list."""
    limits.check_size(len(data))
    for signature, name in OTHER_FORMATS.items():
        if re.match(signature, data):
            raise wrong_format(_(name))
    if data.startswith(b"PK\x03\x04"):
        return _without_comments(_choose_sheet(read_workbook(data), answers.sheet, is_header))
    text, notices = decode(data, language)
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")
    limits.check_rows(text.count("\n"), most_rows, spare=limits.MAX_EMPTY_ROWS)
    if text.lstrip().startswith("```"):
        text = _FENCE.sub("", text)
    if not (table := read_array(text)):
        # Too many rows are refused before any is built.
        count = sum(1 for _ in islice(_FILLED_ROW.finditer(text), most_rows + limits.HEAD_ROWS + 1))
        limits.check_rows(count, most_rows, spare=limits.HEAD_ROWS)
        table = _without_comments(_read_lines(text, answers.separator, is_header))
    return table._replace(notices=[*notices, *table.notices])


def _choose_sheet(sheets: list[Table], name: str, is_header: HeaderTest) -> Table:
    """Leaves `sheets` in the table only if its owner has to choose between them."""
    names = [sheet.sheet for sheet in sheets]
    if name and name not in names:
        raise UnreadableList(
            _("The workbook has no visible sheet “%(name)s”.") % {"name": shorten(name)}
        )
    if len(sheets) < 2:
        return sheets[0] if sheets else Table([])
    headed = [s for s in sheets if find_row(s.rows, lambda row: is_header(row.cells)) is not None]
    table = sheets[names.index(name)] if name else [*headed, *sheets][0]
    others = ", ".join([f"“{shorten(other)}”" for other in names if other != table.sheet][:10])
    notice = _("Only the sheet “%(name)s” was read, not %(others)s.")
    notice %= {"name": shorten(table.sheet), "others": others}
    is_open = bool(name) or len(headed) != 1
    return table._replace(sheets=names if is_open else (), notices=[notice, *table.notices])


def _read_lines(text: str, separator: str, is_header: HeaderTest) -> Table:
    lines = text.split("\n")
    # Excel and Anki may begin a file by saying how it is laid out.
    hints = [_ANKI_HINT.fullmatch(line) for line in lines[: limits.HEAD_ROWS]]
    said = {hint[1]: hint[2].lower() for hint in hints if hint}
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        said["separator"], lines[0] = hint[1], ""
    sample = separators.sample_of(lines)
    if code := next(filter(_CODE.fullmatch, sample), None):
        raise UnreadableList(
            _(
                "“%(text)s” is program code, of which only a plain array is read. "
                "Paste the array alone, or save the list as JSON or CSV."
            )
            % {"text": shorten(code)}
        )
    sample = [line for line in sample if not _is_to_fill_in(line)] or sample
    head, marks = sample[: limits.HEAD_ROWS], separators.DELIMITERS.values()
    is_headed = any(is_header(line.split(mark)) for line in head for mark in marks if mark in line)
    if not is_headed and any(map(_MARKER_AND_TAB.match, sample)):
        lines = [_MARKER_AND_TAB.sub(r"\1 ", line) for line in lines]
        sample = separators.sample_of(lines)
    separator = (
        separator
        or _DELIMITER_NAMES.get(said.get("separator", ""))
        or separators.find_separator(sample, is_header)
    )
    limits.check_cells(text.count(separators.DELIMITERS.get(separator, "\n")))
    unused = [int(value) - 1 for value in said.values() if value.isdecimal()]
    table = Table(separators.cut(lines, separator), separator, unused_columns=unused)
    # Flashcard programs write tabs, and their older files do not say that they hold HTML.
    is_cards = separator == "tab" and not is_headed and any(map(_TAG.search, sample))
    if said.get("html", "true" if is_cards else "") == "true":
        rows = [Row(row.line, list(map(_plain_text, row.cells))) for row in table.rows]
        return table._replace(rows=rows, notices=[_("HTML formatting was taken out.")])
    return table


def _plain_text(cell: str) -> str:
    return " ".join(html.unescape(_TAG.sub("", _BREAK.sub(" ", cell))).split())


def _is_to_fill_in(text: str) -> bool:
    """Such as a worksheet's "Name: ____" or "Date: ____"."""
    found = _BLANKS.fullmatch(text[:200].strip())
    return found is not None and heading_name(found[1]) in _FILLED_IN


def _lines_to_fill_in(rows: Sequence[Row]) -> set[int]:
    """None if the list's words have blanks too, since "date" may be one of them."""
    texts = {row.line: " ".join(row.cells)[:200] for row in rows[: limits.HEAD_ROWS]}
    blanks = [line for line, text in texts.items() if _BLANKS.fullmatch(text)]
    known = {line for line in blanks if _is_to_fill_in(texts[line])}
    return known if 2 * len(known) > len(blanks) else set()


def _without_comments(table: Table) -> Table:
    rows, skipped, blanks = [], list(table.skipped), _lines_to_fill_in(table.rows)
    for row in table.rows:
        first = row.cells[0]
        if row.line in blanks:
            skipped.append(Remark(row.line, row.source or row.text, _("A heading.")))
        elif first[:1].isalnum():
            rows.append(row)
        elif len(row.cells) == 1 and is_comment(first):
            skipped.append(Remark(row.line, first, _("A comment.")))
        elif not row.text.strip("-=_*~:+|, \u2013\u2014"):
            skipped.append(Remark(row.line, row.text, _("A dividing line.")))
        else:
            rows.append(row)
    return table._replace(rows=rows, skipped=skipped)
