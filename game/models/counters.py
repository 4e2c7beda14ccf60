"""Anonymous counts of what players did. Nothing here tells one player from another."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from game.models.editions import EditionQuerySet, InEdition
from game.models.puzzles import Puzzle
from game.rules.spelling import LONGEST_SPELLING, MOST_LETTERS


class Tally(models.Model):
    """How many games of a puzzle ended after this many tries; one more than it has is a loss."""

    puzzle = models.ForeignKey(Puzzle, on_delete=models.CASCADE, related_name="tallies")
    tries = models.PositiveSmallIntegerField()
    count = models.PositiveBigIntegerField(default=0)

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [models.UniqueConstraint(fields=["puzzle", "tries"], name="one_tally_a_bar")]

    def __str__(self) -> str:
        return f"{self.count} games in {self.tries} tries"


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


class Event(models.IntegerChoices):
    """What a reader does with a daily besides playing it."""

    OPEN = 0
    SHARE = 1
    STORY = 2


class EventTally(InEdition):
    """Kept by date, since today's puzzle can be replaced after its page has been opened."""

    date = models.DateField()
    event = models.PositiveSmallIntegerField(choices=Event)
    count = models.PositiveBigIntegerField(default=0)

    class Meta:
        verbose_name_plural = "event tallies"
        constraints = [
            models.UniqueConstraint(fields=["edition", "date", "event"], name="one_event_tally")
        ]

    def __str__(self) -> str:
        return f"{self.count} on {self.date}"


class RefusedGuess(InEdition):
    text = models.CharField(_("guess"), max_length=MOST_LETTERS)
    count = models.PositiveBigIntegerField(_("times refused"), default=0)

    objects = EditionQuerySet["RefusedGuess"].as_manager()

    class Meta:
        verbose_name = _("refused guess")
        verbose_name_plural = _("refused guesses")
        constraints = [models.UniqueConstraint(fields=["edition", "text"], name="one_refusal")]

    def __str__(self) -> str:
        return self.text


class Misspelling(models.Model):
    """In how many games a spelling list's word was typed like this."""

    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="misspellings", db_index=False)
    text = models.CharField(max_length=LONGEST_SPELLING)
    count = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["puzzle", "text"], name="one_misspelling")]

    def __str__(self) -> str:
        return self.text


class CountedGame(models.Model):
    """The receipt for something that a game added to a count, so that a repeat adds nothing."""

    # A digest of the kind of count, the puzzle and the game's id. The id itself is never stored.
    key = models.BigIntegerField(primary_key=True)
    # What was counted and when, because a worker may yet bring an earlier count to replace it.
    value = models.PositiveSmallIntegerField()
    at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Game counted at {self.at}"
