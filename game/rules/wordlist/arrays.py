"""Reads JSON, and arrays copied from source code."""

import json
import re
from collections.abc import Iterator
from typing import Any

from game.rules.wordlist import limits
from game.rules.wordlist.cells import mostly, tidy
from game.rules.wordlist.dates import looks_like_date
from game.rules.wordlist.errors import UnreadableList
from game.rules.wordlist.names import field_named
from game.rules.wordlist.records import Row, WordList
from game.rules.wordlist.tables import gather, read_table

# Comments, then perhaps "const words =", then the opening bracket.
_OPENING = re.compile(
    r"(?:\s*+(?:#|//).*+)*+\s*+(?:[\w .:<>\[\]]{1,80}=\s*+|export default )?"
    r"(?=[\[{]\s*+(?:[\"'\u201c\u2018\[\]{}#/]|\w++\s*+[,:]))"
)
_BETWEEN_ITEMS = re.compile(r"[\s,]*")
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
_MAX_KEYS = 100

Items = list[tuple[int, Any]]


def read_array(text: str, result: WordList) -> list[Row] | None:
    """None if the text is no array."""
    opening = _OPENING.match(text)
    if not opening:
        return None
    start = opening.end()
    text = text.rstrip().removesuffix(";")
    try:
        return _rows(_items(text, start, result))
    except RecursionError:
        raise UnreadableList("The brackets are nested too deeply for a list of words.") from None
    except json.JSONDecodeError as error:
        inside = text[start + 1 : -1]
        if text[-1] not in "]}" or re.search(r"[\[{]|[\"']\s*+:", inside):
            raise UnreadableList(
                f"Line {error.lineno} is not valid JSON: {error.msg.lower()}."
            ) from None
    # Single quotation marks, or none: between the brackets it is a list like any other.
    uncommented = re.sub(r"(?<=,)[ \t]*+(?:#|//).*", "", inside)
    return read_table("\n" * text.count("\n", 0, start) + uncommented)


def _items(text: str, start: int, result: WordList) -> Items:
    if text[start] == "[":
        return list(_walk(text, start + 1, closing="]"))
    objects = list(_walk(text, start, closing=""))
    line, first = objects[0]
    if len(objects) > 1 or not isinstance(first, dict):
        return objects
    lists = [key for key, value in first.items() if isinstance(value, list)]
    named = [key for key in lists if field_named(key) == "word"]
    if len(named or lists) == 1:
        key = (named or lists)[0]
        if others := [tidy(other) for other in lists if other != key]:
            result.notice(f"Only “{tidy(key)}” was read, not: {', '.join(others[:10])}.")
        return [(line, item) for item in first[key]] if text.count("[") > 1 else _only_array(text)
    if lists:
        raise UnreadableList("The file holds several lists. Import them one at a time.")
    if "word" in map(str.lower, first):
        return objects
    names = ("date", "word") if mostly(list(first), looks_like_date) else ("word", "definition")
    return [
        (line, {names[0]: key} | (value if isinstance(value, dict) else {names[1]: value}))
        for key, value in first.items()
    ]


def _only_array(text: str) -> Items:
    return list(_walk(text, text.index("[") + 1, closing=None))


def _walk(text: str, position: int, closing: str | None) -> Iterator[tuple[int, Any]]:
    """Each value in a run of them, with its line, which `json.loads` would not tell."""
    line, counted = 1, 0
    for count in range(limits.MAX_ROWS + 2):
        limits.check_rows(count)
        gap = _BETWEEN_ITEMS.match(text, position)
        position = gap.end() if gap else position
        rest = text[position : position + 2]
        if rest == closing or (closing is None and rest.startswith("]")):
            return
        line += text.count("\n", counted, position)
        counted = position
        value, position = _DECODER.raw_decode(text, position)
        yield line, value


def _rows(items: Items) -> list[Row]:
    keys = list(dict.fromkeys(key for _, item in items if isinstance(item, dict) for key in item))
    if len(keys) > _MAX_KEYS or (keys and "word" not in map(field_named, keys)):
        raise UnreadableList('Each object in the list needs a "word".')

    def cells(item: Any) -> list[str]:
        if isinstance(item, dict):
            return [_cell(item.get(key)) for key in keys]
        return [_cell(value) for value in (item if isinstance(item, list) else [item])]

    if not any(isinstance(item, dict | list) for _, item in items):
        keys = ["word"]  # So that no item is taken for a heading.
    header = [Row(0, [tidy(key) for key in keys])] if keys else []
    return header + gather((line, cells(item)) for line, item in items)


def _cell(value: Any) -> str:
    if value is None:
        return ""
    # Anything but text keeps a mark of its kind, so that JSON's true is not taken for a word.
    return tidy(value) if isinstance(value, str) else f"<{json.dumps(value)}>"
