"""Bulk changes of role. They act on the queryset, so "select all" works on the whole bank."""

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import QuerySet
from django.http import HttpResponse

from game.admin import pages
from game.admin.pages import count_of
from game.admin.request import AdminRequest
from game.admin.words import blocking
from game.admin.words.layered_words import Entries
from game.models import Edition, Role, Word
from game.words import additions, cautions, dictionary, roles

# More words than a page shows, so the curator cannot have seen them all.
CONFIRM_ABOVE = 100

# A shipped word that an edition changes becomes a row, and one click must not copy the bank.
MOST_COPIED = 5000

Words = QuerySet[Word] | Entries


@admin.action(description="Make target", permissions=["change"])
def make_target(_: object, request: AdminRequest, words: Words) -> HttpResponse | None:
    return _change_role(request, words, Role.TARGET, "make {} a target")


@admin.action(description="Keep as guess only", permissions=["change"])
def keep_as_guess(_: object, request: AdminRequest, words: Words) -> HttpResponse | None:
    return _change_role(request, words, Role.GUESS, "keep {} as a guess only")


@admin.action(description="Block", permissions=["change"])
def block(_: object, request: AdminRequest, words: Words) -> HttpResponse | None:
    return _change_role(request, words, Role.BLOCKED, "block {}")


def warn_of_plurals(request: AdminRequest, texts: list[str]) -> None:
    found = cautions.plurals(texts, edition=request.edition)
    if plurals := sorted(text.upper() for text in found):
        verb = "looks like a plural" if len(plurals) == 1 else "look like plurals"
        messages.warning(
            request, f"{pages.some_of(plurals)} {verb}, which players do not expect as an answer."
        )


def _change_role(request: AdminRequest, words: Words, role: Role, deed: str) -> HttpResponse | None:
    user, edition = request.user, request.edition
    total = words.count()
    if isinstance(words, Entries) and total > MOST_COPIED:
        messages.error(
            request,
            f"You can change up to {MOST_COPIED:,} words at a time, and chose {total:,}. Nothing "
            "was changed. To leave out all the standard targets, change the edition’s settings.",
        )
        return None
    blocked = 0 if role == Role.BLOCKED else _count_blocked(words)
    if (total > CONFIRM_ABOVE or blocked) and "confirmed" not in request.POST:
        return pages.render(
            request,
            "admin/words/confirm_role.html",
            "Are you sure?",
            deed=deed.format("this word" if total == 1 else f"each of {total:,} words"),
            blocked=blocked,
            all_blocked=blocked == total,
            repeated={
                name: request.POST.getlist(name)
                for name in ["action", "select_across", ACTION_CHECKBOX_NAME]
            },
        )
    left_alone = []
    if blocked and "unblock" not in request.POST:
        left_alone.append(Role.BLOCKED)
        messages.info(request, f"{count_of(blocked, 'word')} stayed blocked.")
    if isinstance(words, Entries):
        texts = [entry.text for entry in words if entry.role not in (role, *left_alone)]
        words = _rows(texts, edition)
    else:
        words = words.exclude(role__in=left_alone)
        texts = (
            list(words.exclude(role=role).values_list("text", flat=True))
            if role == Role.TARGET
            else []
        )
    # Found first, since the list's filters may select by the role that is about to change.
    links = blocking.links_to(words) if role == Role.BLOCKED else []
    change = roles.set_role(words, role, user, edition=edition)
    messages.success(request, f"Changed {count_of(change.changed, 'word')} to “{role.label}”.")
    blocking.report(request, change.cleared_days, links)
    if role == Role.TARGET and texts:
        warn_of_plurals(request, texts)
        additions.rate_unrated(Word.everywhere.targets(), edition=edition)
    return None


def _count_blocked(words: Words) -> int:
    if isinstance(words, Entries):
        return sum(entry.role == Role.BLOCKED for entry in words)
    return words.filter(role=Role.BLOCKED).count()


def _rows(texts: list[str], edition: Edition) -> QuerySet[Word]:
    return Word.everywhere.filter(
        pk__in=[row.pk for row in dictionary.own(texts, edition).values()]
    )
