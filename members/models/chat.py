from django.db import models

from game.models import Edition


class Chat(models.Model):
    """Where an edition's results are posted."""

    edition = models.OneToOneField(Edition, models.CASCADE, primary_key=True)
    # A secret, which is why it is no field of the edition: the history quotes those.
    address = models.TextField()
    # Both are empty once a post succeeds.
    failure = models.TextField(blank=True)
    failed = models.DateTimeField(null=True)

    class Meta:
        app_label = "game"

    def __str__(self) -> str:
        return f"Chat of edition {self.pk}"


class Announcement(models.Model):
    """A day's post. A run claims it before sending, so that two runs cannot both send it."""

    edition = models.ForeignKey(Edition, models.CASCADE, db_index=False)
    date = models.DateField()
    claimed = models.DateTimeField()
    posted = models.DateTimeField(null=True)

    class Meta:
        app_label = "game"
        constraints = [
            models.UniqueConstraint(fields=["edition", "date"], name="one_announcement_a_day")
        ]

    def __str__(self) -> str:
        return f"Announcement of {self.date}"
