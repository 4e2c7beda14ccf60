"""Bulk changes of role. They act on the queryset, so "select all" reaches every page."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import Q
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from game.admin import conflicts, pages
from game.admin.request import AdminRequest
from game.admin.words import blocking
from game.models import Role
from game.models.words import WordQuerySet
from game.sentences import counted
from game.words import cautions, rating, roles

# More words than a page shows, so the curator cannot have seen them all.
CONFIRM_ABOVE = 100


@admin.action(description=gettext_lazy("Make answers"), permissions=["change"])
def make_target(_admin: object, request: AdminRequest, words: Any) -> HttpResponse | None:
    return _change_role(request, words, Role.TARGET)


@admin.action(description=gettext_lazy("Keep as guess only"), permissions=["change"])
def keep_as_guess(_admin: object, request: AdminRequest, words: Any) -> HttpResponse | None:
    return _change_role(request, words, Role.GUESS)


@admin.action(description=gettext_lazy("Block"), permissions=["change"])
def block(_admin: object, request: AdminRequest, words: Any) -> HttpResponse | None:
    return _change_role(request, words, Role.BLOCKED)


def warn_of_plurals(request: AdminRequest, texts: list[str]) -> None:
    found = cautions.plurals(texts, edition=request.edition)
    if plurals := sorted(text.upper() for text in found):
        message = ngettext(
            "%(words)s looks like a plural, which players do not expect as an answer.",
            "%(words)s look like plurals, which players do not expect as an answer.",
            len(plurals),
        )
        messages.warning(request, message % {"words": pages.some_of(plurals)})


def _change_role(request: AdminRequest, words: WordQuerySet, role: Role) -> HttpResponse | None:
    user, edition = request.user, request.edition
    total = words.count()
    blocked = 0 if role == Role.BLOCKED else words.with_role(Role.BLOCKED).count()
    # "Select all" is read again on confirming, and a colleague may have added to it.
    form = conflicts.confirmation(request, [(total, blocked)])
    is_confirmed = "confirmed" in request.POST and form.can_save()
    if (total > CONFIRM_ABOVE or blocked) and not is_confirmed:
        return pages.render(
            request,
            "admin/words/confirm_role.html",
            _("Are you sure?"),
            total=total,
            role=role.label,
            form=form,
            blocked=blocked,
            all_blocked=blocked == total,
            repeated={
                name: request.POST.getlist(name)
                for name in ["action", "select_across", ACTION_CHECKBOX_NAME]
            },
        )
    if blocked and "unblock" not in request.POST:
        words = words.exclude(role=Role.BLOCKED)
        message = str(
            counted("%(count)s word stayed blocked.", "%(count)s words stayed blocked.", blocked)
        )
        messages.info(request, message)
    chosen = list(words.order_by().read())
    changed, cleared_days = roles.set_role(chosen, role, user, edition=edition)
    told = counted(
        "Changed %(count)s word to “%(role)s”.",
        "Changed %(count)s words to “%(role)s”.",
        changed,
        role=str(role.label),
    )
    messages.success(request, str(told))
    if role == Role.BLOCKED:
        blocking.report(request, {word.text for word in chosen}, cleared_days)
    if role == Role.TARGET and changed:
        warn_of_plurals(request, [word.text for word in chosen if word.role != role])
        rating.rate_unrated(Q(role=Role.TARGET), edition=edition)
    return None
