"""The word lists' filters and search."""

import re
from typing import Any

from django.contrib import admin
from django.db.models import Case, Exists, OuterRef, Q, QuerySet, When
from django.http import HttpRequest

from game import clock
from game.models import Puzzle, Role, Word
from game.rules.wordlist.cells import fold
from game.rules.words import LENGTHS, MAX_LENGTH

MOST_SEARCH_TERMS = 100


def past_days() -> QuerySet[Puzzle]:
    """The outer query's word's days before today. Counting today or later would give words away."""
    return Puzzle.objects.filter(answer=OuterRef("pk"), date__lt=clock.today())


def search_terms(typed: str) -> list[str]:
    terms = re.findall("[a-z]+", fold(typed))
    return [term for term in terms if len(term) <= MAX_LENGTH][:MOST_SEARCH_TERMS]


def matching(terms: list[str], lookup: str) -> Q:
    """Any of the terms; with none, no word."""
    return Q(Q(pk__in=[]), *(Q((f"text__{lookup}", term)) for term in terms), _connector=Q.OR)


def closeness(terms: list[str]) -> Case:
    return Case(When(text__in=terms, then=0), When(matching(terms, "startswith"), 1), default=2)


class ConditionFilter(admin.SimpleListFilter):
    """A filter declared as a label and a condition for each of its values."""

    def conditions(self) -> dict[str, tuple[str, Q]]:
        raise NotImplementedError

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, label) for value, (label, _) in self.conditions().items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Word]) -> QuerySet[Word]:
        value = self.value()
        if value is None:
            return queryset
        # An unknown value selects nothing, lest "select all" reach the whole bank by mistake.
        _, condition = self.conditions().get(value, ("", Q(pk__in=[])))
        return queryset.filter(condition)


class RoleFilter(ConditionFilter):
    title = "role"
    parameter_name = "role__exact"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        return {role: (label, Q(role=role)) for role, label in Role.choices}


class LengthFilter(ConditionFilter):
    title = parameter_name = "length"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        return {str(length): (f"{length} letters", Q(length=length)) for length in LENGTHS}


class DifficultyFilter(ConditionFilter):
    title = "difficulty"
    parameter_name = "level"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        return {
            "easier": ("Easier: under 4", Q(difficulty__lt=4)),
            "middling": ("Middling: 4 to 4.4", Q(difficulty__gte=4, difficulty__lt=4.5)),
            "harder": ("Harder: 4.5 and over", Q(difficulty__gte=4.5)),
            "unrated": ("Not rated", Q(difficulty__isnull=True)),
        }


class UseFilter(ConditionFilter):
    title = "use"
    parameter_name = "used"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        used = Q(Exists(past_days()))
        return {"yes": ("Used before today", used), "no": ("Not used before today", ~used)}


class DefinitionFilter(ConditionFilter):
    title = "definition"
    parameter_name = "defined"

    def conditions(self) -> dict[str, tuple[str, Q]]:
        return {"no": ("Missing", Q(definition="")), "yes": ("Present", ~Q(definition=""))}
