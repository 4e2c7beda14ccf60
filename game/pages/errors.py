"""The pages that say why there is nothing to play at an address."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from game.models import Edition
from game.pages.rendering import render_page
from game.pages.requests import site_root

PLAIN_TEXT = "text/plain; charset=utf-8"


def _edition_if_any(request: HttpRequest) -> Edition | None:
    """Django calls the error views for every path, the admin's too."""
    return getattr(request, "edition", None)


def _problem(
    request: HttpRequest,
    edition: Edition | None,
    status: int,
    title: str,
    explanation: str,
    links: Sequence[tuple[str, str]] = (),
) -> HttpResponse:
    context = {"title": title, "explanation": explanation, "links": links}
    try:
        return render_page(request, "problem.html", context, status, edition=edition)
    except ValueError:
        # The static files that the page names have not been collected.
        return HttpResponse(f"{title}. {explanation}", status=status, content_type=PLAIN_TEXT)


def missing(request: HttpRequest, title: str, explanation: str) -> HttpResponse:
    links = [(reverse("home"), _("Play today's word")), (reverse("archive"), _("Open the archive"))]
    return _problem(request, _edition_if_any(request), 404, title, explanation, links)


def preview_ended(request: HttpRequest) -> HttpResponse:
    advice = _("A preview lasts only a short while. Its curator can open another.")
    return missing(request, _("This preview has ended"), advice)


def challenges_off(request: HttpRequest) -> HttpResponse:
    return missing(request, _("No challenges here"), _("Challenges are off in this game."))


def no_game(request: HttpRequest, edition: Edition | None) -> HttpResponse:
    """For any page of an edition that is closed, or does not exist."""
    if edition:
        farewell = _("Thank you for playing. If it opens again, your games will still be here.")
        return _problem(request, edition, 404, _("This game has closed"), farewell)
    advice = _("Check the address, or ask whoever gave it to you.")
    links = [(site_root(request), _("Go to this site's home page"))]
    return _problem(request, None, 404, _("There is no game at this address"), advice, links)


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return missing(request, _("There is no such page"), _("Check the address, or play instead."))


def server_error(request: HttpRequest) -> HttpResponse:
    """Asks nothing of the database, which may be what failed."""
    apology = _("Your games are safe in your browser. Please try again in a moment.")
    links = [(reverse("home"), _("Try again"))]
    edition = _edition_if_any(request)
    return _problem(request, edition, 500, _("Something went wrong"), apology, links)
