"""Sentences that are kept with their values, and translated only when someone reads them."""

from collections.abc import Iterable
from datetime import date
from typing import Any, TypeAlias

from django.utils.translation import gettext, ngettext

from game.i18n import day_name, format_number

# A plain string is somebody's own text, and is never translated. A list's parts run together.
Text: TypeAlias = "str | float | date | Said | list[Any]"


class Said:
    """`make messages` finds the sentence, as it does one in `gettext`."""

    def __init__(self, sentence: str, /, **values: Text) -> None:
        self.forms, self.values = [sentence], values

    def __str__(self) -> str:
        one, *other = self.forms
        count: Any = self.values.get("count")
        sentence = ngettext(one, other[0], count) if other else gettext(one)
        values = {name: read(value) for name, value in self.values.items()}
        return sentence % values if values else sentence


def counted(one: str, other: str, count: int, /, **values: Text) -> Said:
    """As `ngettext`. The sentences name the number `%(count)s`."""
    said = Said(one, count=count, **values)
    said.forms.append(other)
    return said


def joined(parts: Iterable[Text], separator: str = " ") -> list[Text]:
    return [each for part in parts if part for each in (separator, part)][1:]


def read(text: Text) -> str:
    """In the language that is spoken now."""
    if isinstance(text, list):
        return "".join(map(read, text))
    if isinstance(text, date):
        return day_name(text)
    return format_number(text) if isinstance(text, int | float) else str(text)


def to_json(part: Said | date) -> dict[str, Any]:
    """The `default` of `json.dumps`."""
    if isinstance(part, date):
        return {"@day": part.isoformat()}
    return {"@say": part.forms, **part.values}


def from_json(stored: dict[str, Any]) -> Any:
    """The `object_hook` of `json.loads`."""
    if "@day" in stored:
        return date.fromisoformat(stored["@day"])
    if forms := stored.pop("@say", None):
        said = Said(forms[0], **stored)
        said.forms = forms
        return said
    return stored
