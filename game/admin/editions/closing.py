"""Closing an edition, which keeps its data, and deleting it, which does not."""

from django.contrib import messages
from django.db.models import Sum
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from game import editions
from game.admin import pages
from game.admin.editions import colleagues, edition_settings
from game.admin.pages import count_of
from game.models import Edition, Tally


def _further_edition(request: HttpRequest) -> Edition:
    if (edition := pages.edition(request)).is_main:
        raise Http404
    return edition


@pages.requires("game.change_edition")
def close_view(request: HttpRequest) -> HttpResponse:
    edition = _further_edition(request)
    if not request.POST.keys() & {"close", "reopen"}:
        return edition_settings.show(request, "close.html", "Close or delete")
    closed = "close" in request.POST
    editions.change(edition, pages.curator(request), closed=closed)
    state = "closed. Its words and results are kept" if closed else "open again"
    messages.success(request, f"{edition} is {state}.")
    return redirect(request.path)


@pages.requires("game.delete_edition")
def delete_view(request: HttpRequest) -> HttpResponse:
    edition = _further_edition(request)
    held = editions.contents(edition)
    counts = {
        "day": held.days,
        "set": held.sets,
        "link": held.links,
        "word": held.words,
        "member": edition.members.count(),
    }
    seen = " ".join(map(str, counts.values()))
    is_sent = request.method == "POST"
    if is_sent and request.POST.get("seen", seen) == seen:
        editions.delete(edition)
        messages.success(request, f"{edition} was deleted.")
        return redirect(colleagues.way_out(pages.curator(request)))
    tallies = Tally.everywhere.filter(puzzle__edition=edition)
    counts["game"] = tallies.aggregate(games=Sum("count", default=0))["games"]
    return pages.show(
        request,
        "admin/game/edition_delete.html",
        f"Delete {edition}?",
        counts={noun: count_of(number, noun) for noun, number in counts.items() if number},
        others=edition.curators.exclude(pk=pages.curator(request).pk),
        seen=seen,
        has_changed=is_sent,
    )
