from django.db import models

from game.models import Puzzle
from members.models.roster import Member


class Game(models.Model):
    """A member's one attempt at a daily, a link or a set's word."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="games", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="games")
    # The tiles of each accepted guess.
    guesses = models.JSONField(default=list)
    # Each as the API gives it: {"letter", "position", "try"}.
    hints = models.JSONField(default=list)
    # The lengths of those two, so that a grid of thousands need not read them.
    tries = models.PositiveSmallIntegerField(default=0)
    hints_taken = models.PositiveSmallIntegerField(default=0)
    # Empty while the game is under way.
    won = models.BooleanField(null=True)
    points = models.PositiveSmallIntegerField(default=0)
    # A daily begun after its day, or finished after it closed. Stored, as the zone may change.
    late = models.BooleanField(default=False, db_default=False)
    began = models.DateTimeField()
    finished = models.DateTimeField(null=True)

    class Meta:
        app_label = "game"
        constraints = [models.UniqueConstraint(fields=["member", "puzzle"], name="one_attempt")]

    def __str__(self) -> str:
        return f"Game {self.pk}"


class Standing(models.Model):
    """A member's total for a month, added to as each daily ends, so the table reads no games."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="standings", db_index=False)
    # The month's first day.
    month = models.DateField()
    points = models.PositiveSmallIntegerField(default=0)
    played = models.PositiveSmallIntegerField(default=0)
    won = models.PositiveSmallIntegerField(default=0)

    class Meta:
        app_label = "game"
        constraints = [
            models.UniqueConstraint(fields=["member", "month"], name="one_standing_a_month")
        ]

    def __str__(self) -> str:
        return f"{self.points} points in {self.month:%Y-%m}"
