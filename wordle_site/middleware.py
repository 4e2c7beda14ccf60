import functools
import logging

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import DataError, Error
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.http.request import split_domain_port
from django.template.response import SimpleTemplateResponse
from django.urls import Resolver404, ResolverMatch, get_resolver
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from api import limits
from api.errors import error_response
from game import visits
from game.admin import middleware as admin_middleware
from game.i18n import speaking
from game.visits import Handler
from game.worker.cache import NoSuchEdition
from wordle_site import outages

logger = logging.getLogger(__name__)

HEALTH_PATH = "/healthz"
JSON_PATHS = ("/api/", HEALTH_PATH)
MEMBERS_API = "members.api.urls"
ENGLISH_PATHS = ("/admin/", HEALTH_PATH)


def _refuse(request: HttpRequest, status: int, code: str, message: str) -> HttpResponse:
    """Answer without a template, which could need the very thing that failed."""
    response: HttpResponse
    if request.path_info.startswith(JSON_PATHS):
        response = error_response(status, code, message)
    else:
        response = HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    response["Cache-Control"] = "no-store"
    return response


def _database_failure(request: HttpRequest, error: Error) -> HttpResponse:
    if isinstance(error, DataError):
        # PostgreSQL refuses some values outright, such as a NUL in a cookie.
        return _refuse(request, 400, "invalid_request", _("The request holds an unusable value."))
    if not outages.is_outage(error):
        logger.error("A query failed", exc_info=error)
        return _refuse(request, 500, "server_error", _("Something went wrong on the server."))
    logger.error(outages.explain(error))
    if outages.lacks_tables(error):
        return _refuse(request, 503, "not_prepared", outages.NOT_PREPARED)
    message = _("The site cannot reach its database. Please try again in a moment.")
    return _refuse(request, 503, "unavailable", message)


def _allow_bound_address(request: HttpRequest) -> bool:
    """Bound to 0.0.0.0, the site learns each of this machine's addresses as it is reached."""
    connection = request.META.get("gunicorn.socket")
    host, _ = split_domain_port(request.META.get("HTTP_HOST", ""))
    if settings.PUBLIC_URL or connection is None or not host:
        return False
    if (host.strip("[]"),) != connection.getsockname()[:1]:
        return False
    settings.ALLOWED_HOSTS.append(host)
    return True


def check_host(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        try:
            request.get_host()
        except DisallowedHost:
            # A load balancer's health check names the machine, not the site.
            if request.path_info != HEALTH_PATH and not _allow_bound_address(request):
                message = (
                    "This site does not know the address that you used: "
                    "set WORDLE_URL to the address that players open."
                )
                return _refuse(request, 400, "invalid_host", message)
        return get_response(request)

    return middleware


def speak_to_players(get_response: Handler) -> Handler:
    """Answer in the edition's language, whatever the browser asks for."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info.startswith(ENGLISH_PATHS):
            return get_response(request)
        try:
            language = visits.language_for(request)
        except Error as error:
            with speaking(visits.last_language_for(request)):
                return _database_failure(request, error)
        with speaking(language):
            return get_response(request)

    return middleware


@functools.lru_cache(256)
def _resolve(path: str, urlconf: str | None) -> ResolverMatch:
    return get_resolver(urlconf).resolve(path)


def _is_for_members(request: HttpRequest) -> bool:
    try:
        return request.path_info != HEALTH_PATH and visits.edition_of(request).admits_members_only
    except (NoSuchEdition, visits.Closed):
        return False  # Each view says which.


def _call_api(request: HttpRequest) -> HttpResponseBase:
    try:
        match = _resolve(request.path_info, MEMBERS_API if _is_for_members(request) else None)
        response: HttpResponseBase = match.func(request, **match.kwargs)
    except Resolver404:
        return error_response(404, "not_found", _("There is no such path in the API."))
    except Error as error:
        return _database_failure(request, error)
    return response.render() if isinstance(response, SimpleTemplateResponse) else response


def answer_api(get_response: Handler) -> Handler:
    """Call API views from here, because the admin's middleware would cost as much as a guess."""
    call_api = speak_to_players(_call_api)

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith(JSON_PATHS):
            return get_response(request)
        response = call_api(request)
        response["Cache-Control"] = "no-store"
        if isinstance(response, HttpResponse):
            response["Content-Length"] = len(response.content)
        return response

    return middleware


def limit_sign_ins(get_response: Handler) -> Handler:
    """django-axes guards each name. This stops one address from trying name after name."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        signing_in = request.method == "POST" and request.path_info == "/admin/login/"
        if signing_in and not limits.allows(request, "sign-in", divisor=50):
            return _refuse(request, 429, "rate_limited", "Too many sign-ins. Wait for a minute.")
        return get_response(request)

    return middleware


def set_admin_edition(get_response: Handler) -> Handler:
    """The admin's middleware reads the database, and `process_exception` covers only views."""
    set_edition = admin_middleware.set_edition(get_response)

    def middleware(request: HttpRequest) -> HttpResponseBase:
        try:
            return set_edition(request)
        except Error as error:
            return _database_failure(request, error)

    return middleware


class OutageMiddleware(MiddlewareMixin):
    """Give a 503 that says what is wrong when a page lacks its database or its static files."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Error):
            return _database_failure(request, error)
        if isinstance(error, ValueError) and "staticfiles manifest" in str(error):
            logger.error(outages.NOT_PREPARED)
            return _refuse(request, 503, "not_prepared", outages.NOT_PREPARED)
        return None
