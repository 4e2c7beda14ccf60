"""The settings that each kind of edition starts with."""

from typing import Any

from game.models import EditionKind, Guesses, Pool
from game.models.editions import WEEKDAYS

_WORKDAYS = ",".join(WEEKDAYS[:5])
# Every preset sets all of these, so one can replace another.
_PUBLIC: dict[str, Any] = {
    "kind": EditionKind.PUBLIC,
    "days": ",".join(WEEKDAYS),
    "pool": Pool.STANDARD,
    "guesses": Guesses.DICTIONARY,
    "hide_table": False,
    "challenges": True,
}
_TEAM = _PUBLIC | {"kind": EditionKind.TEAM, "days": _WORKDAYS}
_CLASS = {
    "kind": EditionKind.CLASS,
    "days": _WORKDAYS,
    "pool": Pool.CHILDREN,
    "guesses": Guesses.ANY,
    "hide_table": True,
    "challenges": False,
}
PRESETS = {"class": _CLASS, "team": _TEAM, "public": _PUBLIC}
