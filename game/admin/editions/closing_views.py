"""Closing an edition, which keeps its data, and deleting it, which does not."""

from django.contrib import messages
from django.db.models import Sum
from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from game import editions
from game.admin import access, pages, submissions
from game.admin.editions import colleague_views, settings_views
from game.admin.pages import count_of
from game.admin.request import AdminRequest
from game.models import Edition, Tally


def _further_edition(request: AdminRequest) -> Edition:
    if (edition := request.edition).is_main:
        raise Http404
    return edition


@access.requires("game.change_edition")
def close_view(request: AdminRequest) -> HttpResponse:
    edition = _further_edition(request)
    if not request.POST.keys() & {"close", "reopen"}:
        return settings_views.show(request, "admin/editions/close.html", "Close or delete")
    closed = "close" in request.POST
    editions.change(edition, request.user, closed=closed)
    state = "closed. Its words and results are kept" if closed else "open again"
    messages.success(request, f"{edition} is {state}.")
    return redirect(request.path)


@access.requires("game.delete_edition")
def delete_view(request: AdminRequest) -> HttpResponse:
    edition = _further_edition(request)
    held = editions.size(edition)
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
        return submissions.save_once(request, lambda: _delete(request))
    tallies = Tally.objects.filter(puzzle__edition=edition)
    counts["game"] = tallies.aggregate(games=Sum("count", default=0))["games"]
    return pages.render(
        request,
        "admin/editions/delete.html",
        f"Delete {edition}?",
        counts={noun: count_of(number, noun) for noun, number in counts.items() if number},
        others=edition.curators.exclude(pk=request.user.pk),
        seen=seen,
        has_changed=is_sent,
    )


def _delete(request: AdminRequest) -> str:
    editions.delete(request.edition)
    messages.success(request, f"{request.edition} was deleted.")
    return colleague_views.way_out(request.user)
