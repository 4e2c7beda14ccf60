"""The guesses that players tried most often and the dictionary lacks."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, ngettext

from game import history
from game.admin import access
from game.admin.request import AdminRequest
from game.admin.words.list_admin import ListAdmin
from game.models import Edition, RefusedGuess, Word
from game.words import additions
from game.words.obscenities import is_obscene


def to_review(edition: Edition) -> QuerySet[RefusedGuess]:
    """Not a word in the dictionary, which was either added since or blocked on purpose."""
    is_known = Exists(Word.objects.seen_by(edition).filter(text=OuterRef("text")))
    refused = RefusedGuess.objects.of(edition).filter(~is_known)
    texts = refused.values_list("text", flat=True)
    return refused.exclude(text__in=[t for t in texts if is_obscene(t, edition.language)])


class RefusedGuessAdmin(ListAdmin[RefusedGuess]):
    list_title = gettext_lazy("Refused guesses")
    list_display_links = None
    ordering = ["-count", "text"]
    actions = ["allow", "dismiss"]
    change_list_template = "admin/words/refused_list.html"

    def get_queryset(self, request: AdminRequest) -> QuerySet[RefusedGuess]:
        return to_review(request.edition)

    def get_list_display(self, request: AdminRequest) -> list[Any]:
        return ["text", "count", *(["allow_button"] if self.has_allow_permission(request) else [])]

    def get_actions(self, request: AdminRequest) -> dict[str, Any]:
        actions = super().get_actions(request)
        actions.pop("delete_selected", None)
        return actions

    def has_add_permission(self, request: AdminRequest) -> bool:
        return False

    def has_change_permission(self, request: AdminRequest, obj: RefusedGuess | None = None) -> bool:
        return False

    def has_allow_permission(self, request: AdminRequest) -> bool:
        return request.user.has_perm("game.add_word")

    @admin.display(description=gettext_lazy("Allow"))
    def allow_button(self, refused: RefusedGuess) -> str:
        return format_html(
            '<button class="button" name="allow" value="{0}" aria-label="{1} {0}">{1}</button>',
            refused.text,
            _("Allow"),
        )

    def changelist_view(self, request: AdminRequest, extra_context: Any = None) -> HttpResponse:
        if "allow" not in request.POST:
            return super().changelist_view(request)
        access.check(request, "game.view_refusedguess", "game.add_word")
        texts = [text for text in request.POST.getlist("allow") if text.isalpha()]
        self.allow(request, self.get_queryset(request).filter(text__in=texts))
        return redirect(request.get_full_path())

    @admin.action(description=gettext_lazy("Allow as guesses"), permissions=["allow"])
    def allow(self, request: AdminRequest, refused: QuerySet[RefusedGuess]) -> None:
        added = additions.allow(refused, request.user, edition=request.edition)
        message = ngettext(
            "Players can now guess %(count)d more word.",
            "Players can now guess %(count)d more words.",
            added,
        )
        messages.success(request, message % {"count": added})

    @admin.action(description=gettext_lazy("Remove from this list"), permissions=["delete"])
    def dismiss(self, request: AdminRequest, refused: QuerySet[RefusedGuess]) -> None:
        removed = refused.delete()[0]
        self._record_removal(request, removed)
        message = ngettext(
            "Removed %(count)d word from this list.",
            "Removed %(count)d words from this list.",
            removed,
        )
        messages.success(request, message % {"count": removed})

    def log_deletions(self, request: AdminRequest, queryset: Any) -> Any:
        """Django's own entry would go into main's history, whichever the edition."""
        self._record_removal(request, len(queryset))

    def _record_removal(self, request: AdminRequest, removed: int) -> None:
        message = gettext_noop("Removed from the refused guesses.")
        history.record_word_count(request.user, removed, message, edition=request.edition)
