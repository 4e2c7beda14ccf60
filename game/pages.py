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
    """Each entry, then all that it imports. Named in the page, they load without a waterfall."""
    names: list[str] = []
    for entry in entries:
        waiting = [entry]
        while waiting:
            if (name := waiting.pop()) not in names:
                names.append(name)
                waiting += _imports(name)
    return names


def _imports(name: str) -> list[str]:
    source = Path(str(finders.find(name))).read_text(encoding="utf-8")
    folder = posixpath.dirname(name)
    return [posixpath.normpath(f"{folder}/{path}") for path in STATIC_IMPORT.findall(source)]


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
