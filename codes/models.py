"""This has the app label and the migrations of `game`, so that `dumpdata game` carries it."""

from typing import Self

from django.db import models

from game import clock
from game.models import Edition

DIGITS = 8
SECRET_LENGTH = 12
LONGEST_PLACE = 40
# Wrong digits, from anyone on the site, after which a code's own digits stop working.
MOST_MISSES = 10_000


class CodeKind(models.TextChoices):
    MEMBER = "member"
    SAVE = "save"
    CLASS = "class"


# A device's code loses its key when it is used. Its row stays, to tell the device that showed it.
_USED = models.Q(sealed_key="") & ~models.Q(kind=CodeKind.CLASS)


class CodeQuerySet(models.QuerySet["Code"]):
    def live(self) -> Self:
        return self.filter(expires__gt=clock.now()).exclude(_USED)

    def used(self) -> Self:
        return self.filter(_USED)


class Code(models.Model):
    """Issue one with `codes.issuing`, and find it with `codes.redeeming`."""

    edition = models.ForeignKey(Edition, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=6, choices=CodeKind)
    digits = models.CharField(max_length=DIGITS, unique=True)
    # Follows the digits in the QR code, which is therefore too long to be found by trying.
    secret = models.CharField(max_length=SECRET_LENGTH)
    expires = models.DateTimeField(db_index=True)
    misses = models.PositiveIntegerField(default=0)
    # Where a class's code leads: a path in the edition, such as "set/123".
    place = models.CharField(max_length=LONGEST_PLACE, blank=True)
    # A device's code holds its key encrypted, and a digest by which to find that key's codes.
    sealed_key = models.TextField(blank=True)
    key_digest = models.CharField(max_length=64, blank=True, db_index=True)

    objects = CodeQuerySet.as_manager()

    class Meta:
        app_label = "game"

    def __str__(self) -> str:
        return f"A code of edition {self.edition_id}"

    @property
    def in_full(self) -> str:
        return f"{self.digits}-{self.secret}"

    @property
    def can_be_typed(self) -> bool:
        return self.misses < MOST_MISSES
