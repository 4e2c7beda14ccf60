"""What a curator is told after blocking words. Only those who may see puzzles are told of them."""

from collections.abc import Collection
from datetime import date

from django.contrib import messages
from django.utils.html import format_html
from django.utils.translation import ngettext

from game.admin import pages
from game.admin.request import AdminRequest
from game.history import day_name
from game.models import Puzzle


def report(request: AdminRequest, texts: Collection[str], cleared: list[date]) -> None:
    if not request.user.has_perm("game.view_puzzle"):
        return
    all_links = Puzzle.objects.of(request.edition).links().order_by("-pk")
    links = [link for link in all_links if link.answer in texts]
    if cleared:
        message = ngettext(
            "Blocking took the word off {count:,} future day: {days}.",
            "Blocking took the word off {count:,} future days: {days}.",
            len(cleared),
        ).format(count=len(cleared), days=pages.some_of([day_name(day) for day in cleared]))
        outlook = "A day left empty gets a random target. Today and past days keep their words."
        messages.warning(request, f"{message} {outlook}")
    for link in links[: pages.MOST_NAMED]:
        warning = format_html(
            '{} is the answer of a link, which still works. <a href="{}">Open the link’s page</a> '
            "to delete it.",
            link.spelling.upper(),
            pages.admin_url(request, "game_link", link.public_id),
        )
        messages.warning(request, warning)
    if rest := len(links[pages.MOST_NAMED :]):
        message = ngettext(
            "“Get a link” lists {:,} more such link.",
            "“Get a link” lists {:,} more such links.",
            rest,
        )
        messages.warning(request, message.format(rest))
