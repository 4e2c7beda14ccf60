"""An address on a page of its own, to project in a classroom."""

from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse

from game.admin import pages


@pages.requires("game.view_puzzle")
def board_view(request: HttpRequest) -> HttpResponse:
    title, address = str(pages.edition(request)), pages.public_address(request, "home")
    return show(request, title, address, pages.address(request, "index"))


def show(request: HttpRequest, title: str, address: str, back: str) -> HttpResponse:
    """An address and its QR code, large enough for the back of a classroom."""
    return pages.show(
        request,
        "admin/game/board.html",
        title,
        address=address,
        back=back,
        qr_code=pages.qr_code(address),
        is_local=is_local(address),
    )


def is_local(address: str) -> bool:
    return urlsplit(address).hostname in {"localhost", "127.0.0.1", "::1"}
