"""Reads JSON, and a plain array copied from a program. Other code is refused."""

import json
import re
from collections.abc import Iterator
from typing import Any

from game.rules.lists import limits
from game.rules.lists.cells import clean_text
from game.rules.lists.dates import looks_like_date
from game.rules.lists.errors import UnreadableList
from game.rules.lists.headings import WORD_HEADINGS, heading_name
from game.rules.lists.tables import Row, Table, gather, shorten
from game.rules.wording import gettext as _
from game.rules.wording import gettext_noop

# Comments and imports, then perhaps "const words =", then the opening bracket.
_OPENING = re.compile(
    r"(?:\s*+(?:(?:#|//|import |from |['\"]use strict).*+|/\*(?s:.*?)\*/))*+\s*+"
    r"(?:[\w .:<>\[\]$]{1,80}=\s*+(?:[\w .]{1,20}\()?|export default )?"
    r"(?=(?<=[= ])\(\s*+[\"']|[\[{]\s*+(?:[\"'\u201c\u2018\[\]{}#/]|\w++\s*+[,:]))"
)
_COMMENT = re.compile(r"(?:^|(?<=[\s,\[]))(?:#|//).*|/\*[^*]*+\*/")
_QUOTED = re.compile(r"[\"'`\u2018\u201c](.*)[\"'`\u2019\u201d]")
_NEXT_ITEM = re.compile(r"[^\s,;]|\Z")
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
_SEVERAL = gettext_noop(
    "The file holds several lists, or words in groups. Import one list at a time."
)

# Values, each with its line.
Items = list[tuple[int, Any]]


def read_array(text: str) -> Table | None:
    """None if the text is no array or object."""
    if not (opening := _OPENING.match(text)):
        return None
    limits.check_cells(text.count(","))
    # The decoder builds a nested list whole, so one that must be too long is refused first.
    items_each = max(text.count('",'), text.count('":')) // (text.count("[") + text.count("{") or 1)
    limits.check_rows(items_each)
    start = opening.end()
    try:
        items = list(_json_values(text, start))
    except RecursionError:
        raise UnreadableList(_("The brackets are nested too deeply for a list.")) from None
    except json.JSONDecodeError as error:
        fault = _("Line %(line)s is not valid JSON: %(fault)s.")
        fault %= {"line": error.lineno, "fault": error.msg.lower()}
        return _from_items(_plain_array(text, start, fault))
    if text[start] == "{" and len(items) == 1:
        return _from_object(*items[0])
    return _from_items(items)


def _json_values(text: str, start: int) -> Iterator[tuple[int, Any]]:
    """The items of an array, or a run of objects. `json.loads` would not tell their lines."""
    is_array = text[start] == "["
    line, counted, position = 1, 0, start + is_array
    for count in range(limits.MAX_ROWS + 2):
        limits.check_rows(count)
        position = next(_NEXT_ITEM.finditer(text, position)).start()
        following = text[position : position + 1]
        if following == "]" if is_array else count and following != "{":
            _check_rest(text[position + is_array :])
            return
        line += text.count("\n", counted, position)
        counted = position
        value, position = _DECODER.raw_decode(text, position)
        yield line, value


def _check_rest(rest: str) -> None:
    """What follows the list, such as "export default words", must hold no words of its own."""
    if re.search(r"\[[^\[\],]*+,|[\"'].*[\"']", _COMMENT.sub("", rest)):
        raise UnreadableList(_(_SEVERAL))


def _plain_array(text: str, start: int, fault: str) -> Items:
    """Single quotation marks, comments, or no marks at all: but only words between the commas."""
    closing = "])}"["[({".index(text[start])]
    inside, closed, rest = _COMMENT.sub("", text[start + 1 :]).partition(closing)
    limits.check_rows(inside.count(","))
    lines = enumerate(inside.split("\n"), text.count("\n", 0, start) + 1)
    items = [(n, part.strip()) for n, line in lines for part in line.split(",") if part.strip()]
    is_mixed = len({bool(_QUOTED.fullmatch(item)) for _, item in items}) > 1
    if not closed or is_mixed or re.search(r"[\[{:]", inside):
        advice = _(
            "Of JavaScript, Python or other code, only a plain array is read. "
            "Save the rest as JSON or CSV."
        )
        raise UnreadableList(f"{fault} {advice}")
    _check_rest(rest)
    return [(line, _QUOTED.sub(r"\1", item)) for line, item in items]


def _from_object(line: int, whole: dict[str, Any]) -> Table:
    """One list among other fields, one record, or a row for each key."""
    lists = [key for key, value in whole.items() if isinstance(value, list)]
    if len(lists) > 1:
        raise UnreadableList(_(_SEVERAL))
    if "word" in map(heading_name, whole.keys() - lists):
        return _from_items([(line, whole)])
    if lists:
        limits.check_rows(len(whole[lists[0]]))
        others = ", ".join([f"“{shorten(key)}”" for key in whole if key not in lists][:10])
        notice = _("Only “%(name)s” was read, not %(others)s.")
        notices = [notice % {"name": shorten(lists[0]), "others": others}] if others else []
        return _from_items([(line, item) for item in whole[lists[0]]])._replace(notices=notices)
    if not any(isinstance(value, dict) for value in whole.values()):
        return _from_items([(line, list(pair)) for pair in whole.items()])._replace(
            has_header=False
        )
    if not all(isinstance(value, dict) for value in whole.values()):
        raise UnreadableList(_(_SEVERAL))
    name = "date" if all(map(looks_like_date, whole)) else ""
    return _from_items([(line, {name: key} | value) for key, value in whole.items()])


def _from_items(items: Items) -> Table:
    objects = [item for _, item in items if isinstance(item, dict)]
    keys = list(dict.fromkeys(key for item in objects for key in item))
    word_keys = [key for key in keys if WORD_HEADINGS.get(heading_name(key)) == "word"]
    if len(keys) > limits.SAMPLE_COLUMNS or any(
        isinstance(item.get(key), dict | list) for item in objects for key in word_keys
    ):
        raise UnreadableList(_(_SEVERAL))

    def cells(item: Any) -> list[str]:
        if isinstance(item, dict):
            return [_cell(item.get(key)) for key in keys]
        return [_cell(value) for value in (item if isinstance(item, list) else [item])]

    rows = gather((line, cells(item), "") for line, item in items)
    if keys:
        return Table([Row(0, [clean_text(key) for key in keys]), *rows], has_header=True)
    is_flat = not any(isinstance(item, list) for _, item in items)
    return Table(rows, has_header=False if is_flat else None)


def _cell(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return clean_text("; ".join(value))
    if value is None or isinstance(value, str):
        return clean_text(value or "")
    # Like a spreadsheet's error, so that it is refused wherever it would be used.
    return "#VALUE!" if isinstance(value, dict | list) else f"<{json.dumps(value)}>"
