"""Bulk changes of role. They act on the queryset, so "select all" works on the whole bank."""

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from game.admin import blocking, pages
from game.admin.pages import count_of
from game.models import Role, Word
from game.operations import cautions, roles, vocabulary

# More words than a page shows, so the curator cannot have seen them all.
CONFIRM_ABOVE = 100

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


def warn_of_plurals(request: HttpRequest, texts: list[str]) -> None:
    if plurals := sorted(text.upper() for text in cautions.plurals(texts)):
        verb = "looks like a plural" if len(plurals) == 1 else "look like plurals"
        messages.warning(
            request, f"{pages.some_of(plurals)} {verb}, which players do not expect as an answer."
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
    # Found first, since the list's filters may select by the role that is about to change.
    links = blocking.links_to(words) if role == Role.BLOCKED else []
    change = roles.set_role(words, role, pages.curator(request))
    messages.success(request, f"Changed {count_of(change.changed, 'word')} to “{role.label}”.")
    blocking.report(request, change.cleared_days, links)
    if promoted:
        warn_of_plurals(request, promoted)
        vocabulary.rate_unrated(Word.objects.targets())
    return None
