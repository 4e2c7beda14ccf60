from django.db import models

from game.models.editions import Edition

# The row whose revision is that of the shipped words, which belong to no edition.
SHIPPED_ID = 0


class EditionState(models.Model):
    """What the game itself keeps of an edition, apart from what curators set. It shares its id."""

    # Database triggers set a new value when the edition, a word or a day changes, so that bulk
    # writes and raw SQL, which send no signal, still reach every worker.
    revision = models.BigIntegerField(default=0, db_default=0)
    # Stored, not derived, so that changing the time zone cannot renumber the dailies.
    first_date = models.DateField(null=True)
    # Whether any guess has been accepted, and the last day whose daily had one on that day.
    played = models.BooleanField(default=False, db_default=False)
    begun_day = models.DateField(null=True)
    # Before this date, a day is a day off only if it has a DayOff.
    recorded_before = models.DateField(null=True)

    def __str__(self) -> str:
        return f"State of edition {self.pk}"

    @classmethod
    def load(cls, edition: Edition) -> "EditionState":
        return cls.objects.get_or_create(pk=edition.pk)[0]
