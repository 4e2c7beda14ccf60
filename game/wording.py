"""Which language gettext speaks. It is English wherever nothing has chosen another."""

from contextlib import AbstractContextManager, nullcontext

from django.utils import translation

from game.rules.languages import ENGLISH, LANGUAGES, Language


def speaking(language: Language) -> AbstractContextManager[None]:
    # Switching costs a guess a tenth of its time, and English needs none.
    return nullcontext() if language.code == ENGLISH.code else translation.override(language.tag)


def spoken() -> Language:
    return LANGUAGES[translation.get_language().partition("-")[0]]
