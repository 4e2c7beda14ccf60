"""An edition's logo, and the pictures that are drawn from its brand."""

import functools
import hashlib

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _

from game import history
from game.models import Edition, Logo
from game.rules.colors import PAPER
from game.sentences import Said
from game.worker import cache
from game.worker.queues import one_at_a_time

MOST_LOGO_BYTES = 5 * 1024 * 1024
PICTURES = ["logo", "icon-64", "icon-180", "icon-192", "maskable-512", "social"]


def read_logo(upload: bytes) -> bytes:
    """The PNG to keep for a file. Raises ValueError with the reason."""
    from game.rules import pictures

    if len(upload) > MOST_LOGO_BYTES:
        raise ValueError(_("That file is larger than 5 MB. Save a smaller copy."))
    return pictures.read_logo(upload)


def logo_of(edition_id: int) -> bytes:
    return bytes(
        Logo.objects.filter(pk=edition_id).values_list("content", flat=True).first() or b""
    )


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


@transaction.atomic
def set_logo(edition: Edition, user: User, logo: bytes) -> None:
    """`logo` is from `read_logo`, or empty for none."""
    digest = _digest(logo) if logo else ""
    row = Edition.objects.filter(pk=edition.pk)
    if not row.exclude(logo_digest=digest).update(logo_digest=digest):
        return
    if logo:
        Logo.objects.update_or_create(edition=edition, defaults={"content": logo})
    else:
        Logo.objects.filter(edition=edition).delete()
    history.record_edition(
        user, edition, Said("Changed the logo.") if logo else Said("Removed the logo.")
    )
    transaction.on_commit(cache.check_soon)


def is_own(picture: str, name: str, accent: str, has_logo: bool) -> bool:
    """Whether a brand changes this picture. A name alone changes only the social image."""
    return has_logo or bool(accent) or (picture == "social" and name != settings.SITE_NAME)


def version(edition: Edition, picture: str) -> str:
    """Changes whenever the picture would. Empty if the site's own will do."""
    if not is_own(picture, str(edition), edition.accent, bool(edition.logo_digest)):
        return ""
    return _digest(f"{edition.logo_digest} {edition.accent} {edition}".encode())


def draw(picture: str, name: str, accent: str, logo: bytes) -> bytes:
    """One of PICTURES."""
    from game.rules import pictures

    kind, _, side = picture.partition("-")
    if kind == "logo":
        return logo and pictures.header(logo)
    if kind == "social":
        return pictures.social(logo, accent, name)
    return pictures.icon(logo, accent or PAPER, int(side), maskable=kind == "maskable")


@one_at_a_time
@functools.lru_cache(maxsize=64)
def _drawn(picture: str, name: str, accent: str, edition_id: int, logo_digest: str) -> bytes:
    return draw(picture, name, accent, logo_of(edition_id) if logo_digest else b"")


def picture_of(edition: Edition, picture: str) -> bytes:
    """Empty if it has no such picture."""
    if picture not in PICTURES or not version(edition, picture):
        return b""
    return _drawn(picture, str(edition), edition.accent, edition.pk, edition.logo_digest)
