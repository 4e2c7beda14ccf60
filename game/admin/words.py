"""The lists of targets and of the whole dictionary."""

from datetime import date
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import ADDITION
from django.contrib.admin.views.main import SEARCH_VAR, ChangeList
from django.db import transaction
from django.db.models import QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import get_text_list

from game.admin import blocking, pages, word_actions, word_filters
from game.admin.lists import ListAdmin
from game.admin.word_forms import NewWordForm, WordForm, WordRowForm
from game.models import Role, Word
from game.models.editions import MAIN_ID
from game.operations import history, roles, vocabulary


class WordAdmin(ListAdmin[Word]):
    list_title = "Dictionary"
    list_display = ["text", "role", "difficulty", "definition", "last_used"]
    list_editable = ["role", "difficulty", "definition"]
    list_filter = [
        word_filters.RoleFilter,
        word_filters.LengthFilter,
        word_filters.DifficultyFilter,
        word_filters.UseFilter,
        word_filters.DefinitionFilter,
    ]
    search_fields = ["text"]
    # A page's time goes on drawing its rows' form fields.
    list_per_page = 50
    # More editable rows would pass Django's limit on the fields of a form.
    list_max_show_all = 100
    show_facets = admin.ShowFacets.NEVER
    actions = [word_actions.make_target, word_actions.keep_as_guess, word_actions.block]
    fields = ["text", "role", "difficulty", "definition"]
    change_list_template = "admin/game/word_list.html"

    @admin.display(ordering="last_day")
    def last_used(self, word: Any) -> date | None:
        day: date | None = word.last_day
        return day

    def get_queryset(self, request: HttpRequest) -> QuerySet[Word]:
        last_day = Subquery(word_filters.past_days().order_by("-date").values("date")[:1])
        return super().get_queryset(request).filter(edition=MAIN_ID).annotate(last_day=last_day)

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        terms = word_filters.search_terms(request.GET.get(SEARCH_VAR, ""))
        return [word_filters.closeness(terms).asc(), "text"] if terms else ["text"]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Word], search_term: str
    ) -> tuple[QuerySet[Word], bool]:
        if search_term.strip():
            terms = word_filters.search_terms(search_term)
            queryset = queryset.filter(word_filters.matching(terms, "contains"))
        return queryset, False

    def has_delete_permission(self, request: HttpRequest, obj: Word | None = None) -> bool:
        return False

    def get_readonly_fields(self, request: HttpRequest, obj: Word | None = None) -> list[str]:
        return ["text"] if obj else []

    def get_form(
        self, request: HttpRequest, obj: Word | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        form: Any = super().get_form(request, obj, change, form=WordForm if obj else NewWordForm)
        form.may_promote = self.has_change_permission(request)
        if not obj:
            form.base_fields["text"].edition = pages.edition(request)
        form.request = request
        return form

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_form(request, form=WordRowForm)

    def save_model(self, request: HttpRequest, obj: Word, form: Any, change: bool) -> None:
        obj.save(update_fields=form.changed_data if change else None)
        saved = Word.objects.filter(pk=obj.pk)
        if obj.role == Role.BLOCKED and "role" in form.changed_data:
            cleared = roles.take_off_future_days(saved, pages.curator(request))
            blocking.report(request, cleared, blocking.links_to(saved))
        elif change and "role" in form.changed_data and form.initial["role"] == Role.BLOCKED:
            messages.warning(request, f"{obj.text.upper()} was blocked. Players can now use it.")
        if obj.role == Role.TARGET and (not change or "role" in form.changed_data):
            word_actions.warn_of_plurals(request, [obj.text])
        if obj.difficulty is None:
            # All unrated targets at once, which is far quicker than a page of them one by one.
            asked = not change or "difficulty" in form.changed_data
            unrated = Word.objects.targets() | (saved if asked else saved.none())
            # Rating takes a moment, and on SQLite an open transaction holds up every other write.
            transaction.on_commit(lambda: vocabulary.rate_unrated(unrated))

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        if add:
            return f"Added as “{form.instance.get_role_display()}”."
        deeds = [roles.DEEDS[form.instance.role]] if "role" in form.changed_data else []
        if others := [name for name in form.changed_data if name != "role"]:
            deeds.append(f"Changed the {get_text_list(others, 'and')}.")
        was = [_former(name, form.initial[name]) for name in form.changed_data]
        return f"{' '.join(deeds)}\n{' '.join(was)}".strip()

    def log_addition(self, request: HttpRequest, obj: Word, message: Any) -> Any:
        history.record_words(pages.curator(request), [obj.pk], message, ADDITION)

    def log_change(self, request: HttpRequest, obj: Word, message: Any) -> Any:
        if message:
            history.record_words(pages.curator(request), [obj.pk], message)


def _former(field: str, value: Any) -> str:
    if field == "role":
        return roles.FORMER[value]
    return f"The {field} was “{value}”." if value else f"It had no {field}."


class TargetList(ChangeList):
    """Only the list is narrowed, so that an open form outlives a change of its word's role."""

    def get_queryset(self, request: HttpRequest, exclude_parameters: Any = None) -> Any:
        self.root_queryset: QuerySet[Word] = self.root_queryset.filter(role=Role.TARGET)
        return super().get_queryset(request, exclude_parameters)


class TargetAdmin(WordAdmin):
    list_title = "Targets"
    list_filter = WordAdmin.list_filter[1:]
    actions = [word_actions.keep_as_guess, word_actions.block]

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return TargetList

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        return redirect(pages.address(request, "game_word_history", object_id))
