"""gettext for the rules, which have no Django. It is English until the site sets `translator`."""

from gettext import NullTranslations
from typing import Any

translator: Any = NullTranslations()


def gettext(sentence: str) -> str:
    return str(translator.gettext(sentence))


def ngettext(one: str, other: str, count: int) -> str:
    return str(translator.ngettext(one, other, count))


def gettext_noop(sentence: str) -> str:
    """Marks a constant, which goes through `gettext` where it is used."""
    return sentence
