"""Form fields that the admin's pages share."""

from datetime import date
from typing import Any

from django import forms
from django.core.validators import URLValidator
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from game import schedule
from game.i18n import format_number
from game.models import Edition, LockedDay
from game.rules.lists.dates import YEARS
from game.rules.lists.limits import MAX_TEXT_LENGTH
from game.rules.spelling import (
    FEWEST_LETTERS,
    MOST_LETTERS,
    PLAYABLE_LENGTHS,
    BadSpelling,
    is_same_word,
    read_spelling,
)
from game.words import dictionary

AS_TYPED = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
ANY_WORD = format_lazy(
    _("A word, name or phrase of {fewest} to {most} letters."),
    fewest=FEWEST_LETTERS,
    most=MOST_LETTERS,
)
# Roomy enough that a browser cuts no word short, and a long one gets its own message.
LONGEST_TYPED = 200


def tidy(text: str) -> str:
    # Browsers send CRLF, which would count as an edit of a text that nobody touched.
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


class WordField(forms.CharField):
    """Gives a word's spelling. Its form sets `edition`, whose letters it must have."""

    edition: Edition
    lengths = PLAYABLE_LENGTHS

    def __init__(self, **options: Any) -> None:
        # With autocomplete, the browser would offer hidden words back to the curator.
        options.setdefault("label", _("Word"))
        super().__init__(widget=forms.TextInput(AS_TYPED), max_length=LONGEST_TYPED, **options)

    def clean(self, value: Any) -> str:
        if not (typed := super().clean(value)):
            return ""
        language = self.edition.alphabet
        try:
            tiles, display = read_spelling(typed, language, self.lengths)
        except BadSpelling as fault:
            raise forms.ValidationError(str(fault)) from None
        known = dictionary.find([tiles], self.edition).get(tiles)
        if known is None or not display.islower():
            return display
        # Whoever types "paris" or PARIS has said nothing of capitals, so the dictionary's stand.
        same = (each for each in known.spellings if is_same_word(each, display, language))
        return next(same, display)


class ProseField(forms.CharField):
    widget = forms.Textarea({"rows": 2, "cols": 60, "class": "prose"})
    # The text in the database, which may stay even if it is past the limit.
    saved = ""

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")

    def validate(self, value: str) -> None:
        super().validate(value)
        if len(value) > MAX_TEXT_LENGTH and value != tidy(self.saved):
            fault = _("This can have up to %(most)s characters, and it has %(count)s.")
            counts = {"most": format_number(MAX_TEXT_LENGTH), "count": format_number(len(value))}
            raise forms.ValidationError(fault % counts)


class WebAddressField(forms.CharField):
    """Takes example.org/games for https://example.org/games."""

    widget = forms.TextInput({"inputmode": "url", "spellcheck": "false", "class": "wide-field"})
    default_validators = [
        URLValidator(
            ["https", "http"], message=_("Write an address like https://example.org/games.")
        )
    ]

    def to_python(self, value: Any) -> str:
        typed = super().to_python(value) or ""
        return f"https://{typed}" if typed and "://" not in typed else typed


class DayField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    # What a date input sends. 03/04/2027 could be either of two days.
    input_formats = ["%Y-%m-%d"]

    def validate(self, value: date | None) -> None:
        super().validate(value)
        if value and value.year not in YEARS:
            raise forms.ValidationError(_("Check the year."))


def check_future(day: date, edition: Edition) -> date:
    if edition.clocks.has_begun(day):
        locked = " ".join([str(LockedDay()), str(_("Choose tomorrow or later."))])
        raise forms.ValidationError(schedule.team_ahead(edition) or locked)
    return day


def check_unplayed(day: date, edition: Edition) -> date:
    """As `check_future`, but today will do until its first guess."""
    is_open = day == edition.clock.today() and not schedule.is_today_begun(edition)
    return day if is_open else check_future(day, edition)
