"""Replies for when the site cannot run a view: JSON for programs, and plain text for people."""

import logging

from django.db import DataError, Error
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from api.errors import error_response
from wordle_site import outages
from wordle_site.middleware import API_PATH, HEALTH_PATH

logger = logging.getLogger(__name__)


def refuse(request: HttpRequest, status: int, code: str, message: str) -> HttpResponse:
    """Answer without a template, which could need the very thing that failed."""
    if request.path_info.startswith((API_PATH, HEALTH_PATH)):
        return error_response(status, code, message)
    headers = {"Cache-Control": "no-store"}
    return HttpResponse(message, "text/plain; charset=utf-8", status, headers=headers)


def database_failure(request: HttpRequest, error: Error) -> HttpResponse:
    if isinstance(error, DataError):
        # PostgreSQL refuses some values outright, such as a NUL in a cookie.
        return refuse(request, 400, "invalid_request", _("The request holds an unusable value."))
    if not outages.is_outage(error):
        logger.error("A query failed", exc_info=error)
        return refuse(request, 500, "server_error", _("Something went wrong on the server."))
    logger.error(outages.explain(error))
    if outages.lacks_tables(error):
        return refuse(request, 503, "not_prepared", outages.NOT_PREPARED)
    message = _("The site cannot reach its database. Please try again in a moment.")
    return refuse(request, 503, "unavailable", message)


class OutageMiddleware(MiddlewareMixin):
    """Give a 503 that says what is wrong when a page lacks its database or its static files."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Error):
            return database_failure(request, error)
        if isinstance(error, ValueError) and "staticfiles manifest" in str(error):
            logger.error(outages.NOT_PREPARED)
            return refuse(request, 503, "not_prepared", outages.NOT_PREPARED)
        return None
