"""Reads dates as people and spreadsheets write them, and never guesses their order."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta

from game.rules.languages import ENGLISH
from game.rules.lists.errors import BadRow
from game.rules.lists.mappings import Question
from game.rules.lists.tables import shorten
from game.rules.lists.vocabulary import OTHER_MONTHS, lists_of, words_of
from game.rules.wording import date_name, gettext_noop
from game.rules.wording import gettext as _

WEEKDAYS = tuple(lists_of("weekdays")[0])
ORDERS = {"dmy": gettext_noop("Day first"), "mdy": gettext_noop("Month first")}
_EXAMPLE = date(2040, 3, 16)
# The calendar stays well inside the dates that Python can add to and subtract from.
YEARS = range(2000, 3000)
# A spreadsheet's date is a count of days from here, which shows when a cell loses its format.
SPREADSHEET_EPOCH = date(1899, 12, 30)

_LONGEST_DATE = 60
_TIME = re.compile(
    r"(?:t|,?\s+(?:at\s+)?)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]m)?"
    r"\s*(?:z|utc|gmt)?(?:[+-]\d\d(?::?\d\d)?)?$"
)
_PART = re.compile(r"[0-9]+|[^\W\d]+")
_FILLERS = words_of("fillers")
_MONTH_NUMBERS = OTHER_MONTHS | {
    name[:length]: number
    for months in reversed(lists_of("months"))
    for number, name in enumerate(months, 1)
    for length in range(3, 11)
    if name[:length] != "jui"  # Juin or juillet.
}
_WEEKDAY_NUMBERS = {name[:n]: i for i, name in enumerate(WEEKDAYS) for n in range(3, 10)} | {
    name: number for days in lists_of("weekdays") for number, name in enumerate(days)
}


def is_weekday(cell: str) -> bool:
    return ENGLISH.fold(cell[:20]).rstrip(".").removesuffix("-feira") in _WEEKDAY_NUMBERS


def looks_like_date(cell: str) -> bool:
    """True of "4 March" too: a date that lacks its year is refused, not passed over."""
    parts, _ = _parts(cell)
    numbers = sum(part.isdigit() for part in parts)
    months = sum(part in _MONTH_NUMBERS for part in parts)
    if numbers + months != len(parts) or parts[:1] == ["set"]:  # "Set 3" is not settembre.
        return False
    return len(parts) == 3 > months or (len(parts) == 2 and (months == 1 or "/" in cell))


def readings(cell: str) -> dict[str, date]:
    """The day that a cell means under each order in which it makes sense."""
    with suppress(ValueError):
        if "W" not in cell and (day := date.fromisoformat(cell)).year in YEARS:
            return dict.fromkeys(ORDERS, day)
    parts, weekdays = _parts(cell)
    found = {}
    for order in ORDERS:
        with suppress(ValueError, OverflowError):
            day = _assemble(parts, order)
            if day.year in YEARS and weekdays <= {day.weekday()}:
                found[order] = day
    return found


def find_order(cells: Iterable[tuple[int, str]]) -> str | Question:
    """The one order that a list's dates allow, from (line, cell) pairs."""
    proofs: dict[str, tuple[int, str]] = {}
    question = None
    for line, cell in cells:
        found = readings(cell)
        if len(found) == 1:
            proofs.setdefault(next(iter(found)), (line, cell))
        elif question is None and len(set(found.values())) == 2:
            question = Question(
                "date_order",
                _("Line %(line)s has the date %(date)s. Does the day or the month come first?")
                % {"line": line, "date": shorten(cell)},
                {order: f"{_(ORDERS[order])}: {date_name(found[order])}" for order in found},
            )
    if len(proofs) == 2:
        (line, one), (other_line, other) = proofs["dmy"], proofs["mdy"]
        prompt = _(
            "The dates disagree: %(one)s on line %(line)s has the day first, and %(other)s on line "
            "%(other_line)s the month. Does the day or the month come first? Dates that do not fit "
            "will be refused."
        ) % {"one": shorten(one), "line": line, "other": shorten(other), "other_line": other_line}
        return Question("date_order", prompt, {order: _(name) for order, name in ORDERS.items()})
    return next(iter(proofs), question or "dmy")


def read_date(cell: str, order: str) -> date:
    found = readings(cell)
    if order in found:
        return found[order]
    parts = _parts(cell)[0]
    if found and order == "dmy":
        fault = _("“%(text)s” is not a date with the day first.")
    elif found:
        fault = _("“%(text)s” is not a date with the month first.")
    elif len(parts) == 2 and readings(" ".join([*parts, "2000"])):  # A leap year.
        fault = _("“%(text)s” is missing its year. Write it like %(example)s.")
    elif looks_like_date(cell):
        fault = _(
            "“%(text)s” is not a full date on the calendar. "
            "Check its day, month, year and any weekday."
        )
    else:
        fault = _("“%(text)s” is not a date. Write it like 2040-03-16 or %(example)s.")
    raise BadRow(fault % {"text": shorten(cell), "example": date_name(_EXAMPLE)})


def _parts(cell: str) -> tuple[list[str], set[int]]:
    """The day, month and year as they are written, and any weekday that is named."""
    text = _TIME.sub("", ENGLISH.fold(cell)) if len(cell) <= _LONGEST_DATE else ""
    parts = [part for part in _PART.findall(text) if part not in _FILLERS]
    weekdays = {_WEEKDAY_NUMBERS[part] for part in parts if part in _WEEKDAY_NUMBERS}
    return [part for part in parts if part not in _WEEKDAY_NUMBERS], weekdays


def _assemble(parts: list[str], order: str) -> date:
    """Raises ValueError unless the parts make a date."""
    if len(parts) == 1 and len(parts[0]) == 5:
        return SPREADSHEET_EPOCH + timedelta(days=int(parts[0]))
    if len(parts) == 1 and len(parts[0]) == 8:
        return date.fromisoformat(parts[0])
    first, second, third = parts
    year = "%y" if len(third) == 2 else "%Y"
    if first.isdigit() and len(first) == 4:
        form = "%Y %m %d"
    elif first in _MONTH_NUMBERS or (order == "mdy" and second not in _MONTH_NUMBERS):
        form = f"%m %d {year}"
    else:
        form = f"%d %m {year}"
    figures = " ".join(str(_MONTH_NUMBERS.get(part, part)) for part in parts)
    return datetime.strptime(figures, form).date()  # noqa: DTZ007
