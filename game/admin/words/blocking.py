"""What a curator is told after blocking words. Only those who may see puzzles are told of them."""

from collections.abc import Collection
from datetime import date

from django.contrib import messages
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.admin import pages
from game.admin.request import AdminRequest
from game.i18n import day_name
from game.models import Kind, Puzzle


def report(request: AdminRequest, texts: Collection[str], cleared: list[date]) -> None:
    if not request.user.has_perm("game.view_puzzle"):
        return
    if cleared:
        message = ngettext(
            "Blocking took the word off %(count)d day: %(days)s.",
            "Blocking took the word off %(count)d days: %(days)s.",
            len(cleared),
        ) % {"count": len(cleared), "days": pages.some_of([day_name(day) for day in cleared])}
        outlook = _("A day left empty gets a random word. A day that was played keeps its word.")
        messages.warning(request, f"{message} {outlook}")
    others = Puzzle.objects.of(request.edition).filter(kind__in=[Kind.LINK, Kind.SET])
    puzzles = [p for p in others.select_related("word_set").order_by("-pk") if p.answer in texts]
    for puzzle in puzzles[: pages.MOST_NAMED]:
        messages.warning(request, _where(request, puzzle))
    if rest := len(puzzles[pages.MOST_NAMED :]):
        message = ngettext(
            "%(count)d more blocked word is marked under Lists.",
            "%(count)d more blocked words are marked under Lists.",
            rest,
        )
        messages.warning(request, message % {"count": rest})


def _where(request: AdminRequest, puzzle: Puzzle) -> str:
    word = puzzle.spelling.upper()
    if word_set := puzzle.word_set:
        said = _("%(word)s is in the list “%(title)s”.") % {"word": word, "title": word_set.title}
        address = pages.admin_url(request, "game_set_word", word_set.public_id, puzzle.public_id)
    else:
        said = _("%(word)s is the answer of a link, which still works.") % {"word": word}
        address = pages.admin_url(request, "game_link", puzzle.public_id)
    return format_html('{} <a href="{}">{}</a>', said, address, _("Change or remove it there"))
