"""An edition's manifest, and the pictures that are drawn from its brand."""

from django.http import HttpResponse, JsonResponse
from django.urls import reverse

from game.editions import branding
from game.pages import brand, errors
from game.pages.requests import EditionRequest
from game.pages.views import page
from game.rules.colors import PAPER


@page
def manifest(request: EditionRequest) -> HttpResponse:
    edition = request.edition
    icons = [
        {"src": brand.picture_address(edition, name), "sizes": sizes, "purpose": purpose}
        for name, sizes, purpose in [
            ("icon-192", "192x192", "any"),
            ("maskable-512", "512x512", "any maskable"),
        ]
    ]
    content = {
        "name": str(edition),
        "lang": edition.alphabet.tag,
        "start_url": reverse("home"),
        "scope": reverse("home"),
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": edition.accent or PAPER,
        "icons": icons,
    }
    return JsonResponse(content, content_type="application/manifest+json")


@page
def brand_picture(request: EditionRequest, picture: str) -> HttpResponse:
    if not (content := branding.picture_of(request.edition, picture)):
        return errors.not_found(request)
    # An older address, as in a post that was shared, gets today's picture.
    is_current = request.GET.get("v") == branding.version(request.edition, picture)
    caching = "public, max-age=31536000, immutable" if is_current else "no-cache"
    return HttpResponse(content, content_type="image/png", headers={"Cache-Control": caching})
