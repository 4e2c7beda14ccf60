"""Closing an edition, which keeps its data, and deleting it, which does not."""

from typing import Any, cast

from django.contrib import admin, messages
from django.db.models import Sum
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game import editions, history
from game.admin import access, conflicts, pages, submissions
from game.admin.editions import colleague_views, copying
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
        return pages.render(request, "admin/editions/close.html", _("Close or delete"))
    closed = "close" in request.POST
    editions.change(edition, request.user, closed=closed)
    told = (
        _("%(game)s is closed. Its words and results are kept.")
        if closed
        else _("%(game)s is open again.")
    )
    messages.success(request, told % {"game": edition})
    return redirect(request.path)


@access.requires("game.change_edition")
def copy_view(request: AdminRequest) -> FileResponse:
    edition = _further_edition(request)
    site = cast(Any, admin.site)
    name = f"{edition.slug}-{edition.clock.today()}.zip"
    return FileResponse(copying.zipped(site.copy_files(edition)), as_attachment=True, filename=name)


@access.requires(access.OWN_EDITION)
def delete_view(request: AdminRequest) -> HttpResponse:
    edition = _further_edition(request)
    counts = editions.size(edition)._asdict() | {"members": edition.members.count()}
    last_edit = history.entries(edition=edition).values_list("pk", flat=True).first()
    form = conflicts.confirmation(request, [counts, last_edit])
    if form.can_save():
        editions.delete_bulk(edition)
        return submissions.save_once(request, lambda: _delete(request))
    # Not compared, since it grows with every game that is played.
    tallies = Tally.objects.filter(puzzle__edition=edition)
    return pages.render(
        request,
        "admin/editions/delete.html",
        _("Delete %(game)s?") % {"game": edition},
        form=form,
        counts=counts | tallies.aggregate(games=Sum("count", default=0)),
        others=edition.curators.exclude(pk=request.user.pk),
    )


def _delete(request: AdminRequest) -> str:
    editions.delete(request.edition)
    messages.success(request, _("%(game)s was deleted.") % {"game": request.edition})
    return colleague_views.url_after_leaving(request.user)
