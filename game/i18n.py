"""Which language gettext speaks. It is English wherever nothing has chosen another."""

from contextlib import AbstractContextManager, nullcontext

from django.utils import translation
from django.utils.translation import gettext_noop as _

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


def speaking(language: Language) -> AbstractContextManager[None]:
    # Switching costs a guess a tenth of its time, and English needs none.
    return nullcontext() if language.code == ENGLISH.code else translation.override(language.tag)


def spoken() -> Language:
    return LANGUAGES[translation.get_language().partition("-")[0]]
