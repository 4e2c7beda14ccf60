"""Which edition a player's request is for. Main is at the root, and any other under /e/<slug>/."""

import contextlib
import re
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.urls import get_script_prefix, set_script_prefix
from django.utils.encoding import escape_uri_path

from game.models import Edition
from game.models.editions import MAIN_SLUG, SLUG_PATTERN
from game.rules.languages import LANGUAGES, Language
from game.worker import cache

Handler = Callable[[HttpRequest], HttpResponseBase]

_EDITION_PATH = re.compile(rf"/e/({SLUG_PATTERN})(/.*)?", re.IGNORECASE | re.ASCII)
_SLUG = "wordle.slug"
_EDITION = "wordle.edition"


class Closed(Exception):
    def __init__(self, edition: Edition) -> None:
        self.edition = edition


def mount_editions(get_response: Handler) -> Handler:
    """Serve an edition as a site of its own at a sub-path, so that `reverse` stays inside it."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not (match := _EDITION_PATH.fullmatch(request.path_info)):
            return get_response(request)
        slug, rest = match[1].lower(), match[2]
        if rest is None or slug != match[1] or slug == MAIN_SLUG:
            # One address an edition, since the browser keeps its games under that address.
            root = get_script_prefix() + ("" if slug == MAIN_SLUG else f"e/{slug}/")
            query = request.META.get("QUERY_STRING", "")
            address = root + escape_uri_path((rest or "").lstrip("/")) + (query and f"?{query}")
            return HttpResponseRedirect(address, preserve_request=True)
        request.META[_SLUG], request.path_info = slug, rest
        request.urlconf = "wordle_site.edition_urls"  # type: ignore[attr-defined]
        if rest.startswith("/api/"):
            # The API makes no addresses, and changing the prefix would add a tenth to a guess.
            return get_response(request)
        site_root = get_script_prefix()
        set_script_prefix(f"{site_root}e/{slug}/")
        try:
            return get_response(request)
        finally:
            set_script_prefix(site_root)

    return middleware


def site_root(request: HttpRequest) -> str:
    """The path of main's home page, from any edition."""
    return get_script_prefix().removesuffix(f"e/{request.META.get(_SLUG)}/")


def _visited(request: HttpRequest) -> Edition:
    """Looked up once, so that the language, the members' gate and the view agree."""
    meta = request.META
    if _EDITION not in meta:
        meta[_EDITION] = cache.edition(meta.get(_SLUG, MAIN_SLUG))
    edition: Edition = meta[_EDITION]
    return edition


def edition_of(request: HttpRequest) -> Edition:
    """Raises bank.NoSuchEdition or Closed."""
    edition = _visited(request)
    if edition.closed:
        raise Closed(edition)
    return edition


def language_for(request: HttpRequest) -> Language:
    """That of the edition, open or closed, or main's at an address that has none."""
    try:
        return _visited(request).alphabet
    except cache.NoSuchEdition:
        with contextlib.suppress(cache.NoSuchEdition):
            return cache.edition(MAIN_SLUG).alphabet
    return last_language_for(request)


def last_edition_for(request: HttpRequest) -> Edition | None:
    """As this worker last saw it, which needs no database."""
    return cache.last_seen(request.META.get(_SLUG, MAIN_SLUG))


def last_language_for(request: HttpRequest) -> Language:
    """The best guess that needs no database."""
    edition = last_edition_for(request) or cache.last_seen(MAIN_SLUG)
    return edition.alphabet if edition else LANGUAGES[settings.NEW_SITE_LANGUAGE]
