"""An address on a page of its own, to project in a classroom."""

from django.http import HttpResponse

from game.admin import access, pages
from game.admin.request import AdminRequest


@access.requires("game.view_puzzle")
def board_view(request: AdminRequest) -> HttpResponse:
    title, address = str(request.edition), pages.public_url(request, "home")
    return render_board(request, title, address, pages.admin_url(request, "index"))


def render_board(request: AdminRequest, title: str, address: str, back: str) -> HttpResponse:
    """An address and its QR code, large enough for the back of a classroom."""
    return pages.render(
        request,
        "admin/links/board.html",
        title,
        address=address,
        back=back,
        qr_code=pages.qr_code(address),
    )
