"""Sets: each one's address, and how its words went. The import page makes them."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, QuerySet, Sum
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from game.admin import access, pages
from game.admin.links import board_views
from game.admin.links.forms import RenameSetForm
from game.admin.request import AdminRequest
from game.admin.results import histograms
from game.models import WordSet
from game.play import previews, sets
from game.words import dictionary

SETS_A_PAGE = 25


def _sets(request: AdminRequest) -> QuerySet[WordSet]:
    return sets.listed(request.edition)


def _address(request: AdminRequest, word_set: WordSet) -> str:
    return pages.public_url(request, "set", word_set.public_id)


@access.requires("game.view_puzzle")
def sets_view(request: AdminRequest) -> HttpResponse:
    listed = _sets(request).annotate(
        size=Count("puzzles", distinct=True), games=Sum("puzzles__tallies__count", default=0)
    )
    return pages.render(
        request,
        "admin/links/sets.html",
        "Sets",
        page=Paginator(listed, SETS_A_PAGE).get_page(request.GET.get("page")),
    )


@access.requires("game.view_puzzle")
def set_view(request: AdminRequest, public_id: int) -> HttpResponse:
    word_set = get_object_or_404(_sets(request), public_id=public_id)
    form = RenameSetForm(request, word_set)
    if request.method == "POST":
        access.check(request, "game.change_puzzle")
        if form.can_save():
            sets.rename(word_set, form.cleaned_data["title"], request.user)
            messages.success(request, "Saved. The link stays the same.")
            return redirect(request.path)
    puzzles = word_set.puzzles.select_related("edition").prefetch_related("tallies")
    address = _address(request, word_set)
    return pages.render(
        request,
        "admin/links/set.html",
        word_set.title,
        word_set=word_set,
        rows=[(puzzle, histograms.crowd_of(puzzle)) for puzzle in puzzles.order_by("pk")],
        blocked=dictionary.blocked(puzzles, word_set.edition),
        address=address,
        qr_code=pages.qr_code(address),
        form=form,
    )


@access.requires("game.view_puzzle")
def board_view(request: AdminRequest, public_id: int) -> HttpResponse:
    word_set = get_object_or_404(_sets(request), public_id=public_id)
    back = pages.admin_url(request, "game_set", public_id)
    return board_views.render_board(request, word_set.title, _address(request, word_set), back)


@require_POST
@access.requires("game.view_puzzle")
def preview_view(request: AdminRequest, public_id: int) -> HttpResponse:
    word_set = get_object_or_404(_sets(request), public_id=public_id)
    return redirect(_address(request, previews.of_set(word_set)))


@access.requires("game.view_puzzle", "game.delete_puzzle")
def delete_view(request: AdminRequest, public_id: int) -> HttpResponse:
    if request.method != "POST":
        shown = {"word_set": get_object_or_404(_sets(request), public_id=public_id)}
        return pages.render(request, "admin/links/set_delete.html", "Delete this set?", **shown)
    # A colleague may have been quicker.
    if word_set := _sets(request).filter(public_id=public_id).first():
        sets.delete(word_set, request.user)
    messages.success(request, "The set was deleted.")
    return redirect(pages.admin_url(request, "game_sets"))
