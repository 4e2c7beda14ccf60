"""Sets: each one's address, and how its words went. The import page makes them."""

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, QuerySet, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from game.admin import pages, submitting
from game.admin.links import board
from game.admin.results import histograms
from game.admin.seen_form import SeenForm
from game.models import WordSet
from game.play import previews, sets

SETS_A_PAGE = 25


class TitleForm(SeenForm):
    title = forms.CharField(validators=[sets.check_title], help_text="The link stays the same.")


def _sets(request: HttpRequest) -> QuerySet[WordSet]:
    return sets.listed(pages.edition(request))


def _address(request: HttpRequest, word_set: WordSet) -> str:
    return pages.public_address(request, "set", word_set.public_id)


@pages.requires("game.view_puzzle")
def sets_view(request: HttpRequest) -> HttpResponse:
    listed = _sets(request).annotate(
        size=Count("puzzles", distinct=True), games=Sum("puzzles__tallies__count", default=0)
    )
    return pages.show(
        request,
        "admin/game/sets.html",
        "Sets",
        page=Paginator(listed, SETS_A_PAGE).get_page(request.GET.get("page")),
    )


@pages.requires("game.view_puzzle")
def set_view(request: HttpRequest, public_id: int) -> HttpResponse:
    word_set = get_object_or_404(_sets(request), public_id=public_id)
    held = {"title": word_set.title}
    form = TitleForm(request.POST or None, held, held)
    if request.method == "POST":
        pages.demand(request, "game.change_puzzle")
        if form.is_ready():
            sets.rename(word_set, form.cleaned_data["title"], pages.curator(request))
            messages.success(request, "Saved. The link stays the same.")
            return redirect(request.path)
    puzzles = word_set.puzzles.select_related("answer", "edition").prefetch_related("tallies")
    address = _address(request, word_set)
    return pages.show(
        request,
        "admin/game/set.html",
        word_set.title,
        word_set=word_set,
        rows=[(puzzle, histograms.crowd_of(puzzle)) for puzzle in puzzles.order_by("pk")],
        address=address,
        qr_code=pages.qr_code(address),
        form=form,
    )


@pages.requires("game.view_puzzle")
def board_view(request: HttpRequest, public_id: int) -> HttpResponse:
    word_set = get_object_or_404(_sets(request), public_id=public_id)
    back = pages.address(request, "game_set", public_id)
    return board.show(request, word_set.title, _address(request, word_set), back)


@submitting.every_time
@require_POST
@pages.requires("game.view_puzzle")
def preview_view(request: HttpRequest, public_id: int) -> HttpResponse:
    word_set = get_object_or_404(_sets(request), public_id=public_id)
    return redirect(_address(request, previews.of_set(word_set)))


@pages.requires("game.view_puzzle", "game.delete_puzzle")
def delete_view(request: HttpRequest, public_id: int) -> HttpResponse:
    if request.method != "POST":
        shown = {"word_set": get_object_or_404(_sets(request), public_id=public_id)}
        return pages.show(request, "admin/game/set_delete.html", "Delete this set?", **shown)
    # A colleague may have been quicker.
    if word_set := _sets(request).filter(public_id=public_id).first():
        sets.delete(word_set, pages.curator(request))
    messages.success(request, "The set was deleted.")
    return redirect(pages.address(request, "game_sets"))
