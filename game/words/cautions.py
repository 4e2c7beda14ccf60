"""Reasons to think twice about a word as an answer. None of them forbids it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import date
from typing import NamedTuple

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from game.i18n import day_name
from game.models import Edition, Guesses, Puzzle, Role
from game.rules.languages import ENGLISH
from game.rules.words import MIN_LENGTH
from game.words import dictionary, secret

# A word that comes up twice within this many days is a repeat.
REPEAT_DAYS = 90

PLURAL = _("This looks like a plural, which players do not expect as an answer.")
BLOCKED = _("This word is blocked.")
# It names no day, since that would give away a hidden word.
REPEAT = format_lazy(_("This word is on another day within {count} days."), count=REPEAT_DAYS)


class Use(NamedTuple):
    """A word as an answer, on a day or on none."""

    text: str
    day: date | None = None
    spelling: str = ""  # Empty means the tiles.


def check(uses: Collection[Use], *, edition: Edition) -> dict[Use, list[str]]:
    """The warnings, as sentences that do not name the word, for each use that has any."""
    texts = {use.text for use in uses}
    known = dictionary.find(texts, edition)
    blocked = {text for text, word in known.items() if word.role == Role.BLOCKED}
    plural = plurals(texts, edition=edition)
    repeated = repeats({u.day: u.spelling or u.text for u in uses if u.day}, edition=edition)
    found: dict[Use, list[str]] = defaultdict(list)
    for use in uses:
        if use.text in blocked:
            found[use].append(str(BLOCKED))
        if use.text in plural:
            found[use].append(str(PLURAL))
        if use.day in repeated:
            found[use].append(_repeat_warning(repeated[use.day], edition))
    return dict(found)


def plurals(texts: Iterable[str], *, edition: Edition) -> set[str]:
    """Only where guesses come from the English dictionary: a spelling list is full of plurals."""
    if edition.alphabet != ENGLISH or edition.guesses == Guesses.ANY:
        return set()
    singulars = {text: stems for text in texts if (stems := _possible_singulars(text))}
    known = dictionary.find({stem for stems in singulars.values() for stem in stems}, edition)
    # The bank has no three-letter words to look up, so CATS and BOXES go by their shape.
    return {
        text
        for text, stems in singulars.items()
        if any(stem in known or len(stem) == MIN_LENGTH - 1 for stem in stems)
    }


def repeats(planned: Mapping[date, str], *, edition: Edition) -> dict[date, date]:
    """For each planned day whose spelling is a repeat, the nearest other day that has it."""
    if not planned:
        return {}
    # Marks tell words apart (were, we're), and so do accents except in English.
    language = edition.alphabet
    plain = language.fold if language == ENGLISH else language.lower
    rows = Puzzle.objects.of(edition).dailies().values_list("date", "answer", "display")
    stored = {day: display or text for day, text, display in rows if day}
    days_of: dict[str, list[date]] = defaultdict(list)
    for day, spelling in {**stored, **planned}.items():
        days_of[plain(spelling)].append(day)
    nearest: dict[date, date] = {}
    for days in days_of.values():
        days.sort()
        for index, day in enumerate(days):
            neighbours = days[max(index - 1, 0) : index] + days[index + 1 : index + 2]
            if day in planned and neighbours:
                gap, other = min((abs((other - day).days), other) for other in neighbours)
                if gap <= REPEAT_DAYS:
                    nearest[day] = other
    return nearest


def _repeat_warning(other: date, edition: Edition) -> str:
    if other < secret.first_hidden_day(edition):
        return _("This was the word on %(day)s.") % {"day": day_name(other)}
    return str(REPEAT)


def _possible_singulars(text: str) -> list[str]:
    if not text.endswith("s") or text.endswith(("ss", "us", "is")):
        return []
    stems = [text[:-1]]
    if text.endswith("ies"):
        stems.append(f"{text[:-3]}y")
    if text.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        stems.append(text[:-2])
    return stems
