"""A spelling list's page, which leads with its report, and what can be done with that."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from game.admin import access, pages
from game.admin.lists.exporting import download
from game.admin.request import AdminRequest
from game.admin.sets import set_views
from game.play import sets
from game.schedule import Content
from members.admin import common
from spelling import exporting, report, revision


@access.requires("game.view_puzzle")
def list_view(request: AdminRequest, public_id: int) -> HttpResponse:
    page = set_views.set_view(request, public_id=public_id)
    if not (isinstance(page, TemplateResponse) and page.context_data):
        return page
    if (word_set := page.context_data["word_set"]).spelling:
        page.template_name = "admin/spelling/list.html"
        if request.user.has_perms(common.SEE_GAMES):
            found, can_make = report.of_list(word_set), request.user.has_perms(access.SET_DAYS)
            page.context_data |= {
                "words": found.hardest_first,
                "can_make": can_make and any(word.is_missed for word in found.words),
                "page": common.page_of(request, found.pupils),
            }
    return page


@access.requires(*common.SEE_GAMES)
def export_view(request: AdminRequest, public_id: int) -> HttpResponse:
    csv = exporting.report_csv(report.of_list(pages.set_or_404(request, public_id, spelling=True)))
    return download(request.edition, "spelling", csv)


@require_POST
@access.requires(*common.SEE_GAMES, *access.SET_DAYS)
def missed_view(request: AdminRequest, public_id: int) -> HttpResponse:
    word_set = pages.set_or_404(request, public_id, spelling=True)
    ticked = request.POST.getlist("word")
    words = [Content.of(each) for each in sets.words_of(word_set) if str(each.public_id) in ticked]
    if words:
        word_set = revision.make_list(word_set, words, request.user)
        messages.success(request, _("Here is the new list."))
    else:
        messages.error(request, _("Tick at least one word for the new list."))
    return redirect(pages.admin_url(request, "game_set", word_set.public_id))


urlpatterns = [
    path("sets/<int:public_id>/", list_view, name="game_set"),
    path("sets/<int:public_id>/report.csv", export_view, name="game_spelling_export"),
    path("sets/<int:public_id>/missed/", missed_view, name="game_spelling_missed"),
]
