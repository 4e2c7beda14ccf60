"""Single words: one-off puzzles, each with its own clue and note."""

from django.contrib import messages
from django.db import transaction
from django.db.models import QuerySet, Sum
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from game import history
from game.admin import access, conflicts, pages, submissions
from game.admin.links.forms import AddLinkForm, ChangeLinkForm
from game.admin.request import AdminRequest
from game.admin.results import histograms
from game.models import Puzzle
from game.play import links, previews
from game.schedule import Content
from game.sentences import Said
from game.words import dictionary

LINKS_A_PAGE = 25


@access.requires("game.view_puzzle")
def links_view(request: AdminRequest) -> HttpResponse:
    form = AddLinkForm(request)
    if request.method == "POST":
        access.check(request, "game.add_puzzle")
        if form.can_save():
            return _create(request, **{name: form.cleaned_data[name] for name in form.field_order})
    listed = _links(request).annotate(finished=Sum("tallies__count"))
    page = pages.page_of(request, listed.order_by("-pk"), LINKS_A_PAGE)
    blocked = dictionary.blocked(page, form.edition)
    return pages.render(
        request, "admin/links/links.html", _("Single words"), form=form, page=page, blocked=blocked
    )


@access.requires("game.view_puzzle")
def link_view(request: AdminRequest, public_id: int) -> HttpResponse:
    if request.method == "POST":
        access.check(request, "game.change_puzzle")
        with transaction.atomic():
            link = get_object_or_404(_links(request).select_for_update(), public_id=public_id)
            form = ChangeLinkForm(request, link)
            if form.can_save():
                return _change(request, link, form)
    else:
        link = get_object_or_404(_links(request), public_id=public_id)
        form = ChangeLinkForm(request, link)
    return pages.render(
        request,
        "admin/links/link.html",
        _("Link to %(word)s") % {"word": link.spelling.upper()},
        link=link,
        blocked=dictionary.blocked([link], link.edition),
        crowd=histograms.crowd_of(link),
        address=pages.public_url(request, "challenge", link.public_id),
        form=form,
    )


@require_POST
@access.requires("game.view_puzzle")
def preview_view(request: AdminRequest, public_id: int) -> HttpResponse:
    copy = previews.of_puzzle(get_object_or_404(_links(request), public_id=public_id))
    return redirect(pages.public_url(request, "challenge", copy.public_id))


@access.requires("game.view_puzzle", "game.delete_puzzle")
def delete_view(request: AdminRequest, public_id: int) -> HttpResponse:
    link = get_object_or_404(_links(request), public_id=public_id)
    form = conflicts.confirmation(request, [Content.of(link)])
    if not form.can_save():
        shown = {"link": link, "form": form, "crowd": histograms.crowd_of(link)}
        return pages.render(
            request, "admin/links/link_delete.html", _("Delete this link?"), **shown
        )

    def delete() -> str:
        links.delete(link, request.user)
        messages.success(request, _("The link was deleted."))
        return pages.admin_url(request, "game_links")

    return submissions.save_once(request, delete)


def _create(request: AdminRequest, word: str, clue: str, note: str) -> HttpResponse:
    edition = request.edition
    content = Content.spelled(word, edition.alphabet, clue, note)
    new_words = links.new_words(content, edition)

    def create() -> str:
        link = links.create(content, new_words, request.user, edition=edition)
        messages.success(request, _("Your link is ready to send."))
        return pages.admin_url(request, "game_link", link.public_id)

    return submissions.save_once(request, create)


def _links(request: AdminRequest) -> QuerySet[Puzzle]:
    return Puzzle.objects.of(request.edition).links()


def _change(request: AdminRequest, link: Puzzle, form: ChangeLinkForm) -> HttpResponse:
    if form.has_changed():
        link.clue, link.note = form.cleaned_data["clue"], form.cleaned_data["note"]
        link.save(update_fields=["clue", "note"])
        history.record_link(request.user, link, Said("Changed the clue or note."))
    messages.success(request, _("Saved. The link stays the same."))
    return redirect(request.path)
