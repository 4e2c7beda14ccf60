"""Renders players' pages: whole in one response, never stale, and under a strict policy."""

import base64
import functools
import hashlib
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.safestring import mark_safe

from game.models import Edition
from game.pages import brand, framing
from game.pages.requests import site_root


class Bundle(NamedTuple):
    """A script or stylesheet written into a page, and the hash by which the policy allows it."""

    text: str
    source: str


def _inline(text: str) -> Bundle:
    digest = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
    return Bundle(mark_safe(text), f"'sha256-{digest}'")


@functools.lru_cache(maxsize=32)
def _read(path: Path, modified: int) -> Bundle:
    return _inline(path.read_text(encoding="utf-8"))


def read_bundle(name: str) -> Bundle:
    path = Path(settings.BASE_DIR, "static", "bundles", name)
    # In production a worker keeps what it first read, which matches the files that it collected.
    return _read(path, path.stat().st_mtime_ns if settings.DEBUG else 0)


def _page_script(name: str, config: dict[str, Any]) -> str:
    """A page with a board runs the bundle of its mode, one of static/js/modes/."""
    if "members" in config and name not in ("spelling", "race"):
        return "member.js"
    if name in ("play", "set"):
        mode = {"home": "daily", "day": "archive"}.get(config["page"], config["page"])
        return f"play-{mode}.js"
    return f"{name}.js"


def _policy(scripts: list[Bundle], styles: list[Bundle], ancestors: list[str]) -> str:
    return (
        f"default-src 'self'; script-src 'self' {' '.join(script.source for script in scripts)}; "
        f"style-src 'self' {' '.join(sheet.source for sheet in styles)}; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors " + (" ".join(ancestors) or "'none'")
    )


def storage_key(root: str) -> str:
    return "wordle-state" if root == "/" else f"wordle-state:{root}"


def render_page(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    status: int = 200,
    *,
    edition: Edition | None,
) -> HttpResponse:
    """Render a template with the styles of the same name, and the script if it has a `config`.

    Only an error page may have no edition.
    """
    name, root = Path(template).stem, reverse("home")
    is_for_members = "members" in context.get("config", {})
    styles = [read_bundle(f"{name}.css")]
    scripts = {"theme": read_bundle("theme.js")}
    if "config" in context:
        scripts["check"] = read_bundle("browser-check.js")
        scripts["page"] = read_bundle(_page_script(name, context["config"]))
    if name == "problem":
        scripts["page"] = read_bundle("problem.js")
    if "homework" in context.get("config", {}):
        styles.append(read_bundle("homework.css"))
    if is_for_members:
        styles.append(read_bundle("member.css"))
    if ancestors := framing.ancestors(request, edition):
        styles.append(read_bundle("frame.css"))
        scripts["frame"] = read_bundle("frame.js")
    if edition and (edition.logo_digest or edition.accent):
        styles.append(read_bundle("brand.css"))
    if edition and edition.accent:
        styles.append(_inline(brand.accent_styles(edition.accent)))
    shared = {
        "brand": brand.context(edition),
        "frame": ancestors and {"address": request.build_absolute_uri()},
        "edition": edition,
        "site_name": str(edition or settings.SITE_NAME),
        "storage_key": f"wordle-member-games:{root}" if is_for_members else storage_key(root),
        "site_storage_key": storage_key(site_root(request)),
        "styles": styles,
        "scripts": scripts,
        "path": request.path,
    }
    # Rendered without the request, so that nothing can touch a session or set a cookie.
    response = HttpResponse(render_to_string(template, shared | context), status=status)
    response["Content-Security-Policy"] = _policy(list(scripts.values()), styles, ancestors)
    if ancestors:
        framing.allow(response)
    # A page holds today's puzzle and the seconds until the next, so no copy of it stays true.
    add_never_cache_headers(response)
    return response
