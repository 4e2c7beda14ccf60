from typing import Any, Self

from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.db.models.functions import Length

from game.rules.words import FAILED_TRIES, MAX_LENGTH, MIN_LENGTH, WORD_PATTERN

_FIXED = "A word's text is fixed once saved, since it may be a puzzle's answer."


class Role(models.TextChoices):
    TARGET = "target", "Target"
    GUESS = "guess", "Guess only"
    BLOCKED = "blocked", "Blocked"


class WordQuerySet(models.QuerySet["Word"]):
    def targets(self) -> Self:
        return self.filter(role=Role.TARGET)

    def accepted(self) -> Self:
        return self.exclude(role=Role.BLOCKED)

    def update(self, **changes: Any) -> int:
        if "text" in changes:
            raise ValueError(_FIXED)
        return super().update(**changes)

    def get_by_natural_key(self, text: str) -> "Word":
        return self.get(text=text)


class Word(models.Model):
    """A word of the bank. Words are blocked, never deleted, so no upgrade brings one back."""

    text = models.CharField(
        "word",
        max_length=MAX_LENGTH,
        unique=True,
        validators=[
            RegexValidator(
                rf"\A{WORD_PATTERN}\Z",
                f"A word has {MIN_LENGTH} to {MAX_LENGTH} letters, a to z.",
            )
        ],
    )
    role = models.CharField(max_length=7, choices=Role, default=Role.TARGET)
    difficulty = models.FloatField(
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(FAILED_TRIES)],
        help_text="The guesses that a typical player needs, from 1 to 7. Players see it as par.",
    )
    definition = models.TextField(blank=True, help_text="Shown to players after the game.")
    familiarity = models.PositiveSmallIntegerField(
        default=50,
        validators=[MinValueValidator(10), MaxValueValidator(95)],
        help_text="From 10 for the commonest words to 95 for the rarest.",
    )
    length = models.GeneratedField(
        expression=Length("text"), output_field=models.PositiveSmallIntegerField(), db_persist=True
    )

    objects = WordQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["length", "role"])]
        constraints = [
            models.CheckConstraint(condition=models.Q(role__in=Role.values), name="word_role")
        ]

    def __str__(self) -> str:
        return self.text

    def save(self, *args: Any, **kwargs: Any) -> None:
        if Word.objects.filter(pk=self.pk).exclude(text=self.text).exists():
            raise ValueError(_FIXED)
        super().save(*args, **kwargs)

    def natural_key(self) -> tuple[str]:
        return (self.text,)


class Target(Word):
    """The admin's list of the words that can be answers."""

    class Meta:
        proxy = True
