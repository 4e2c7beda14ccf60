"""The way from a class or team that anyone can play to one whose players have names."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game import editions
from game.admin import access, pages
from game.admin.request import AdminRequest
from game.models.editions import EditionKind
from members import joining
from members.admin import common


def is_offered(request: AdminRequest) -> bool:
    return request.edition.kind != EditionKind.PUBLIC and not common.has_members(request.edition)


@access.requires(common.MANAGE)
def start_view(request: AdminRequest) -> HttpResponse:
    if common.has_members(request.edition):
        return redirect(pages.admin_url(request, "game_members_add"))
    if not is_offered(request):
        raise Http404
    if request.method != "POST":
        return pages.render(request, "admin/members/start.html", _("Names"))
    edition = editions.change(request.edition, request.user, members_only=True)
    if caution := editions.switch_caution(edition):
        messages.warning(request, caution)
    if "joining" in request.POST:
        joining.open_joining(request.user, edition=edition)
        return redirect(pages.admin_url(request, "game_joining"))
    return redirect(pages.admin_url(request, "game_members_add"))
