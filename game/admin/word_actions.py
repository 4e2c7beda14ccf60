"""Bulk changes of role. They act on the queryset, so "select all" works on the whole bank."""

from datetime import date

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from game.admin import pages
from game.admin.pages import count_of
from game.models import Role, Word
from game.operations import cautions, roles, vocabulary
from game.operations.history import day_name

# More words than a page shows, so the curator cannot have seen them all.
CONFIRM_ABOVE = 100
MOST_NAMED = 5

Words = QuerySet[Word]


@admin.action(description="Make target", permissions=["change"])
def make_target(_: object, request: HttpRequest, words: Words) -> HttpResponse | None:
    return _change_role(request, words, Role.TARGET, "make {} a target")


@admin.action(description="Keep as guess only", permissions=["change"])
def keep_as_guess(_: object, request: HttpRequest, words: Words) -> HttpResponse | None:
    return _change_role(request, words, Role.GUESS, "keep {} as a guess only")


@admin.action(description="Block", permissions=["change"])
def block(_: object, request: HttpRequest, words: Words) -> HttpResponse | None:
    return _change_role(request, words, Role.BLOCKED, "block {}")


def report_cleared(request: HttpRequest, days: list[date]) -> None:
    if days:
        messages.warning(
            request,
            f"Blocking took the word off {count_of(len(days), 'future day')}: "
            f"{_some([day_name(day) for day in days])}. A day left empty gets a random target. "
            "Today and past days keep their words.",
        )


def warn_of_plurals(request: HttpRequest, texts: list[str]) -> None:
    if plurals := sorted(text.upper() for text in cautions.plurals(texts)):
        verb = "looks like a plural" if len(plurals) == 1 else "look like plurals"
        messages.warning(
            request, f"{_some(plurals)} {verb}, which players do not expect as an answer."
        )


def _change_role(request: HttpRequest, words: Words, role: Role, deed: str) -> HttpResponse | None:
    total = words.count()
    blocked = 0 if role == Role.BLOCKED else words.filter(role=Role.BLOCKED).count()
    if (total > CONFIRM_ABOVE or blocked) and "confirmed" not in request.POST:
        return pages.show(
            request,
            "admin/game/confirm_role.html",
            "Are you sure?",
            deed=deed.format("this word" if total == 1 else f"each of {total:,} words"),
            blocked=blocked,
            all_blocked=blocked == total,
            repeated={
                name: request.POST.getlist(name)
                for name in ["action", "select_across", ACTION_CHECKBOX_NAME]
            },
        )
    if blocked and "unblock" not in request.POST:
        words = words.exclude(role=Role.BLOCKED)
        messages.info(request, f"{count_of(blocked, 'word')} stayed blocked.")
    promoted = []
    if role == Role.TARGET:
        promoted = list(words.exclude(role=role).values_list("text", flat=True))
    change = roles.set_role(words, role, pages.curator(request))
    messages.success(request, f"Changed {count_of(change.changed, 'word')} to “{role.label}”.")
    report_cleared(request, change.cleared_days)
    if promoted:
        warn_of_plurals(request, promoted)
        vocabulary.rate_unrated(Word.objects.targets())
    return None


def _some(names: list[str]) -> str:
    rest = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")
