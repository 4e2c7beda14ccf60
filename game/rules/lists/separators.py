"""Finds what separates the cells of a typed list, and cuts its lines there."""

import csv
import operator
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from game.rules.lists import limits
from game.rules.lists.cells import could_be_played, is_number, is_role, is_word, mostly
from game.rules.lists.dates import is_weekday, looks_like_date
from game.rules.lists.errors import UnreadableList
from game.rules.lists.headings import is_comment, is_label
from game.rules.lists.tables import Row, gather
from game.rules.wording import gettext as _
from game.rules.wording import gettext_noop

# An export must import again, however long a text the site holds.
csv.field_size_limit(limits.MAX_BYTES)

DELIMITERS = {"tab": "\t", "bar": "|", "semicolon": ";", "comma": ","}
SEPARATORS = {
    "tab": gettext_noop("Tabs"),
    "bar": gettext_noop("Bars (|)"),
    "semicolon": gettext_noop("Semicolons"),
    "comma": gettext_noop("Commas"),
    "dash": gettext_noop("A dash, a colon or a date"),
    "gap": gettext_noop("Wide gaps"),
    "slash": gettext_noop("Slashes or bullets"),
    "space": gettext_noop("Spaces"),
    "none": gettext_noop("None: one entry a line"),
}

_SAMPLE_WIDTH = 500
# Enough for a date in words and a phrase.
_MOST_WORDS_A_LINE = 10
# Between a word and its meaning: a colon, a dash, a run of signs, or an opening bracket.
_DASH = re.compile(
    r":\s|\s[-\u2013\u2014=~@\u2192]\s|(?<=[^\s\d])[\u2013\u2014]|(?<=[^\W\d])(?:[:=]|- | -)(?=\w)"
    r"|(?<=\w) ?(?!// )(?:[-/:=<>~*#@+^%._\\]{2,9}|[§¦…]) ?(?=\w)|(?<=[^\W\d]) (?=\(\w)"
)
_TIGHT = {
    "tab": re.compile("\t"),
    "bar": re.compile(r"\|"),
    "semicolon": re.compile(r";\S"),
    "comma": re.compile(r",(?!\s|\d{3}\b|$)"),
}
_QUOTED = re.compile(r'"[^"]*"')
_GAP = re.compile(r"(?<=[^\s.,;:)])\s{2,}+(?![-|;,#/:=\u2013\u2014])")
_SLASH = re.compile(r" [/\u2022\u00b7] |(?<=[^\W\d]) (?=\d{1,3}[.)] \D+(?:\d{1,3}[.)] |$))")

Cutter = Callable[[str], list[str]]


def sample_of(lines: Sequence[str]) -> list[str]:
    filled = (line for line in lines if line.strip() and not is_comment(line))
    return [line[:_SAMPLE_WIDTH].strip(" ") for line in islice(filled, limits.SAMPLE_ROWS)]


def find_separator(sample: Sequence[str], is_header: Callable[[list[str]], bool]) -> str:
    """The one that a known header uses, or else the one that cuts the most lines."""
    cutters = {name: _cutter(name, sample) for name in (*DELIMITERS, "gap", "dash", "slash")}
    for line in sample[: limits.HEAD_ROWS]:
        for name, cutter in cutters.items():
            if len(cells := cutter(line)) > 1 and is_header(cells):
                return name
    unquoted = [_QUOTED.sub("x", line) for line in sample]

    def fit(name: str) -> tuple[int, int, int]:
        rows = [(line, cells) for line in unquoted if len(cells := cutters[name](line)) > 1]
        if name == "gap" and 2 * len(rows) <= len(sample):
            return 0, 0, 0  # A stray space.
        # A mark may be mere punctuation, unless no space follows it or a whole cell comes first.
        tight = [name in _TIGHT and bool(_TIGHT[name].search(line)) for line, _ in rows]
        whole = [_is_whole(cells[0].strip()) for _, cells in rows]
        return sum(map(operator.or_, tight, whole)), sum(tight), len(rows)

    best = max(("tab", "bar", "gap", "dash", "semicolon", "comma", "slash"), key=fit)
    return best if any(fit(best)) else "comma"


def cut(lines: Sequence[str], separator: str) -> list[Row]:
    if separator in DELIMITERS:
        return gather(_delimited(lines, DELIMITERS[separator]))
    cutter = _cutter(separator, sample_of(lines))
    return gather(
        (number, [line] if is_comment(line) else cutter(line.strip()), line.strip())
        for number, line in enumerate(lines, 1)
    )


def _cutter(separator: str, sample: Sequence[str]) -> Cutter:
    if mark := DELIMITERS.get(separator):
        return lambda line: next(csv.reader([line], delimiter=mark, skipinitialspace=True))
    if separator == "dash":
        is_spaced = mostly(sample, lambda line: len(_at_space(line)) > len(_at_dash(line)))
        return _at_space if is_spaced else _at_dash
    cutters: dict[str, Cutter] = {
        "gap": lambda line: _GAP.split(line, limits.MAX_ROWS + 1),
        "slash": lambda line: _SLASH.split(line, limits.MAX_ROWS + 1),
        "space": lambda line: [line] if is_label(line) else line.split(None, limits.MAX_ROWS + 1),
        "none": lambda line: [line],
    }
    return cutters[separator]


def _is_whole(cell: str) -> bool:
    is_figure = is_number(cell) or looks_like_date(cell)
    return not cell or is_figure or could_be_played(cell) or is_label(cell)


def _at_dash(line: str) -> list[str]:
    return _DASH.split(line, maxsplit=1)


def _at_space(line: str) -> list[str]:
    """Cuts "2040-03-04 otter", "Monday otter", "otter 120" and "otter guess"."""
    words = [] if "\t" in line or is_label(line) else line.split(maxsplit=_MOST_WORDS_A_LINE)
    for count in range(1, len(words)):
        start, end = " ".join(words[:count]), " ".join(words[count:])
        is_day = is_weekday(start) or looks_like_date(start)
        is_figure = is_number(end) or looks_like_date(end)
        if start[-1] not in ",;:" and (
            (is_day and end[0].isalpha() and could_be_played(end))
            or (is_figure and end[0].isalnum() and could_be_played(start))
            or (is_role(end) and is_word(start))
        ):
            return [start, end]
    return _at_dash(line)


def _delimited(lines: Sequence[str], mark: str) -> Iterator[tuple[int, list[str], str]]:
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if len(line) > limits.MAX_ROWS:  # A list can be all on one line.
            limits.check_rows(line.count(mark))
        if not line[:1].isalpha():
            if is_comment(line):
                yield number, [line.rstrip(mark + " ")], ""
                continue
            if mark == "|" and line.startswith("| ") and line.rstrip().endswith(" |"):
                line = line[1:]  # The border of a Markdown table.
        if '"' in line:
            yield number, _quoted(number, line, (rest for _, rest in numbered), mark), line
        else:
            yield number, line.split(mark), line


def _quoted(number: int, line: str, following: Iterator[str], mark: str) -> list[str]:
    """One CSV record, which takes more lines from `following` if a quoted cell runs on."""
    record = (f"{each}\n" for each in chain([line], following))
    reader = csv.reader(record, delimiter=mark, skipinitialspace=True, strict=True)
    try:
        return next(reader)
    except csv.Error as error:
        # Read leniently, such a cell would swallow the rows below it.
        if reader.line_num > 1:
            raise UnreadableList(
                _("Line %(line)s opens a quotation that is not closed. Add or remove the mark.")
                % {"line": number}
            ) from error
    # Not strict CSV: either spaces follow a closing mark, or the marks are part of the text.
    closed = re.sub(rf'"[ \xa0]+(?=[{mark}]|$)', '"', line)
    try:
        return next(csv.reader([closed], delimiter=mark, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(mark)
