"""Joining: one link for everyone, and those who have asked by it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.admin import pages
from game.admin.links import board_views
from game.admin.request import AdminRequest
from members import joining, roster
from members.admin import common


def _link(request: AdminRequest) -> str | None:
    return joining.joining_link(request.edition, common.game_address(request))


@common.requires(common.MANAGE)
def joining_view(request: AdminRequest) -> HttpResponse:
    if request.method == "POST":
        _act(request)
        stays = common.has_members(request.edition)
        return redirect(request.path if stays else pages.admin_url(request, "index"))
    waiting = common.members(request).waiting().select_related("team")
    page = common.page_of(request, list(waiting.order_by("pk")))
    link = _link(request)
    return common.render(
        request,
        "joining.html",
        _("Joining"),
        address=link,
        qr_code=link and pages.qr_code(link),
        page=page,
        # Buttons name whom they mean, so nobody who asks meanwhile is let in unseen.
        shown=",".join(str(member.pk) for member in page),
    )


def _act(request: AdminRequest) -> None:
    user, edition = request.user, request.edition
    if "open" in request.POST:
        joining.open_joining(user, edition=edition)
        messages.success(request, _("Joining is open. Share the link below."))
    elif "close" in request.POST:
        joining.close_joining(user, edition=edition)
        messages.success(request, _("Joining is closed, and its link no longer works."))
    else:
        approving = "approve" in request.POST
        ids = common.read_ids(request.POST.getlist("approve" if approving else "refuse"))
        if approving:
            count = roster.approve(ids, user, edition=edition)
            message = ngettext("Approved %(count)d person.", "Approved %(count)d people.", count)
        else:
            count = roster.turn_away(ids, user, edition=edition)
            message = ngettext(
                "Turned away %(count)d person.", "Turned away %(count)d people.", count
            )
        if count:
            messages.success(request, message % {"count": count})
        if count < len(ids):
            messages.info(request, _("Someone had been approved or turned away already."))


@common.requires(common.MANAGE)
def board_view(request: AdminRequest) -> HttpResponse:
    back = pages.admin_url(request, "game_joining")
    if link := _link(request):
        return board_views.render_board(request, str(request.edition), link, back)
    return redirect(back)
