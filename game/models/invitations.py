from django.conf import settings
from django.db import models

from game.models.editions import Edition


class Invitation(models.Model):
    """A link that works once. Make and use it with `game.invitations`."""

    class Purpose(models.TextChoices):
        FIRST_ACCOUNT = "first"
        CURATOR = "curator"
        PASSWORD = "password"

    # Of the link's token, so that a backup lets nobody in.
    digest = models.CharField(max_length=64, primary_key=True)
    purpose = models.CharField(max_length=10, choices=Purpose)
    expires = models.DateTimeField()
    sender = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+"
    )
    # The edition that a new curator joins, if any.
    edition = models.ForeignKey(Edition, models.CASCADE, null=True, related_name="+")
    # The account whose password it sets.
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+"
    )

    def __str__(self) -> str:
        return f"Invitation until {self.expires}"
