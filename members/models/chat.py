from django.db import models

from game.models import Edition

DEFAULT_HOUR = 8
NO_FAILURE = {"failure": "", "failed": None, "failures": 0}


class Chat(models.Model):
    """Where and when an edition's results are posted."""

    edition = models.OneToOneField(Edition, models.CASCADE, primary_key=True)
    # A secret, which is why it is no field of the edition: the history quotes those.
    address = models.TextField()
    # In the edition's zone.
    hour = models.PositiveSmallIntegerField(default=DEFAULT_HOUR, db_default=DEFAULT_HOUR)
    # No earlier day is posted. Chats from release 2 have none.
    first_day = models.DateField(null=True)
    # The last failure, its time, and how many came in a row. All are empty once a post succeeds.
    failure = models.TextField(blank=True)
    failed = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0, db_default=0)

    class Meta:
        app_label = "game"

    def __str__(self) -> str:
        return f"Chat of edition {self.pk}"


class Announcement(models.Model):
    """A day's post. A run claims it before sending, so that two runs cannot both send it.

    Only a certain failure frees the claim. After a crash or a timeout it stays, unposted.
    """

    edition = models.ForeignKey(Edition, models.CASCADE, db_index=False)
    date = models.DateField()
    claimed = models.DateTimeField(null=True)
    posted = models.DateTimeField(null=True)

    class Meta:
        app_label = "game"
        constraints = [
            models.UniqueConstraint(fields=["edition", "date"], name="one_announcement_a_day")
        ]

    def __str__(self) -> str:
        return f"Announcement of {self.date}"
