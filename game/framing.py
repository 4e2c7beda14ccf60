"""Who may put a player's page in a frame. The admin's pages never come this way."""

from django.http import HttpRequest, HttpResponse

from game.models import Edition


def _is_own_frame(request: HttpRequest) -> bool:
    """Whether this site itself may be framing the page, as the desk does for its preview."""
    came_from = request.headers.get("Referer", "").partition("://")[2]
    # Over plain HTTP a browser does not say what the page is for.
    is_frame = request.headers.get("Sec-Fetch-Dest", "iframe") == "iframe"
    return is_frame and came_from.startswith(f"{request.get_host()}/")


def ancestors(request: HttpRequest, edition: Edition | None) -> list[str]:
    """The sources for `frame-ancestors`. Empty if the page may not be framed."""
    if edition is None:
        return []
    return edition.embed_from.split() + (["'self'"] if _is_own_frame(request) else [])


def allow(response: HttpResponse) -> None:
    """Keep Django's middleware from undoing what `frame-ancestors` allows."""
    response.xframe_options_exempt = True  # type: ignore[attr-defined]
    # Under any other policy, browsers refuse the tab that a sandboxed frame opens.
    response["Cross-Origin-Opener-Policy"] = "unsafe-none"
