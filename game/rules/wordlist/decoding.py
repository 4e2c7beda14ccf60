"""Turns a file's bytes into text."""

import json
import re

from game.rules.wordlist.errors import UnreadableList
from game.rules.wordlist.records import WordList

SAVE_AS = "Save it as .xlsx, CSV or plain text, or copy the words and paste them."
OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or one with a password",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text document",
    b"<": "a web page or XML",
}

# Round a list copied from a chat or a Markdown page.
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)


def decode(data: bytes, result: WordList) -> str:
    for signature, name in OTHER_FORMATS.items():
        if data.startswith(signature):
            raise UnreadableList(f"This is {name}. {SAVE_AS}")
    try:
        # Tells UTF-8, UTF-16 and UTF-32 apart, with or without a byte-order mark.
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
        result.notice("The file is not Unicode, so it was read as Windows-1252 (Western Europe).")
    if "\0" in text:
        raise UnreadableList(f"This is not a text file. {SAVE_AS}")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")
    return _FENCE.sub("", text) if text.lstrip().startswith("```") else text
