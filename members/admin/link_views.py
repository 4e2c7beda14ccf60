"""Members' personal links, to copy, download or print."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game.admin import pages
from game.admin.lists import exporting
from game.admin.request import AdminRequest
from members import cards, roster
from members.admin import common

# Five sheets. Each QR code takes some milliseconds to draw.
CARDS_A_PAGE = 40


@common.requires(common.MANAGE)
def links_view(request: AdminRequest) -> HttpResponse:
    page, address = common.page_of(request, common.chosen(request)), common.game_address(request)
    rows = [(each, roster.link_of(each, request.edition, address)) for each in page]
    return common.render(request, "links.html", _("Links and cards"), page=page, rows=rows)


@common.requires(common.MANAGE)
def cards_view(request: AdminRequest) -> HttpResponse:
    edition, address = request.edition, common.game_address(request)
    if pages.is_local(address):
        return redirect(pages.admin_url(request, "game_members_links"))
    page = common.page_of(request, common.chosen(request), CARDS_A_PAGE)
    links = {member.name: roster.link_of(member, edition, address) for member in page}
    return common.render(
        request,
        "cards.html",
        _("Cards"),
        page=page,
        cards=[(name, link, pages.qr_code(link)) for name, link in links.items()],
        advice=cards.instructions(edition),
    )


@common.requires(common.MANAGE)
def export_view(request: AdminRequest) -> HttpResponse:
    """No page offers this at a local address, but a script on that computer may still ask."""
    edition = request.edition
    csv = roster.links_csv(common.chosen(request), edition, common.game_address(request))
    return exporting.download(edition, "members", csv)
