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


def shield(text: str) -> str:
    return f"'{text}" if _LIVE.match(text) else text


def unshield(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _LIVE.match(cell) else cell
