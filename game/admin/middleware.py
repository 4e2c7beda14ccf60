"""Which edition an admin request is for. Main is at /admin/, any other at /admin/e/<slug>/."""

import re
from collections.abc import Callable
from typing import Any

from django.http import HttpResponseBase, HttpResponseRedirect
from django.urls import get_script_prefix, set_script_prefix, set_urlconf
from django.utils import timezone

from game.admin import access, pages
from game.models import Edition
from game.models.editions import MAIN_ID, SLUG_PATTERN

Handler = Callable[[Any], HttpResponseBase]

_EDITION_PATH = re.compile(rf"/admin/e/({SLUG_PATTERN})(/.*)?")


def set_edition(get_response: Handler) -> Handler:
    """Sets `request.edition` for staff, and `user.current_edition` for `access.EditionBackend`."""

    def middleware(request: Any) -> HttpResponseBase:
        if not (request.path_info.startswith("/admin/") and request.user.is_staff):
            return get_response(request)
        match = _EDITION_PATH.fullmatch(request.path_info)
        edition = match and access.editions_of(request.user).filter(slug=match[1]).first()
        if not match or not edition:
            # So someone else's edition gets main's 404, like one that does not exist.
            request.edition = request.user.current_edition = Edition.objects.get(pk=MAIN_ID)
            with timezone.override(request.edition.clock.zone):
                return get_response(request)
        if match[2] is None or edition.is_main:
            return HttpResponseRedirect(pages.edition_admin_url(edition))
        request.edition = request.user.current_edition = edition
        with timezone.override(edition.clock.zone):
            return _serve_under_prefix(request, match[2], get_response)

    return middleware


def _serve_under_prefix(request: Any, path: str, get_response: Handler) -> HttpResponseBase:
    """With the script prefix set, `reverse` stays inside the edition, in Django's pages too."""
    site_root, whole_path = get_script_prefix(), request.path_info
    request.path_info, request.urlconf = path, "wordle_site.edition_admin_urls"
    set_script_prefix(pages.edition_admin_url(request.edition))
    try:
        return get_response(request)
    finally:
        request.path_info = whole_path
        del request.urlconf
        set_script_prefix(site_root)
        set_urlconf(None)
