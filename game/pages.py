"""Renders players' pages: small, never stale, and under a strict Content-Security-Policy."""

import base64
import functools
import hashlib
import posixpath
import re
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.cache import add_never_cache_headers

STATIC_IMPORT = re.compile(r'^import [^;]*"(\.[^"]+)";', re.MULTILINE)


@functools.cache
def modules_of(*entries: str) -> list[str]:
    """Modules with all that they import. Named in the page, they load without a waterfall."""
    names = list(entries)
    for name in names:
        source = Path(str(finders.find(name))).read_text(encoding="utf-8")
        for relative in STATIC_IMPORT.findall(source):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if imported not in names:
                names.append(imported)
    return names


def _policy(inline_script: str) -> str:
    digest = base64.b64encode(hashlib.sha256(inline_script.encode()).digest()).decode()
    return (
        f"default-src 'self'; script-src 'self' 'sha256-{digest}'; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )


def render_page(
    request: HttpRequest, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    root = reverse("home")
    theme_script = render_to_string("partials/theme.js")
    shared = {
        "site_name": settings.SITE_NAME,
        "storage_key": "wordle-state" if root == "/" else f"wordle-state:{root}",
        "theme_script": theme_script,
        "path": request.path,
    }
    # Rendered without the request, so that nothing can touch a session or set a cookie.
    response = HttpResponse(render_to_string(template, shared | context), status=status)
    response["Content-Security-Policy"] = _policy(theme_script)
    # A page holds today's puzzle and the seconds until the next, so no copy of it stays true.
    add_never_cache_headers(response)
    return response
