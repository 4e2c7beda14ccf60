"""The word lists' filters and search, for rows in the database and for entries in memory."""

import re
from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from django.contrib import admin
from django.db.models import Case, Exists, OuterRef, Q, QuerySet, When

from game import clock
from game.admin.request import AdminRequest
from game.models import Puzzle, Role, Word
from game.rules.languages import Language
from game.rules.spelling import MOST_LETTERS, tiles_of
from game.words.dictionary import Entry

MOST_SEARCH_TERMS = 100


def past_days() -> QuerySet[Puzzle]:
    """The outer query's word's days before today. Counting today or later would give words away."""
    return Puzzle.everywhere.filter(answer=OuterRef("pk"), date__lt=clock.today())


def search_terms(typed: str, language: Language) -> list[str]:
    tiles = " ".join(tiles_of(part, language) for part in typed.split())
    terms = re.findall(r"[^\W\d_]+", tiles)
    return [term for term in terms if len(term) <= MOST_LETTERS][:MOST_SEARCH_TERMS]


def matching(terms: list[str], lookup: str) -> Q:
    """Any of the terms; with none, no word."""
    return Q(Q(pk__in=[]), *(Q((f"text__{lookup}", term)) for term in terms), _connector=Q.OR)


def closeness(terms: list[str]) -> Case:
    return Case(When(text__in=terms, then=0), When(matching(terms, "startswith"), 1), default=2)


class Condition(NamedTuple):
    label: str
    query: Q
    # The same, of an entry and the last day before today that had it.
    holds: Callable[[Entry, date | None], bool]


# For an unknown value, lest "select all" reach the whole bank by mistake.
_NOTHING = Condition("", Q(pk__in=[]), lambda *_: False)


class ConditionFilter(admin.SimpleListFilter):
    """A filter declared as a condition for each of its values."""

    request: AdminRequest

    def conditions(self) -> dict[str, Condition]:
        raise NotImplementedError

    def chosen(self) -> Condition | None:
        value = self.value()
        return None if value is None else self.conditions().get(value, _NOTHING)

    def lookups(self, request: AdminRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, condition.label) for value, condition in self.conditions().items()]

    def queryset(self, request: AdminRequest, queryset: QuerySet[Word]) -> QuerySet[Word]:
        condition = self.chosen()
        return queryset.filter(condition.query) if condition else queryset


class RoleFilter(ConditionFilter):
    title = "role"
    parameter_name = "role__exact"

    def conditions(self) -> dict[str, Condition]:
        def of(role: Role) -> Condition:
            return Condition(role.label, Q(role=role), lambda entry, _: entry.role == role)

        return {role: of(role) for role in Role}


class LengthFilter(ConditionFilter):
    title = parameter_name = "length"

    def conditions(self) -> dict[str, Condition]:
        def of(size: int) -> Condition:
            label = f"{size} letters"
            return Condition(label, Q(length=size), lambda entry, _: len(entry.text) == size)

        edition = self.request.edition
        own = Word.everywhere.of(edition).values_list("length", flat=True).distinct()
        return {str(size): of(size) for size in sorted({*edition.alphabet.lengths, *own})}


class DifficultyFilter(ConditionFilter):
    title = "difficulty"
    parameter_name = "level"

    def conditions(self) -> dict[str, Condition]:
        def between(label: str, least: float, under: float) -> Condition:
            query = Q(difficulty__gte=least, difficulty__lt=under)
            return Condition(
                label, query, lambda entry, _: least <= (entry.difficulty or -1) < under
            )

        return {
            "easier": between("Easier: under 4", 0, 4),
            "middling": between("Middling: 4 to 4.4", 4, 4.5),
            "harder": between("Harder: 4.5 and over", 4.5, 100),
            "unrated": Condition(
                "Not rated", Q(difficulty__isnull=True), lambda entry, _: entry.difficulty is None
            ),
        }


class UseFilter(ConditionFilter):
    title = "use"
    parameter_name = "used"

    def conditions(self) -> dict[str, Condition]:
        used = Q(Exists(past_days()))
        return {
            "yes": Condition("Used before today", used, lambda _, day: bool(day)),
            "no": Condition("Not used before today", ~used, lambda _, day: not day),
        }


class DefinitionFilter(ConditionFilter):
    title = "definition"
    parameter_name = "defined"

    def conditions(self) -> dict[str, Condition]:
        return {
            "no": Condition("Missing", Q(definition=""), lambda entry, _: not entry.definition),
            "yes": Condition("Present", ~Q(definition=""), lambda entry, _: bool(entry.definition)),
        }
