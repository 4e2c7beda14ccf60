"""/go, which belongs to the whole site, and so speaks the browser's language."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation.trans_real import parse_accept_lang_header
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.gzip import gzip_page

from codes import api
from game.i18n import speaking
from game.pages.rendering import render_page
from game.pages.requests import site_root
from game.rules.languages import LANGUAGES, Language


def _language(request: HttpRequest) -> Language:
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    wanted = (tag.partition("-")[0] for tag, _weight in accepted)
    return LANGUAGES[next((c for c in wanted if c in LANGUAGES), settings.NEW_SITE_LANGUAGE)]


@gzip_page
def _page(request: HttpRequest) -> HttpResponse:
    context = {"title": _("Type your code"), "config": {}}
    return render_page(request, "go.html", context, edition=None)


# The POST takes JSON alone, and neither reads nor sets a cookie.
@csrf_exempt
def go(request: HttpRequest) -> HttpResponse:
    with speaking(_language(request)):
        return _page(request) if request.method in ("GET", "HEAD") else api.redeem(request)


@csrf_exempt
def go_alias(request: HttpRequest) -> HttpResponse:
    """As a child may type it, or under an edition's address, where its own pages post codes."""
    return api.redeem(request) if request.method == "POST" else redirect(f"{site_root(request)}go")
