"""What a save may hold: the parts of a game state (see docs/storage.md), and nothing else.

These are plain functions, since a first upload has thousands of entries, and since a serializer
would pass "5" for 5, which is stored as it came.
"""

import json
import re
from collections.abc import Callable
from typing import Any

from saves.models import LONGEST_NAME

Check = Callable[[Any], bool]

REMOVED = "null"
# For the fields that are not named here, which a browser keeps without knowing them.
MOST_UNKNOWN_BYTES = 400
MOST_ENTRY_BYTES = 12_000

_encoder = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"))


def _whole(low: int, high: int) -> Check:
    return lambda value: type(value) is int and low <= value <= high


def _text(pattern: str) -> Check:
    matches = re.compile(pattern, re.DOTALL).fullmatch
    return lambda value: isinstance(value, str) and bool(matches(value))


def _list_of(check: Check, most: int = 20) -> Check:
    return lambda value: isinstance(value, list) and len(value) <= most and all(map(check, value))


def _or_null(check: Check) -> Check:
    return lambda value: value is None or check(value)


def _object(fields: dict[str, Check], most_unknown: int = 80) -> Check:
    def check(value: Any) -> bool:
        if not isinstance(value, dict) or not all(ok(value.get(n)) for n, ok in fields.items()):
            return False
        unknown = {name: value[name] for name in value.keys() - fields.keys()}
        return not unknown or len(_encoder.encode(unknown).encode()) <= most_unknown

    return check


def _number(value: Any) -> bool:
    return type(value) in (int, float)


def _flag(value: Any) -> bool:
    return isinstance(value, bool)


def _color(value: Any) -> bool:
    return value in ("g", "y", "x")


_id, _count, _small = _whole(0, 2**53), _whole(0, 100_000), _whole(0, 21)
_date, _word = _text(r"\d{4}-\d\d-\d\d"), _text(".{1,60}")
# A spelling's row may have marks beside its 20 letters.
_guesses = _list_of(
    _object(
        {"guess": _word, "colors": _list_of(_color, 60), "missing": _or_null(_list_of(_count, 60))}
    )
)
_PLAYED = {
    "wordId": _id,
    "length": _small,
    "maxTries": _small,
    "mode": _text("daily|archive|practice|challenge"),
    "startedAt": _number,
    "date": _or_null(_date),
    "pattern": _or_null(_word),
    "clue": _or_null(_text(".*")),
    "sentence": _or_null(_text(".*")),
    "set": _or_null(_object({"id": _id, "title": _text(".{0,200}"), "position": _count})),
    "hints": _or_null(_list_of(_object({"letter": _text("."), "position": _or_null(_small)}))),
}
_game = _object(_PLAYED | {"guesses": _guesses}, MOST_UNKNOWN_BYTES)
_result = _object(
    _PLAYED
    | {"guesses": _or_null(_guesses), "finishedAt": _number, "won": _flag, "tries": _small}
    | {"word": _word, "display": _or_null(_word)},
    MOST_UNKNOWN_BYTES,
)
_opening = _object(
    dict.fromkeys(["played", "won", "currentStreak", "maxStreak"], _count)
    | {"bars": _list_of(_count), "date": _date}
)
_place = _object({"round": _text("[0-9a-z]{0,12}"), "wordId": _id})
_settings = _object({}, MOST_UNKNOWN_BYTES)
_NOT_GAMES = {"opening": _opening, "settings": _settings, "set": _place}
_NAME = re.compile(r"opening|settings|set:[0-9]{1,16}|(daily|practice|challenge):.*")


def _is_valid(name: str, value: Any) -> bool:
    if len(name) > LONGEST_NAME or not name.isprintable() or not _NAME.fullmatch(name):
        return False
    if value is None:
        return True
    is_result = isinstance(value, dict) and "finishedAt" in value
    if check := _NOT_GAMES.get(name.partition(":")[0]):
        return not is_result and check(value)
    return (_result if is_result else _game)(value)


def to_text(name: str, value: Any) -> str | None:
    """An entry as it is stored, or None if a game state could not hold it."""
    try:
        text = _encoder.encode(value) if _is_valid(name, value) else None
        return text if text and len(text.encode()) <= MOST_ENTRY_BYTES else None
    except (ValueError, RecursionError):  # Infinity, a lone surrogate, or deep nesting.
        return None
