"""Get a link: one-off puzzles, each with its own clue and note."""

from django.contrib import messages
from django.contrib.admin.models import ADDITION, DELETION
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import QuerySet, Sum
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from game import history
from game.admin import access, pages, submissions
from game.admin.answer_forms import LinkForm, TextsForm
from game.admin.request import AdminRequest
from game.admin.results import histograms
from game.admin.seen_form import SavedMeanwhile
from game.models import Puzzle, Role, Word
from game.schedule.days import Plan
from game.words import additions

LINKS_A_PAGE = 25


@access.requires("game.view_puzzle")
def links_view(request: AdminRequest) -> HttpResponse:
    form = LinkForm(request)
    if request.method == "POST":
        access.check(request, "game.add_puzzle")
        if form.is_ready():
            return _create(request, **{name: form.cleaned_data[name] for name in form.field_order})
    links = _links(request).select_related("answer").annotate(finished=Sum("tallies__count"))
    page = Paginator(links.order_by("-pk"), LINKS_A_PAGE).get_page(request.GET.get("page"))
    return pages.render(request, "admin/links/links.html", "Get a link", form=form, page=page)


@access.requires("game.view_puzzle")
def link_view(request: AdminRequest, public_id: int) -> HttpResponse:
    link = get_object_or_404(_links(request), public_id=public_id)
    held = {"clue": link.clue, "note": link.note}
    form = TextsForm(request.POST or None, held, held)
    if request.method == "POST":
        access.check(request, "game.change_puzzle")
        if form.is_ready() and _save_texts(request, link, form):
            messages.success(request, "Saved. The link stays the same.")
            return redirect(request.path)
    return pages.render(
        request,
        "admin/links/link.html",
        f"Link to {link.display.upper()}",
        link=link,
        crowd=histograms.crowd_of(link),
        address=pages.public_url(request, "challenge", link.public_id),
        form=form,
    )


@access.requires("game.view_puzzle", "game.delete_puzzle")
def delete_view(request: AdminRequest, public_id: int) -> HttpResponse:
    link = get_object_or_404(_links(request), public_id=public_id)
    if request.method != "POST":
        return pages.render(request, "admin/links/link_delete.html", "Delete this link?", link=link)

    def delete() -> str:
        history.record_link(request.user, link, "Deleted the link.", DELETION)
        link.delete()
        messages.success(request, "The link was deleted.")
        return pages.admin_url(request, "game_links")

    return submissions.save_once(request, delete)


def _links(request: AdminRequest) -> QuerySet[Puzzle]:
    return Puzzle.everywhere.of(request.edition).links()


@transaction.atomic
def _save_texts(request: AdminRequest, link: Puzzle, form: TextsForm) -> bool:
    texts = {name: form.cleaned_data[name] for name in form.held}
    if not Puzzle.everywhere.filter(pk=link.pk, **form.held).update(**texts):
        form.add_error(None, str(SavedMeanwhile()))
        return False
    link.refresh_from_db()
    history.record_link(request.user, link, "Changed the clue or note.")
    return True


def _create(request: AdminRequest, word: str, clue: str, note: str) -> HttpResponse:
    user, edition = request.user, request.edition
    answer = additions.look_up([word], Role.GUESS, edition=edition)[word]

    def create() -> str:
        added = [new.pk for new in additions.add_new([answer])]
        link = Plan(answer, clue, note, word).puzzle()
        link.save()
        history.record_words(user, added, "Added for a link.", ADDITION, edition=edition)
        history.record_link(user, link, "Made the link.", ADDITION)
        messages.success(request, "Your link is ready to send.")
        return pages.admin_url(request, "game_link", link.public_id)

    response = submissions.save_once(request, create)
    additions.rate_unrated(Word.everywhere.filter(pk=answer.pk), edition=edition)
    return response
