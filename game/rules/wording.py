"""Translation for the rules, which have no Django. They speak English until `speaker` is set."""

from datetime import date
from types import SimpleNamespace
from typing import Any

# The site puts `game.i18n` in its place.
speaker: Any = SimpleNamespace(
    gettext=str,
    format_number="{:,}".format,
    date_name=date.isoformat,
)


def gettext(sentence: str) -> str:
    return str(speaker.gettext(sentence))


def gettext_noop(sentence: str) -> str:
    """Marks a constant, which goes through `gettext` where it is used."""
    return sentence


def format_number(number: int) -> str:
    return str(speaker.format_number(number))


def date_name(day: date) -> str:
    return str(speaker.date_name(day))
