from datetime import date
from itertools import chain

from django.http import HttpRequest

from game.clock import Clock
from game.models import Edition


class EditionRequest(HttpRequest):
    """The type of a player's request, once `EditionMiddleware` has seen it."""

    edition: Edition


def site_root(request: HttpRequest) -> str:
    """The path of main's home page, from any edition."""
    return f"{request.META['SCRIPT_NAME'].rstrip('/')}/"


def page_clock(request: EditionRequest, day: date | None = None) -> Clock:
    """A page is asked for with no token. A member on another date asks again, with `today`.

    Failing that it is the edition's own clock, unless only another has reached `day`.
    """
    clocks, asked = request.edition.clocks.each, request.GET.get("today")
    on_that_date = (each for each in clocks if asked and each.today().isoformat() == asked)
    far_enough = (each for each in clocks if day and each.has_begun(day))
    return next(chain(on_that_date, far_enough), request.edition.clock)


def key_cookie_name(edition: Edition) -> str:
    """Each has its own, since main's path holds the others'."""
    return f"wordle_key_{edition.slug}"
