"""The boards of a game and of a list, with "Let the class in"."""

import re

from django.core.exceptions import BadRequest
from django.http import HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import path
from django.utils.http import url_has_allowed_host_and_scheme

from game.admin import access, pages
from game.admin.links import board_views
from game.admin.request import AdminRequest
from game.admin.sets import set_views
from game.models import EditionKind
from members.admin import common
from members.classroom import lessons
from members.classroom.admin import panel

_PLACE = re.compile("([a-z]{1,20}(/[0-9]{1,18})?)?")


def _offers_code(request: AdminRequest) -> bool:
    edition = request.edition
    has_use = edition.admits_members_only or edition.kind == EditionKind.CLASS
    return has_use and request.user.has_perm(common.MANAGE)


def _render(
    request: AdminRequest, title: str, place: str, back: str, **more: object
) -> HttpResponse:
    context = panel.context(request, place) | more
    return pages.render(request, "admin/classroom/board.html", title, back=back, **context)


@access.requires("game.view_puzzle")
def board_view(request: AdminRequest) -> HttpResponse:
    if not _offers_code(request):
        return board_views.board_view(request)
    return _render(request, str(request.edition), "", pages.admin_url(request, "index"))


@access.requires("game.view_puzzle")
def set_board_view(request: AdminRequest, public_id: int) -> HttpResponse:
    if not _offers_code(request):
        return set_views.board_view(request, public_id)
    word_set = pages.set_or_404(request, public_id)
    back = pages.admin_url(request, "game_set", public_id)
    return _render(request, word_set.title, f"set/{public_id}", back, word_set=word_set)


@access.requires(common.MANAGE)
def panel_view(request: AdminRequest) -> HttpResponse:
    """The panel's script gets the part that changes. Without it, a form goes back to its page."""
    place, back = request.GET.get("place", ""), request.POST.get("next", "")
    if not _PLACE.fullmatch(place):
        raise BadRequest("There is no such place.")
    if request.method == "POST":
        _act(request, place)
    if url_has_allowed_host_and_scheme(back, None):
        return HttpResponseRedirect(back)
    return TemplateResponse(request, "admin/classroom/live.html", panel.context(request, place))


def _act(request: AdminRequest, place: str) -> None:
    edition, user, sent = request.edition, request.user, request.POST
    if "open" in sent:
        lessons.open_lesson(edition, user, place, takes_names="takes_names" in sent)
    elif "end" in sent:
        lessons.end_code(edition, place)
    elif "typing" in sent:
        lessons.set_typing(edition, place, takes_names=sent["typing"] == "on")
    elif "remove" in sent:
        lessons.remove_typed(edition, user, common.read_ids(sent.getlist("remove")))
    else:
        lessons.undo(edition, common.read_ids(sent.getlist("undo")))


# The first two stand before the plain boards, at the same addresses.
urlpatterns = [
    path("board/", board_view, name="game_board"),
    path("sets/<int:public_id>/board/", set_board_view, name="game_set_board"),
    path("board/code/", panel_view, name="game_class_code"),
]
