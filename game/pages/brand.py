"""What an edition's brand puts into its pages. Without one, they have the site's own pictures."""

import functools
from urllib.parse import urlsplit

from django.templatetags.static import static
from django.urls import reverse

from game.editions import branding
from game.models import Edition
from game.rules import colors

_PLAIN = {
    "icon-64": "icon.svg",
    "icon-180": "icon-180.png",
    "icon-192": "icon-192.png",
    "maskable-512": "icon-512.png",
    "social": "preview.png",
}


def picture_address(edition: Edition | None, picture: str) -> str:
    if edition and (version := branding.version(edition, picture)):
        return reverse("brand_picture", args=[picture], query={"v": version})
    return static(f"icons/{_PLAIN[picture]}")


@functools.lru_cache(maxsize=64)
def accent_styles(accent: str) -> str:
    light, dark = colors.for_themes(accent)
    return f":root{{--brand:{light}}}:root[data-theme=dark]{{--brand:{dark}}}"


def context(edition: Edition | None) -> dict[str, str]:
    """For templates, as `brand`."""
    found = {
        "icon": picture_address(edition, "icon-64"),
        "touch_icon": picture_address(edition, "icon-180"),
    }
    if edition and edition.logo_digest:
        found["logo"] = picture_address(edition, "logo")
    if edition and edition.home_address:
        found["home"] = edition.home_address
        found["host"] = (urlsplit(edition.home_address).hostname or "").removeprefix("www.")
    return found
