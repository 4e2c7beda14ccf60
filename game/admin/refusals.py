"""The pages for a request that never reached a view. Anyone can meet them, signed in or not."""

from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views import csrf

from game.admin import pages


def _refusal(request: Any, status: int, title: str, advice: str) -> HttpResponse:
    page = pages.render(request, "admin/refusal.html", title, advice=advice)
    page.status_code = status
    return page.render()


def locked_out(request: Any, *details: Any) -> HttpResponse:
    return _refusal(request, 429, _("Too many failed sign-ins"), _("Try again in 15 minutes."))


def stale_form(request: Any, reason: str = "") -> HttpResponse:
    """For a form that fails the CSRF check."""
    if not pages.is_in_admin(request):
        return csrf.csrf_failure(request, reason)
    advice = _(
        "The page was out of date, or your browser blocks this site’s cookies. "
        "Copy anything that you typed, reload the page, and send it again."
    )
    return _refusal(request, 403, _("Nothing was saved"), advice)
