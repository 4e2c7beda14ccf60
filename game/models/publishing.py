from django.db import models

from game.models.editions import Edition
from game.models.puzzles import Puzzle


class Logo(models.Model):
    """An edition's logo as a PNG, kept in the database so that every machine has it."""

    edition = models.OneToOneField(Edition, models.CASCADE, primary_key=True, related_name="+")
    content = models.BinaryField()

    def __str__(self) -> str:
        return f"Logo of edition {self.pk}"


class LastPlayed(models.IntegerChoices):
    """When a reader last played a daily. The API has these names in small letters."""

    UNSAID = 0
    NEVER = 1
    YESTERDAY = 2
    WEEK = 3
    EARLIER = 4


class StartTally(models.Model):
    """How many games of a puzzle were begun, by readers who last played at such a time."""

    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="starts", db_index=False)
    last_played = models.PositiveSmallIntegerField(choices=LastPlayed)
    count = models.PositiveBigIntegerField(default=0)

    class Meta:
        verbose_name_plural = "start tallies"
        constraints = [
            models.UniqueConstraint(fields=["puzzle", "last_played"], name="one_start_tally")
        ]

    def __str__(self) -> str:
        return f"{self.count} games begun"
