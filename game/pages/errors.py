"""The pages that say why there is nothing to play at an address."""

from collections.abc import Sequence

from django.db import Error as DatabaseFailure
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from game import visits
from game.models import Edition
from game.pages.rendering import render_page
from game.worker.cache import NoSuchEdition

PLAIN_TEXT = "text/plain; charset=utf-8"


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


def missing(
    request: HttpRequest, edition: Edition | None, title: str, explanation: str
) -> HttpResponse:
    links = [(reverse("home"), _("Play today's word")), (reverse("archive"), _("Open the archive"))]
    return _problem(request, edition, 404, title, explanation, links)


def preview_ended(request: HttpRequest, edition: Edition) -> HttpResponse:
    advice = _("A preview lasts only a short while. Its curator can open another.")
    return missing(request, edition, _("This preview has ended"), advice)


def no_edition(request: HttpRequest) -> HttpResponse:
    title = _("There is no game at this address")
    advice = _("Check the address, or ask whoever gave it to you.")
    links = [(visits.site_root(request), _("Go to this site's home page"))]
    return _problem(request, None, 404, title, advice, links)


def closed(request: HttpRequest, edition: Edition) -> HttpResponse:
    farewell = _("Thank you for playing. If it opens again, your games will still be here.")
    return _problem(request, edition, 404, _("This game has closed"), farewell)


def no_page(request: HttpRequest) -> HttpResponse:
    try:
        edition: Edition | None = visits.edition_of(request)
    except NoSuchEdition:
        return no_edition(request)
    except visits.Closed as refusal:
        return closed(request, refusal.edition)
    except DatabaseFailure:
        edition = None
    advice = _("Check the address, or play instead.")
    return missing(request, edition, _("There is no such page"), advice)


def server_error(request: HttpRequest) -> HttpResponse:
    """Asks nothing of the database, which may be what failed."""
    apology = _("Your games are safe in your browser. Please try again in a moment.")
    links = [(reverse("home"), _("Try again"))]
    edition = visits.last_edition_for(request)
    return _problem(request, edition, 500, _("Something went wrong"), apology, links)
