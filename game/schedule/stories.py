"""A day's story: a headline and a link, which readers are shown after the game."""

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.utils.translation import gettext as _

FIELDS = ["headline", "story_url"]
LONGEST_HEADLINE = 200


def read_headline(typed: str) -> str:
    """As one line. Raises ValidationError."""
    headline = " ".join(typed.split())
    if len(headline) > LONGEST_HEADLINE:
        fault = _("A headline can have at most %(most)s characters.")
        raise ValidationError(fault % {"most": LONGEST_HEADLINE})
    return headline


def read_url(typed: str) -> str:
    """Takes example.org/story for https://example.org/story. Raises ValidationError."""
    if not typed:
        return ""
    fault = _("A story’s link must be an address like https://example.org/story.")
    url = typed if "://" in typed else f"https://{typed}"
    URLValidator(["https"], message=fault)(url)
    # A name before an @ makes one site look like another, and "mailto:" would pass as such a name.
    if "@" in url.split("/")[2] or not url.isprintable():
        raise ValidationError(fault)
    return url


def check_whole(headline: str, url: str) -> None:
    if bool(headline) != bool(url):
        raise ValidationError(_("A story needs both a headline and a link."))
