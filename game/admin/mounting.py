"""Whose desk a request is for. Main's is at /admin/, and any other at /admin/e/<slug>/."""

import re

from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.urls import get_script_prefix, set_script_prefix, set_urlconf

from game.admin import access, pages
from game.models.editions import MAIN_SLUG, SLUG_PATTERN
from game.visits import Handler

_DESK_PATH = re.compile(rf"/admin/e/({SLUG_PATTERN})(/.*)?")


def mount_desks(get_response: Handler) -> Handler:
    """Serve a desk as a site of its own, so that `reverse` stays inside it, in Django's pages too.

    For anyone but its curators nothing is mounted, so it looks like any unknown address.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        match = _DESK_PATH.fullmatch(request.path_info)
        if not match or not request.user.is_staff:
            return get_response(request)
        slug, rest = match.groups()
        edition = access.editions_of(pages.curator(request)).filter(slug=slug).first()
        if edition is None:
            return get_response(request)
        if rest is None or slug == MAIN_SLUG:
            return HttpResponseRedirect(pages.desk_of(edition))
        site_root, whole_path = get_script_prefix(), request.path_info
        request.META[pages.EDITION], request.path_info = edition, rest
        request.urlconf = "wordle_site.desk_urls"  # type: ignore[attr-defined]
        set_script_prefix(pages.desk_of(edition))
        try:
            return get_response(request)
        finally:
            request.path_info = whole_path
            del request.urlconf  # type: ignore[attr-defined]
            set_script_prefix(site_root)
            set_urlconf(None)

    return middleware
