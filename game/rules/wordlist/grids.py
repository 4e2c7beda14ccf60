"""The first stage: from a file's bytes to text, in lines or in cells."""

import json
import re

from game.rules.languages import Language
from game.rules.wordlist import limits
from game.rules.wordlist.arrays import read_array
from game.rules.wordlist.errors import SAVE_AS, UnreadableList
from game.rules.wordlist.records import DELIMITERS, Grid
from game.rules.wordlist.workbooks import read_workbook

OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or one with a password",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text document",
    b"<": "a web page or XML",
}

# What Cyrillic, Greek or Hebrew becomes when it is read as Western European.
_GARBLED = re.compile(r"[\xc0-\xff]{4,}|\b[\xc0-\xff]{3}\b")
# Round a list copied from a chat or a Markdown page.
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_EXCEL_HINT = re.compile(r'"?sep=([\t|;,])"?[\t;,]*', re.IGNORECASE)
_ANKI_HINT = re.compile(r"#(separator|html|(?:tags|deck|notetype|guid) column):(\S{1,9})\s*")
_SEPARATORS = {"pipe": "bar"} | {
    spelling: name for name, mark in DELIMITERS.items() for spelling in (name, mark)
}


def read_grids(data: bytes, language: Language) -> list[Grid]:
    """One grid, or one for each sheet of a workbook."""
    limits.check_size(len(data))
    if data.startswith(b"PK\x03\x04"):
        return read_workbook(data)
    for signature, name in OTHER_FORMATS.items():
        if data.startswith(signature):
            raise UnreadableList(f"This is {name}. {SAVE_AS}")
    text, notices = decode(data, language)
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")
    limits.check_rows(text.count("\n"), limits.MAX_LINES)
    if text.lstrip().startswith("```"):
        text = _FENCE.sub("", text)
    grid = read_array(text) or _read_lines(text.split("\n"))
    return [grid._replace(notices=[*notices, *grid.notices])]


def _code_page(language: Language) -> str:
    """The language's own, or for a keyboard of an edition's own, the one that has its letters."""
    pages = [language.code_page, *(f"cp{number}" for number in range(1250, 1258))]
    return max(pages, key=lambda page: len("".join(language.rows).encode(page, "ignore")))


def decode(data: bytes, language: Language) -> tuple[str, list[str]]:
    """The text, and any notice of how it was read."""
    from bs4 import UnicodeDammit  # Slow to load, and only an import needs it.

    code_page = _code_page(language)
    encodings = [json.detect_encoding(data), code_page]
    decoded = UnicodeDammit(data, user_encodings=encodings)
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
    if "\0" in text:
        raise UnreadableList(f"This is not a text file. {SAVE_AS}")
    if encoding.startswith("utf"):
        return text, []
    name = code_page.replace("cp", "Windows-")
    if encoding != code_page or _GARBLED.search(text):
        raise UnreadableList(
            f"The file's encoding is neither Unicode nor {name}, so its letters would be garbled. "
            "Save it as UTF-8, or copy the words and paste them."
        )
    return text, [f"The file is not Unicode, so it was read as {name}."]


def _read_lines(lines: list[str]) -> Grid:
    """Excel and Anki may begin a file by saying how it is laid out."""
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        return Grid(["", *lines[1:]], separator=_SEPARATORS[hint[1]])
    hints = [_ANKI_HINT.fullmatch(line) for line in lines[: limits.HEAD_ROWS]]
    said = {hint[1]: hint[2].lower() for hint in hints if hint}
    return Grid(
        lines,
        separator=_SEPARATORS.get(said.get("separator", ""), ""),
        has_markup={"true": True, "false": False}.get(said.get("html", "")),
        unused_columns=[int(value) - 1 for value in said.values() if value.isdecimal()],
    )
