from django.http import HttpRequest

from game.models import Edition


class EditionRequest(HttpRequest):
    """The type of a player's request, once `EditionMiddleware` has seen it."""

    edition: Edition


def site_root(request: HttpRequest) -> str:
    """The path of main's home page, from any edition."""
    return f"{request.META['SCRIPT_NAME'].rstrip('/')}/"


def key_cookie_name(edition: Edition) -> str:
    """Each has its own, since main's path holds the others'."""
    return f"wordle_key_{edition.slug}"
