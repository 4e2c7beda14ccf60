"""Sets, which the admin calls lists: each one's address, and how its words went."""

from django.contrib import messages
from django.db.models import Count, Sum
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_POST

from game.admin import access, conflicts, pages
from game.admin.links import board_views
from game.admin.request import AdminRequest
from game.admin.results import histograms
from game.admin.sets import new_list
from game.admin.sets.forms import RenameSetForm
from game.admin.sets.settings_views import SetSettingsForm
from game.models import Puzzle, WordSet
from game.play import homework, previews, sets
from game.schedule import Content
from game.words import dictionary

SETS_A_PAGE = 25


def _address(request: AdminRequest, word_set: WordSet) -> str:
    return pages.public_url(request, "set", word_set.public_id)


@access.requires("game.view_puzzle")
def sets_view(request: AdminRequest) -> HttpResponse:
    listed = sets.listed(request.edition).annotate(
        size=Count("puzzles", distinct=True), games=Sum("puzzles__tallies__count", default=0)
    )
    page = pages.page_of(request, listed, SETS_A_PAGE)
    words = Puzzle.objects.filter(word_set__in=list(page))
    blocked = dictionary.blocked(words, request.edition)
    with_blocked = {word.word_set_id for word in words if word.answer in blocked}
    return pages.render(
        request,
        "admin/sets/list.html",
        pgettext("of words", "Lists"),
        page=page,
        with_blocked=with_blocked,
        can_add=request.user.has_perms(new_list.PERMISSIONS),
    )


@access.requires("game.view_puzzle")
def set_view(request: AdminRequest, public_id: int) -> HttpResponse:
    word_set = pages.set_or_404(request, public_id)
    form = RenameSetForm(request, word_set)
    if request.method == "POST":
        access.check(request, "game.change_puzzle")
        if form.can_save():
            sets.rename(word_set, form.cleaned_data["title"], request.user)
            messages.success(request, _("Saved. The link stays the same."))
            return redirect(request.path)
    puzzles = sets.words_of(word_set).select_related("edition").prefetch_related("tallies")
    address = _address(request, word_set)
    return pages.render(
        request,
        "admin/sets/set.html",
        word_set.title,
        word_set=word_set,
        rows=[(puzzle, histograms.crowd_of(puzzle)) for puzzle in puzzles],
        blocked=dictionary.blocked(puzzles, word_set.edition),
        address=address,
        qr_code=pages.qr_code(address),
        form=form,
        settings_form=SetSettingsForm(word_set),
        is_open=homework.is_open(word_set, request.edition.clock.today()),
    )


@access.requires("game.view_puzzle")
def board_view(request: AdminRequest, public_id: int) -> HttpResponse:
    word_set = pages.set_or_404(request, public_id)
    back = pages.admin_url(request, "game_set", public_id)
    return board_views.render_board(request, word_set.title, _address(request, word_set), back)


@require_POST
@access.requires("game.view_puzzle")
def preview_view(request: AdminRequest, public_id: int) -> HttpResponse:
    word_set = pages.set_or_404(request, public_id)
    return redirect(_address(request, previews.of_set(word_set)))


@access.requires("game.view_puzzle", "game.delete_puzzle")
def delete_view(request: AdminRequest, public_id: int) -> HttpResponse:
    # A colleague may have been quicker.
    if (
        request.method != "POST"
        or sets.listed(request.edition).filter(public_id=public_id).exists()
    ):
        word_set = pages.set_or_404(request, public_id)
        words = [Content.of(puzzle) for puzzle in sets.words_of(word_set)]
        form = conflicts.confirmation(request, [word_set.title, *words])
        if not form.can_save():
            shown = {"word_set": word_set, "words": words, "form": form}
            return pages.render(request, "admin/sets/delete.html", _("Delete this list?"), **shown)
        sets.delete(word_set, request.user)
    messages.success(request, _("The list was deleted."))
    return redirect(pages.admin_url(request, "game_sets"))
