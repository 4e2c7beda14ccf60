"""Form fields that the desk's pages share."""

from datetime import date
from typing import Any

from django import forms

from game.models import LockedDay
from game.operations import schedule
from game.rules.wordlist.cells import fold
from game.rules.wordlist.dates import YEARS
from game.rules.wordlist.limits import MAX_TEXT_LENGTH
from game.rules.words import MAX_LENGTH, MIN_LENGTH, is_well_formed


def tidy(text: str) -> str:
    # Browsers send CRLF, which would count as an edit of a text that nobody touched.
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


class WordField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        # With autocomplete, the browser would offer hidden words back to the curator.
        attrs = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
        super().__init__(widget=forms.TextInput(attrs), **options)

    def to_python(self, value: Any) -> str:
        return fold(super().to_python(value) or "")

    def validate(self, value: str) -> None:
        super().validate(value)
        if value and not is_well_formed(value):
            raise forms.ValidationError(
                f"A word has {MIN_LENGTH} to {MAX_LENGTH} letters, and no spaces, digits or signs."
            )


class ProseField(forms.CharField):
    widget = forms.Textarea({"rows": 2, "cols": 60, "class": "prose"})
    # What the site holds already, which stays even if it is past the limit.
    held = ""

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")

    def validate(self, value: str) -> None:
        super().validate(value)
        if len(value) > MAX_TEXT_LENGTH and value != tidy(self.held):
            raise forms.ValidationError(
                f"This can have up to {MAX_TEXT_LENGTH:,} characters, and it has {len(value):,}."
            )


class FutureDayField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    # What a date input sends. 03/04/2027 could be either of two days.
    input_formats = ["%Y-%m-%d"]

    def validate(self, value: date | None) -> None:
        super().validate(value)
        if value and schedule.is_locked(value):
            raise forms.ValidationError(f"{LockedDay()} Choose tomorrow or later.")
        if value and value.year not in YEARS:
            raise forms.ValidationError("That is too far ahead. Check the year.")
