"""Get a link: one-off puzzles, each with its own clue and note."""

from django.contrib import messages
from django.contrib.admin.models import ADDITION, DELETION
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import QuerySet, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from game import history
from game.admin import pages
from game.admin.answer_forms import LinkForm, TextsForm
from game.admin.results import histograms
from game.admin.seen_form import SavedMeanwhile
from game.models import Puzzle, Role, Word
from game.schedule.days import Plan
from game.words import additions

LINKS_A_PAGE = 25


@pages.requires("game.view_puzzle")
def links_view(request: HttpRequest) -> HttpResponse:
    form = LinkForm(request)
    if request.method == "POST":
        pages.demand(request, "game.add_puzzle")
        if form.is_ready():
            link = _create(request, **{name: form.cleaned_data[name] for name in form.field_order})
            messages.success(request, "Your link is ready to send.")
            return redirect(pages.address(request, "game_link", link.public_id))
    links = _links(request).select_related("answer").annotate(finished=Sum("tallies__count"))
    page = Paginator(links.order_by("-pk"), LINKS_A_PAGE).get_page(request.GET.get("page"))
    return pages.show(request, "admin/game/links.html", "Get a link", form=form, page=page)


@pages.requires("game.view_puzzle")
def link_view(request: HttpRequest, public_id: int) -> HttpResponse:
    link = get_object_or_404(_links(request), public_id=public_id)
    held = {"clue": link.clue, "note": link.note}
    form = TextsForm(request.POST or None, held, held)
    if request.method == "POST":
        pages.demand(request, "game.change_puzzle")
        if form.is_ready() and _save_texts(request, link, form):
            messages.success(request, "Saved. The link stays the same.")
            return redirect(request.path)
    return pages.show(
        request,
        "admin/game/link.html",
        f"Link to {link.display.upper()}",
        link=link,
        crowd=histograms.crowd_of(link),
        address=pages.public_address(request, "challenge", link.public_id),
        form=form,
    )


@pages.requires("game.view_puzzle", "game.delete_puzzle")
def delete_view(request: HttpRequest, public_id: int) -> HttpResponse:
    link = get_object_or_404(_links(request), public_id=public_id)
    if request.method != "POST":
        return pages.show(request, "admin/game/link_delete.html", "Delete this link?", link=link)
    with transaction.atomic():
        history.record_link(pages.curator(request), link, "Deleted the link.", DELETION)
        link.delete()
    messages.success(request, "The link was deleted.")
    return redirect(pages.address(request, "game_links"))


def _links(request: HttpRequest) -> QuerySet[Puzzle]:
    return Puzzle.everywhere.of(pages.edition(request)).links()


@transaction.atomic
def _save_texts(request: HttpRequest, link: Puzzle, form: TextsForm) -> bool:
    texts = {name: form.cleaned_data[name] for name in form.held}
    if not Puzzle.everywhere.filter(pk=link.pk, **form.held).update(**texts):
        form.add_error(None, str(SavedMeanwhile()))
        return False
    link.refresh_from_db()
    history.record_link(pages.curator(request), link, "Changed the clue or note.")
    return True


def _create(request: HttpRequest, word: str, clue: str, note: str) -> Puzzle:
    user, edition = pages.curator(request), pages.edition(request)
    answer = additions.look_up([word], Role.GUESS, edition=edition)[word]
    with transaction.atomic():
        added = [new.pk for new in additions.add_new([answer])]
        link = Plan(answer, clue, note, word).puzzle()
        link.save()
        history.record_words(user, added, "Added for a link.", ADDITION, edition=edition)
        history.record_link(user, link, "Made the link.", ADDITION)
    additions.rate_unrated(Word.everywhere.filter(pk=answer.pk), edition=edition)
    return link
