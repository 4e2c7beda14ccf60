"""Sets `request.edition`. Main is at the root, and any other edition under /e/<slug>/."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.middleware.clickjacking import XFrameOptionsMiddleware
from django.urls import get_script_prefix, set_script_prefix
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.encoding import escape_uri_path

from api import errors as api_errors
from game.admin import middleware as admin_middleware
from game.i18n import answering_in
from game.models import Edition
from game.models.editions import MAIN_SLUG, SLUG_PATTERN
from game.pages import errors as page_errors
from game.rules.languages import LANGUAGES, Language
from game.worker import cache
from wordle_site.middleware import API_PATH, HEALTH_PATH, Handler
from wordle_site.middleware.errors import database_failure

_EDITION_PATH = re.compile(rf"/e/({SLUG_PATTERN})(/.*)?", re.IGNORECASE | re.ASCII)
# The admin finds its edition among those of the signed-in user, and /go from the code.
_SITE_PATH = re.compile(rf"(?P<admin>/admin)(/|$)|/[Gg][Oo]/?$|{HEALTH_PATH}$")


class EditionMiddleware:
    """Past here, a player's request has an open edition and is answered in its language.

    A curator's is answered in hers.
    """

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: Any) -> HttpResponseBase:
        if match := _SITE_PATH.match(request.path_info):
            return self._serve_admin(request) if match["admin"] else self.get_response(request)
        if not (match := _EDITION_PATH.fullmatch(request.path_info)):
            return self._serve(request, MAIN_SLUG)
        slug, rest = match[1].lower(), match[2]
        if rest is None or slug != match[1] or slug == MAIN_SLUG:
            return _redirect_to_canonical(request, slug, rest or "")
        request.path_info, request.urlconf = rest, "wordle_site.edition_urls"
        if rest.startswith(API_PATH):
            # The API reverses no URL, and changing the prefix would add a tenth to a guess.
            return self._serve(request, slug)
        with _script_prefix(f"{get_script_prefix()}e/{slug}/"):
            return self._serve(request, slug)

    def _serve_admin(self, request: Any) -> HttpResponseBase:
        """LocaleMiddleware would leave the language active, for this thread's next player."""
        with translation.override(language := translation.get_language_from_request(request)):
            response = self.get_response(request)
        response.headers.setdefault("Content-Language", language)
        patch_vary_headers(response, ["Accept-Language", "Cookie"])
        return response

    def _serve(self, request: Any, slug: str) -> HttpResponseBase:
        try:
            edition = _find(slug)
            language = edition.alphabet if edition else _site_language()
        except Error as error:
            with answering_in(_last_known_language(slug)):
                return database_failure(request, error)
        with answering_in(language):
            if edition and not edition.closed:
                request.edition = edition
                return self.get_response(request)
            if request.path_info.startswith(API_PATH):
                return api_errors.no_game(edition)
            # Django's own middleware is further in, so this page would not pass through it.
            page = page_errors.no_game(request, edition)
            return XFrameOptionsMiddleware(self.get_response).process_response(request, page)


def set_admin_edition(get_response: Handler) -> Handler:
    """The admin's middleware reads the database, and `process_exception` covers only views."""
    set_edition = admin_middleware.set_edition(get_response)

    def middleware(request: HttpRequest) -> HttpResponseBase:
        try:
            return set_edition(request)
        except Error as error:
            return database_failure(request, error)

    return middleware


def _find(slug: str) -> Edition | None:
    try:
        return cache.edition(slug)
    except cache.NoSuchEdition:
        return None


def _site_language() -> Language:
    """For an address that has no edition."""
    main = _find(MAIN_SLUG)
    return main.alphabet if main else LANGUAGES[settings.NEW_SITE_LANGUAGE]


def _last_known_language(slug: str) -> Language:
    """The best guess that needs no database."""
    edition = cache.last_seen(slug) or cache.last_seen(MAIN_SLUG)
    return edition.alphabet if edition else LANGUAGES[settings.NEW_SITE_LANGUAGE]


def _redirect_to_canonical(request: HttpRequest, slug: str, rest: str) -> HttpResponseRedirect:
    """An edition has one address, since the browser keeps its games under that address."""
    root = get_script_prefix() + ("" if slug == MAIN_SLUG else f"e/{slug}/")
    query = request.META.get("QUERY_STRING", "")
    address = root + escape_uri_path(rest.lstrip("/")) + (query and f"?{query}")
    return HttpResponseRedirect(address, preserve_request=True)


@contextmanager
def _script_prefix(prefix: str) -> Iterator[None]:
    """So that `reverse` stays inside the edition."""
    before = get_script_prefix()
    set_script_prefix(prefix)
    try:
        yield
    finally:
        set_script_prefix(before)
