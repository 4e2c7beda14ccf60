"""Who may put a player's page in a frame. The admin's pages never come this way."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.models import Edition

_PREVIEW_PAGE = "/game/share/"


def _is_own_frame(request: HttpRequest, edition: Edition) -> bool:
    """Whether this site itself may be framing the page, as the admin does for its preview."""
    came_from = request.headers.get("Referer", "")
    here = request.build_absolute_uri("/")
    own = (here, settings.PUBLIC_URL or here)
    if purpose := request.headers.get("Sec-Fetch-Dest"):
        is_frame = purpose == "iframe"
    else:
        # Over plain HTTP a browser does not say. A game that nobody frames keeps its strict policy.
        is_frame = _PREVIEW_PAGE in came_from or bool(edition.embed_from)
    return is_frame and came_from.startswith(own)


def ancestors(request: HttpRequest, edition: Edition | None) -> list[str]:
    """The sources for `frame-ancestors`. Empty if the page may not be framed."""
    if edition is None:
        return []
    return edition.embed_from.split() + (["'self'"] if _is_own_frame(request, edition) else [])


def allow(response: HttpResponse) -> None:
    """Keep Django's middleware from undoing what `frame-ancestors` allows."""
    response.xframe_options_exempt = True
    # Under any other policy, browsers refuse the tab that a sandboxed frame opens.
    response["Cross-Origin-Opener-Policy"] = "unsafe-none"
