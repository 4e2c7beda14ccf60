"""The lists of targets and of the whole dictionary."""

from collections.abc import Collection, Iterable
from datetime import date
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import SEARCH_VAR, ChangeList
from django.db.models import QuerySet, Subquery
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from game.admin import history_views, pages
from game.admin.request import AdminRequest
from game.admin.words import filters
from game.admin.words.actions import block, keep_as_guess, make_target
from game.admin.words.forms import AddWordForm, WordForm, WordRowForm
from game.admin.words.saving import WordSavingAdmin
from game.models import Word


class WordChangeList(ChangeList):
    def get_ordering_field(self, field_name: Any) -> Any:
        return "seen_role" if field_name == "role" else super().get_ordering_field(field_name)

    def get_results(self, request: AdminRequest) -> None:
        super().get_results(request)
        for word in self.result_list:
            word.role = word.seen_role


class WordAdmin(WordSavingAdmin):
    list_title = _("Dictionary")
    list_display = ["written", "role", "difficulty", "definition", "last_used"]
    list_editable = ["role", "difficulty", "definition"]
    list_filter = [
        filters.RoleFilter,
        filters.LengthFilter,
        filters.DifficultyFilter,
        filters.UseFilter,
        filters.DefinitionFilter,
    ]
    search_fields = ["text"]
    # A page's time goes on rendering its rows' form fields.
    list_per_page = 50
    # More editable rows would pass Django's limit on the fields of a form.
    list_max_show_all = 100
    # Counting the whole dictionary is the slowest query of a page.
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    actions: list[Any] = [make_target, keep_as_guess, block]
    change_list_template = "admin/words/word_list.html"

    @admin.display(description=_("word"), ordering="text")
    def written(self, word: Word) -> str:
        return ", ".join(dict.fromkeys([word.spelling, *word.as_seen().dealt_spellings]))

    @admin.display(description=_("last used"), ordering="last_day")
    def last_used(self, word: Any) -> date | None:
        day: date | None = word.last_day
        return day

    def get_queryset(self, request: AdminRequest) -> QuerySet[Word]:
        edition = request.edition
        last_day = Subquery(filters.past_days(edition).order_by("-date").values("date")[:1])
        return self.model.objects.seen_by(edition).annotate(last_day=last_day)

    def get_object(self, request: AdminRequest, object_id: str, from_field: Any = None) -> Any:
        row_id = self.current_ids(request, [object_id]).get(object_id)
        if word := row_id and super().get_object(request, row_id):
            word.role = word.seen_role
        return word

    def current_ids(self, request: AdminRequest, ids: Collection[str]) -> dict[str, str]:
        """A word gets another row when it is first changed, so a page may name its shipped one.

        Its tiles name it too.
        """
        edition = request.edition
        rows = Word.objects.of(edition) | Word.objects.shipped(edition.alphabet)
        named = rows.filter(pk__in=super().current_ids(request, ids)).values_list("pk", "text")
        texts = {str(pk): text for pk, text in named} | {
            each: each for each in ids if each.isalpha()
        }
        seen = Word.objects.seen_by(edition).filter(text__in=texts.values())
        current = dict(seen.values_list("text", "pk"))
        return {each: str(current[text]) for each, text in texts.items() if text in current}

    def get_changelist(self, request: AdminRequest, **kwargs: Any) -> type[ChangeList]:
        return WordChangeList

    def get_list_display(self, request: AdminRequest) -> list[Any]:
        return _unless_unrated(request, self.list_display)

    def get_list_filter(self, request: AdminRequest) -> list[Any]:
        return _unless_unrated(request, self.list_filter)

    def get_fields(self, request: AdminRequest, obj: Word | None = None) -> list[Any]:
        seen = ["seen"] if obj and self.has_change_permission(request) else []
        return _unless_unrated(request, ["written" if obj else "text", *self.list_editable, *seen])

    def get_ordering(self, request: AdminRequest) -> list[Any]:
        terms = filters.search_terms(request.GET.get(SEARCH_VAR, ""), request.edition.alphabet)
        return [filters.closeness(terms).asc(), "text"] if terms else ["text"]

    def get_search_results(
        self, request: AdminRequest, queryset: QuerySet[Word], search_term: str
    ) -> tuple[QuerySet[Word], bool]:
        if search_term.strip():
            terms = filters.search_terms(search_term, request.edition.alphabet)
            queryset = queryset.filter(filters.matching(terms, "contains"))
        return queryset, False

    def has_delete_permission(self, request: AdminRequest, obj: Word | None = None) -> bool:
        return False

    def get_readonly_fields(self, request: AdminRequest, obj: Word | None = None) -> list[str]:
        return ["written"] if obj else []

    def get_form(
        self, request: AdminRequest, obj: Word | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        form: Any = super().get_form(request, obj, change, form=WordForm if obj else AddWordForm)
        form.may_promote = self.has_change_permission(request)
        form.request = request
        return form

    def get_changelist_form(self, request: AdminRequest, **kwargs: Any) -> Any:
        form: Any = super().get_changelist_form(request, form=WordRowForm)
        form.request = request
        return form

    def history_view(
        self, request: AdminRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        row_id = self.current_ids(request, [object_id]).get(object_id, object_id)
        word = self.get_object(request, row_id)
        if word and self.has_view_or_change_permission(request, word):
            return history_views.of_word(request, word)
        return super().history_view(request, row_id)  # Which refuses.


def _unless_unrated(request: AdminRequest, parts: Iterable[Any]) -> list[Any]:
    """Leave difficulty out where players get no par."""
    left_out = [] if request.edition.has_par else ["difficulty", filters.DifficultyFilter]
    return [part for part in parts if part not in left_out]


class TargetChangeList(WordChangeList):
    """Only the list is narrowed, so that an open form outlives a change of its word's role."""

    def get_queryset(self, request: AdminRequest, exclude_parameters: Any = None) -> Any:
        self.root_queryset: Any = self.root_queryset.targets()
        return super().get_queryset(request, exclude_parameters)


class TargetAdmin(WordAdmin):
    list_title = _("Answers")
    list_filter = WordAdmin.list_filter[1:]
    actions: list[Any] = [keep_as_guess, block]

    def get_changelist(self, request: AdminRequest, **kwargs: Any) -> type[ChangeList]:
        return TargetChangeList

    def history_view(
        self, request: AdminRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        return redirect(pages.admin_url(request, "game_word_history", object_id))
