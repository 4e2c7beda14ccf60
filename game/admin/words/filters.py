"""The word lists' filters and search."""

import re
from typing import Any

from django.contrib import admin
from django.db.models import Case, Exists, OuterRef, Q, QuerySet, When
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from game.admin.request import AdminRequest
from game.models import Edition, Puzzle, Role, Word
from game.models.words import NO_WORD
from game.rules.languages import Language
from game.rules.spelling import MOST_LETTERS, tiles_of
from game.words import secret

MOST_SEARCH_TERMS = 100


def past_days(edition: Edition) -> QuerySet[Puzzle]:
    """The outer query's word's past days. Counting any that is hidden would give words away."""
    return Puzzle.objects.of(edition).filter(
        answer=OuterRef("text"), date__lt=secret.first_hidden_day(edition)
    )


def search_terms(typed: str, language: Language) -> list[str]:
    tiles = " ".join(tiles_of(part, language) for part in typed.split())
    terms = re.findall(r"[^\W\d_]+", tiles)
    return [term for term in terms if len(term) <= MOST_LETTERS][:MOST_SEARCH_TERMS]


def matching(terms: list[str], lookup: str) -> Q:
    """Any of the terms; with none, no word."""
    return Q(NO_WORD, *(Q((f"text__{lookup}", term)) for term in terms), _connector=Q.OR)


def closeness(terms: list[str]) -> Case:
    return Case(When(text__in=terms, then=0), When(matching(terms, "startswith"), 1), default=2)


class ConditionFilter(admin.SimpleListFilter):
    """A filter declared as a label and a condition for each of its values."""

    request: AdminRequest

    def conditions(self) -> dict[str, tuple[str, Q]]:
        raise NotImplementedError

    def lookups(self, request: AdminRequest, model_admin: Any) -> list[tuple[str, str]]:
        self.known = self.conditions()
        return [(value, label) for value, (label, _) in self.known.items()]

    def queryset(self, request: AdminRequest, queryset: QuerySet[Word]) -> QuerySet[Word]:
        if (value := self.value()) is None:
            return queryset
        # An unknown value finds nothing, lest "select all" reach every word by mistake.
        return queryset.filter(self.known[value][1]) if value in self.known else queryset.none()


class RoleFilter(ConditionFilter):
    title = gettext_lazy("role")
    parameter_name = "role__exact"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        return {role: (str(role.label), Q(seen_role=role)) for role in Role}


class LengthFilter(ConditionFilter):
    title = gettext_lazy("length")
    parameter_name = "length"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        edition = self.request.edition
        own = Word.objects.of(edition).values_list("length", flat=True).distinct()
        lengths = sorted({*edition.alphabet.lengths, *own})
        return {
            str(length): (
                ngettext("%(count)d letter", "%(count)d letters", length) % {"count": length},
                Q(length=length),
            )
            for length in lengths
        }


class DifficultyFilter(ConditionFilter):
    title = gettext_lazy("difficulty")
    parameter_name = "level"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        return {
            "easier": (_("Easier: under 4"), Q(difficulty__lt=4)),
            "middling": (_("Middling: 4 to 4.4"), Q(difficulty__gte=4, difficulty__lt=4.5)),
            "harder": (_("Harder: 4.5 and over"), Q(difficulty__gte=4.5)),
            "unrated": (_("Not rated"), Q(difficulty__isnull=True)),
        }


class UseFilter(ConditionFilter):
    # Translators: Whether a word has been a daily word.
    title = gettext_lazy("use")
    parameter_name = "used"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        used = Q(Exists(past_days(self.request.edition)))
        return {"yes": (_("Used before today"), used), "no": (_("Not used before today"), ~used)}


class DefinitionFilter(ConditionFilter):
    title = gettext_lazy("meaning")
    parameter_name = "defined"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        return {
            "no": (_("Without a meaning"), Q(definition="")),
            "yes": (_("With a meaning"), ~Q(definition="")),
        }
