"""embed.js, which a publisher's page loads to make the game's frame."""

import json

from django.http import HttpResponse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from game.pages.rendering import read_bundle
from game.pages.requests import EditionRequest

HEADERS = {
    # Its address cannot name a version, since it is pasted into other sites' pages.
    "Cache-Control": "public, max-age=3600",
    # For a page that loads scripts with `crossorigin`, or under an embedder policy.
    "Access-Control-Allow-Origin": "*",
    "Cross-Origin-Resource-Policy": "cross-origin",
}


@require_safe
@gzip_page
def script(request: EditionRequest) -> HttpResponse:
    name = json.dumps(str(request.edition))
    text = read_bundle("embed.js").text.replace('"EDITION_NAME"', name)
    return HttpResponse(text, "text/javascript; charset=utf-8", headers=HEADERS)
