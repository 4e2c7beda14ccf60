"""Django's list of words, where the database does not hold them as the edition sees them.

A further edition's words are the shipped bank with its own rows laid over it, and a pool narrows
any edition's targets. So the list is worked out in memory, and shows stand-ins: unsaved words whose
id is their tiles. Nothing tells which have a row, since a scheduled word has one.
"""

import re
from collections.abc import Collection, Sequence
from datetime import date
from typing import Any

from django import forms
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import BadRequest
from django.db.models import Max

from game import clock
from game.admin.request import AdminRequest
from game.admin.words import word_filters
from game.models import Edition, Puzzle, Role, Target, Word
from game.words import dictionary
from game.words.dictionary import Entry


def stand_in(entry: Entry, edition: Edition, model: Any = Word) -> Word:
    word: Word = model(edition=edition, **entry._asdict() | {"pk": entry.text})
    word._state.adding = False
    return word


def find(word_id: str, edition: Edition) -> Entry | None:
    """By its tiles, or by its row's id, which the history has."""
    if word_id.isalpha():
        return dictionary.find([word_id], edition).get(word_id)
    if not (word_id.isascii() and word_id.isdigit()):
        return None
    return next(dictionary.own_entries(edition, Word.everywhere.filter(pk=word_id[:20])), None)


class Entries(list[Entry]):
    """What Django's list and its actions ask of a queryset."""

    def filter(self, pk__in: Collection[str]) -> "Entries":
        ticked = set(pk__in)
        return Entries(entry for entry in self if entry.text in ticked)

    def count(self) -> int:
        return len(self)

    def _clone(self) -> "Entries":
        return self


class LayeredList(ChangeList):
    def get_queryset(self, request: AdminRequest, exclude_parameters: Any = None) -> Any:
        edition = request.edition
        filters: Any = self.get_filters(request)
        specs, self.has_filters, _, _, self.has_active_filters = filters
        self.filter_specs = specs
        self.clear_all_filters_qs = self.get_query_string(remove=self.get_filters_params())
        past = Puzzle.everywhere.of(edition).filter(date__lt=clock.today())
        self.last_days: dict[str, date] = dict(
            past.values_list("answer__text").annotate(Max("date"))
        )

        found = dictionary.entries(edition, role=Role.TARGET if self.model is Target else None)
        self.root_queryset: Any = Entries(found)
        for condition in filter(None, (spec.chosen() for spec in specs)):
            found = [each for each in found if condition.holds(each, self.last_days.get(each.text))]
        if self.query.strip():
            found = _search(found, tuple(word_filters.search_terms(self.query, edition.alphabet)))
        return Entries(self._sorted(found))

    def _sorted(self, entries: list[Entry]) -> list[Entry]:
        keys: dict[Any, Any] = {
            "written": lambda entry: entry.text,
            "role": lambda entry: entry.role,
            "difficulty": lambda entry: entry.difficulty or 0,
            "definition": lambda entry: entry.definition,
            "last_used": lambda entry: self.last_days.get(entry.text, date.min),
        }
        columns = dict(enumerate(self.list_display))
        for index, direction in reversed(self.get_ordering_field_columns().items()):
            if key := keys.get(columns.get(index)):
                entries = sorted(entries, key=key, reverse=direction == "desc")
        return entries

    def get_results(self, request: AdminRequest) -> None:
        super().get_results(request)
        edition = request.edition
        words: list[Any] = [stand_in(entry, edition, self.model) for entry in self.result_list]
        for word in words:
            word.last_day = self.last_days.get(word.text)
        self.result_list: Any = words


def _search(entries: list[Entry], terms: tuple[str, ...]) -> list[Entry]:
    """Whole words first, then those that start with a term."""
    holds_a_term = re.compile("|".join(terms)).search
    found = [entry for entry in entries if terms and holds_a_term(entry.text)]
    return sorted(found, key=lambda each: (each.text not in terms, not each.text.startswith(terms)))


class LayeredRows(forms.BaseFormSet[Any]):
    """A form for each stand-in of the page, or for each that the page sent back."""

    edition: Edition

    def __init__(self, data: Any = None, files: Any = None, *, queryset: Sequence[Word]) -> None:
        super().__init__(data, files, initial=None if data else [{} for _ in queryset])
        self.words = queryset

    def get_form_kwargs(self, index: int | None) -> dict[str, Any]:
        if index is None:
            return {}
        if not self.is_bound:
            return {"instance": self.words[index]}
        if entry := find(self.data.get(f"{self.add_prefix(index)}-id", ""), self.edition):
            return {"instance": stand_in(entry, self.edition)}
        raise BadRequest("There is no such row.")

    def add_fields(self, form: Any, index: int | None) -> None:
        form.fields["id"] = forms.CharField(initial=form.instance.pk, widget=forms.HiddenInput)
