"""Keeps exported text from being run or converted by a spreadsheet, and undoes that on import."""

import re

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
# Leading apostrophes are passed over, so text that only looks shielded gets one more.
_LIVE = re.compile(
    rf"""'*+\s*+(?:
        [=+\-@\uff1d\uff0b\uff0d\uff20]                                # a formula
      | (?:true|false|\#[a-z/0]+[!?]?)\s*\Z                  # a truth value or an error
      | (?=\D*+\d)(?:[\d\s.,:/%()$£€e+-]|[ap]m|{_MONTH})++\Z  # a number, a date or a time
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_BEFORE_FORMULA = r"""(?=['" ]*+[=+\-@])"""
# Where semicolons are the separator, a spreadsheet starts a cell there, even inside quotes.
_LIVE_PART = re.compile(rf"(?<=[;\t]){_BEFORE_FORMULA}")
_SHIELDED_PART = re.compile(rf"(?<=[;\t])'{_BEFORE_FORMULA}")


def shield(text: str) -> str:
    if ";" in text or "\t" in text:
        text = _LIVE_PART.sub("'", text)
    return f"'{text}" if _LIVE.match(text) else text


def unshield(cell: str) -> str:
    cell = cell[1:] if cell.startswith("'") and _LIVE.match(cell) else cell
    return _SHIELDED_PART.sub("", cell) if "'" in cell else cell
