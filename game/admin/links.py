"""Get a link: one-off puzzles, each with its own clue and note."""

from urllib.parse import urljoin

from django.conf import settings
from django.contrib import messages
from django.contrib.admin.models import ADDITION, DELETION
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from game.admin import pages
from game.admin.answer_forms import LinkForm, TextsForm
from game.models import Puzzle, Role, Word
from game.operations import history, vocabulary

LINKS_A_PAGE = 25


@pages.requires("game.view_puzzle")
def links_view(request: HttpRequest) -> HttpResponse:
    form = LinkForm(pages.curator(request), request.POST or None)
    if request.method == "POST":
        pages.demand(request, "game.add_puzzle")
        if form.is_ready():
            link = _create(request, **{name: form.cleaned_data[name] for name in form.field_order})
            messages.success(request, "Your link is ready to send.")
            return redirect("admin:game_link", link.public_id)
    links = Puzzle.objects.links().select_related("answer").order_by("-pk")
    page = Paginator(links, LINKS_A_PAGE).get_page(request.GET.get("page"))
    return pages.show(request, "admin/game/links.html", "Get a link", form=form, page=page)


@pages.requires("game.view_puzzle")
def link_view(request: HttpRequest, public_id: int) -> HttpResponse:
    link = get_object_or_404(Puzzle.objects.links(), public_id=public_id)
    form = TextsForm(request.POST or None, initial={"clue": link.clue, "note": link.note})
    if request.method == "POST":
        pages.demand(request, "game.change_puzzle")
        if form.is_valid():
            with transaction.atomic():
                Puzzle.objects.filter(pk=link.pk).update(**form.cleaned_data)
                link.refresh_from_db()
                history.record_link(pages.curator(request), link, "Changed the clue or note.")
            messages.success(request, "Saved. The link stays the same.")
            return redirect(request.path)
    return pages.show(
        request,
        "admin/game/link.html",
        f"Link to {link.answer.text.upper()}",
        link=link,
        address=_public_address(request, link),
        form=form,
    )


@pages.requires("game.view_puzzle", "game.delete_puzzle")
def delete_view(request: HttpRequest, public_id: int) -> HttpResponse:
    link = get_object_or_404(Puzzle.objects.links(), public_id=public_id)
    if request.method != "POST":
        return pages.show(request, "admin/game/link_delete.html", "Delete this link?", link=link)
    with transaction.atomic():
        history.record_link(pages.curator(request), link, "Deleted the link.", DELETION)
        link.delete()
    messages.success(request, "The link was deleted.")
    return redirect("admin:game_links")


def _create(request: HttpRequest, word: str, clue: str, note: str) -> Puzzle:
    answer = vocabulary.look_up([word], Role.GUESS)[word]
    with transaction.atomic():
        added = [new.pk for new in vocabulary.add_new([answer])]
        link = Puzzle.objects.create(answer=answer, clue=clue, note=note)
        history.record_words(pages.curator(request), added, "Added for a link.", ADDITION)
        history.record_link(pages.curator(request), link, "Made the link.", ADDITION)
    vocabulary.rate_unrated(Word.objects.filter(pk=answer.pk))
    return link


def _public_address(request: HttpRequest, link: Puzzle) -> str:
    path = reverse("challenge", args=[link.public_id])
    return urljoin(settings.PUBLIC_URL or request.build_absolute_uri(), path)
