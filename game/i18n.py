"""Which language gettext speaks. It is English wherever nothing has chosen another."""

from contextlib import AbstractContextManager, nullcontext
from datetime import date

from django.conf import settings
from django.utils import dateformat, formats, translation
from django.utils.translation import gettext as gettext
from django.utils.translation import gettext_noop as _
from django.utils.translation import ngettext_lazy

from game.rules.languages import ENGLISH, LANGUAGES, Language

# These take the place of Django's own, which have stray capitals and lack an accent.
DATE_NAMES = [
    # Translators: Months and weekdays, as they are written in the middle of a sentence.
    *(_("January"), _("February"), _("March"), _("April"), _("May"), _("June")),
    *(_("July"), _("August"), _("September"), _("October"), _("November"), _("December")),
    *(_("Monday"), _("Tuesday"), _("Wednesday"), _("Thursday")),
    *(_("Friday"), _("Saturday"), _("Sunday")),
    # Translators: The headings of the archive's columns.
    *(_("Mon"), _("Tue"), _("Wed"), _("Thu"), _("Fri"), _("Sat"), _("Sun")),
]
# Django's own catalogues lack these in some of the languages.
DJANGO_LACKS = [
    _("Error:"),
    ngettext_lazy(
        "This password is too short. It must contain at least %d character.",
        "This password is too short. It must contain at least %d characters.",
    ),
]


def speaking(language: Language) -> AbstractContextManager[None]:
    return translation.override(settings.LANGUAGE_CODE if _is_english(language) else language.tag)


def answering_in(language: Language) -> AbstractContextManager[None]:
    """For a whole request, which begins in English. Switching costs a guess a tenth of its time."""
    return nullcontext() if _is_english(language) else speaking(language)


def _is_english(language: Language) -> bool:
    return language.code == ENGLISH.code


def spoken() -> Language:
    return LANGUAGES[translation.get_language().partition("-")[0]]


def format_number(number: float) -> str:
    return formats.number_format(int(number) if number % 1 == 0 else number, force_grouping=True)


def date_name(day: date) -> str:
    return dateformat.format(day, gettext("j F Y"))


def day_name(day: date) -> str:
    return dateformat.format(day, gettext("l j F Y"))
