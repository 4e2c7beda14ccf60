"""Members' personal links, to copy, download or print."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from game.admin import pages
from game.admin.links import board
from game.admin.lists import exporting
from game.i18n import speaking
from members import roster
from members.admin import frame

# Five sheets. Each QR code takes some milliseconds to draw.
CARDS_A_PAGE = 40


@frame.requires(frame.MANAGE)
def links_view(request: HttpRequest) -> HttpResponse:
    page, address = frame.page_of(request, frame.chosen(request)), frame.game_address(request)
    rows = [(each, roster.link_of(each, pages.edition(request), address)) for each in page]
    shown = {"page": page, "rows": rows, "is_local": board.is_local(address)}
    return frame.show_tab(request, "links.html", "Links and cards", **shown)


@frame.requires(frame.MANAGE)
def cards_view(request: HttpRequest) -> HttpResponse:
    edition, address = pages.edition(request), frame.game_address(request)
    page = frame.page_of(request, frame.chosen(request), CARDS_A_PAGE)
    links = {member.name: roster.link_of(member, edition, address) for member in page}
    with speaking(edition.alphabet):
        advice = _("Scan the code or open the link to play. It is yours alone, so keep it safe.")
    return frame.show(
        request,
        "cards.html",
        "Cards",
        page=page,
        cards=[(name, link, pages.qr_code(link)) for name, link in links.items()],
        advice=advice,
        is_local=board.is_local(address),
    )


@frame.requires(frame.MANAGE)
def export_view(request: HttpRequest) -> HttpResponse:
    edition = pages.edition(request)
    csv = roster.links_csv(frame.chosen(request), edition, frame.game_address(request))
    return exporting.download(edition, "members", csv)
