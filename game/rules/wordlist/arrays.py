"""Reads JSON, and a plain array copied from a program. Other code is refused."""

import json
import re
from collections.abc import Iterator
from typing import Any

from game.rules.wordlist import limits
from game.rules.wordlist.cells import tidy
from game.rules.wordlist.dates import looks_like_date
from game.rules.wordlist.errors import UnreadableList
from game.rules.wordlist.names import field_named, is_column_name
from game.rules.wordlist.records import Grid, Row, shorten

# Comments and imports, then perhaps "const words =", then the opening bracket.
_OPENING = re.compile(
    r"(?:\s*+(?:(?:#|//|import |from |['\"]use strict).*+|/\*(?s:.*?)\*/))*+\s*+"
    r"(?:[\w .:<>\[\]$]{1,80}=\s*+(?:[\w .]{1,20}\()?|export default )?"
    r"(?=(?<=[= ])\(\s*+[\"']|[\[{]\s*+(?:[\"'\u201c\u2018\[\]{}#/]|\w++\s*+[,:]))"
)
_COMMENT = re.compile(r"(?:^|(?<=[\s,\[]))(?:#|//).*|/\*[^*]*+\*/")
_QUOTED = re.compile(r"[\"'`\u2018\u201c].*[\"'`\u2019\u201d]")
_BETWEEN_ITEMS = re.compile(r"[\s,;]*")
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
_SEVERAL = "The file holds several lists, or words in groups. Import one list at a time."

Items = list[tuple[int, Any]]


def read_array(text: str) -> Grid | None:
    """None if the text is no array or object."""
    opening = _OPENING.match(text)
    if not opening:
        return None
    limits.check_cells(text.count(","))
    start = opening.end()
    if text[start] == "(":
        return _from_items(_plain_array(text, start, "This is not JSON."))
    try:
        items = list(_walk(text, start + (text[start] == "[")))
    except RecursionError:
        raise UnreadableList("The brackets are nested too deeply for a list of words.") from None
    except json.JSONDecodeError as error:
        fault = f"Line {error.lineno} is not valid JSON: {error.msg.lower()}."
        return _from_items(_plain_array(text, start, fault))
    if text[start] == "{" and len(items) == 1:
        return _from_object(*items[0], text)
    return _from_items(items)


def _walk(text: str, position: int, *, is_whole: bool = True) -> Iterator[tuple[int, Any]]:
    """Each value in a run of them, with its line, which `json.loads` would not tell."""
    line, counted = 1, 0
    in_array = text[position - 1 : position] == "["
    for count in range(limits.MAX_ROWS + 2):
        limits.check_rows(count)
        gap = _BETWEEN_ITEMS.match(text, position)
        position = gap.end() if gap else position
        if text.startswith("]", position) if in_array else not text.startswith("{", position):
            if is_whole:
                _check_rest(text[position + in_array :])
            return
        line += text.count("\n", counted, position)
        counted = position
        value, position = _DECODER.raw_decode(text, position)
        yield line, value


def _check_rest(rest: str) -> None:
    """What follows the list, such as "export default words", must hold no words of its own."""
    if re.search(r"\[[^\[\],]*+,|[\"'].*[\"']", _COMMENT.sub("", rest)):
        raise UnreadableList(_SEVERAL)


def _plain_array(text: str, start: int, fault: str) -> Items:
    """Single quotation marks, comments, or no marks at all: but only words between the commas."""
    closing = "])}"["[({".index(text[start])]
    inside, closed, rest = _COMMENT.sub("", text[start + 1 :]).partition(closing)
    limits.check_rows(inside.count(","))
    lines = enumerate(inside.split("\n"), text.count("\n", 0, start) + 1)
    items = [(n, part.strip()) for n, line in lines for part in line.split(",") if part.strip()]
    is_mixed = len({bool(_QUOTED.fullmatch(item)) for _, item in items}) > 1
    if not closed or is_mixed or re.search(r"[\[{:]", inside):
        raise UnreadableList(
            f"{fault} Of JavaScript, Python or other code, only a plain array of words is read. "
            "Save the rest as JSON or CSV."
        )
    _check_rest(rest)
    return items


def _from_object(line: int, whole: dict[str, Any], text: str) -> Grid:
    lists = [key for key, value in whole.items() if isinstance(value, list)]
    if len(chosen := [key for key in lists if field_named(key) == "word"] or lists) == 1:
        key = chosen[0]
        items = [(line, item) for item in whole[key]]
        if text.count("[") == 1:
            items = list(_walk(text, text.index("[") + 1, is_whole=False))
        others = [f"“{shorten(other)}”" for other in whole if other != key][:10]
        notice = f"Only “{shorten(key)}” was read, not {', '.join(others)}."
        return _from_items(items)._replace(notices=[notice] if others else [])
    if lists:
        raise UnreadableList(_SEVERAL)
    if ("word" in map(field_named, whole) and all(map(is_column_name, whole))) or "word" in map(
        str.lower, whole
    ):
        return _from_items([(line, whole)])
    objects = [value for value in whole.values() if isinstance(value, dict)]
    if not objects:
        pairs = ((line, [tidy(key), _cell(value)], "") for key, value in whole.items())
        return Grid(rows=limits.gather(pairs), is_keyed=True)
    for each in objects:
        # Without a field that we know, the keys may as well be the names of groups.
        has_list = any(isinstance(v, list) and not is_column_name(k) for k, v in each.items())
        if has_list or (each and not any(map(field_named, each))):
            raise UnreadableList(_SEVERAL)
    keys, values = ("date", "word") if looks_like_date(next(iter(whole))) else ("word", "meaning")
    return _from_items(
        [(line, {keys: k} | (v if isinstance(v, dict) else {values: v})) for k, v in whole.items()]
    )


def _from_items(items: Items) -> Grid:
    objects = [item for _, item in items if isinstance(item, dict)]
    keys = list(dict.fromkeys(key for item in objects for key in item))
    if len(keys) > limits.SAMPLE or (keys and "word" not in map(field_named, keys)):
        raise UnreadableList('Each object in the list needs a "word".')
    words = [key for key in keys if field_named(key) == "word"]
    if any(isinstance(item.get(key), dict | list) for item in objects for key in words):
        raise UnreadableList(_SEVERAL)

    def cells(item: Any) -> list[str]:
        if isinstance(item, dict):
            return [_cell(item.get(key)) for key in keys]
        return [_cell(value) for value in (item if isinstance(item, list) else [item])]

    if not any(isinstance(item, dict | list) for _, item in items):
        keys = ["word"]  # So that no item is taken for a heading.
    heading = [Row(0, [tidy(key) for key in keys])] if keys else []
    return Grid(rows=heading + limits.gather((line, cells(item), "") for line, item in items))


def _cell(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return tidy("; ".join(value))
    if value is None or isinstance(value, str):
        return tidy(value or "")
    # Like a spreadsheet's error, so that it is refused wherever it would be used.
    return "#VALUE!" if isinstance(value, dict | list) else f"<{json.dumps(value)}>"
