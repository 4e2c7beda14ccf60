from typing import Any, Self

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models.functions import Length

from game.models.editions import MAIN_ID, EditionQuerySet, InEdition, MainManager
from game.rules.languages import ENGLISH, Language
from game.rules.spelling import (
    LONGEST_SPELLING,
    MOST_LETTERS,
    BadSpelling,
    is_same_word,
    read_spelling,
)
from game.rules.words import FAILED_TRIES

_FIXED = "A word's text is fixed once saved, since it may be a puzzle's answer."


class Role(models.TextChoices):
    TARGET = "target", "Target"
    GUESS = "guess", "Guess only"
    BLOCKED = "blocked", "Blocked"


class WordQuerySet(EditionQuerySet["Word"]):
    def targets(self) -> Self:
        return self.filter(role=Role.TARGET)

    def accepted(self) -> Self:
        return self.exclude(role=Role.BLOCKED)

    def update(self, **changes: Any) -> int:
        if "text" in changes:
            raise ValueError(_FIXED)
        return super().update(**changes)

    def in_bulk(self, id_list: Any = None, *, field_name: str = "pk") -> dict[Any, "Word"]:
        if field_name != "text":
            return super().in_bulk(id_list, field_name=field_name)
        # Django refuses a field that is unique only within an edition.
        if id_list is None:
            return {word.text: word for word in self}
        texts, size = list(id_list), 2000
        parts = (self.filter(text__in=texts[at : at + size]) for at in range(0, len(texts), size))
        return {word.text: word for part in parts for word in part}

    def get_by_natural_key(self, text: str, edition_id: int = MAIN_ID) -> "Word":
        return self.get(text=text, edition=edition_id)


MainWords = MainManager.from_queryset(WordQuerySet)


class Word(InEdition):
    """A word of an edition. Words are blocked, never deleted, so no upgrade brings one back.

    Main has a row for each of its words. Any other edition has rows only where it changed the
    shipped bank, or where a puzzle needs one.
    """

    text = models.CharField("word", max_length=MOST_LETTERS)
    # How it is written, where that differs from its tiles: "árbol", "ice age".
    display = models.CharField(
        "spelling", max_length=LONGEST_SPELLING, blank=True, default="", db_default=""
    )
    # Where a curator listed different words with these tiles (were, we're), each spelling's
    # {"meaning": ..., "target": ...}. The meaning of the word's own spelling is its definition.
    homographs = models.JSONField(null=True, blank=True, editable=False)
    # A curator made it a target, so it is one whichever pool the edition draws on.
    chosen = models.BooleanField(default=False, db_default=False, editable=False)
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

    everywhere = WordQuerySet.as_manager()
    objects = MainWords()

    class Meta:
        indexes = [models.Index(fields=["edition", "length", "role"])]
        constraints = [
            models.UniqueConstraint(fields=["edition", "text"], name="one_word_a_text"),
            models.CheckConstraint(condition=models.Q(role__in=Role.values), name="word_role"),
        ]

    def __str__(self) -> str:
        return self.text

    def save(self, *args: Any, **kwargs: Any) -> None:
        if Word.everywhere.filter(pk=self.pk).exclude(text=self.text).exists():
            raise ValueError(_FIXED)
        super().save(*args, **kwargs)

    def clean_fields(self, exclude: Any = None) -> None:
        super().clean_fields(exclude)
        if "text" not in (exclude or ()):
            try:
                if read_spelling(self.spelling, self.edition.alphabet).tiles != self.text:
                    raise BadSpelling("A word's text is its tiles: small letters, and no marks.")
            except BadSpelling as fault:
                raise ValidationError({"text": str(fault)}) from None

    def natural_key(self) -> tuple[str] | tuple[str, int | None]:
        return (self.text,) if self.edition_id == MAIN_ID else (self.text, self.edition_id)

    @property
    def spelling(self) -> str:
        return self.display or self.text

    def unless_tiles(self, spelling: str) -> str:
        """A spelling as it is stored: empty where the tiles say it all."""
        return "" if spelling == self.text else spelling

    @property
    def dealt_spellings(self) -> list[str]:
        """What practice and empty days choose from."""
        spellings = (self.homographs or {}).items()
        return [spelling for spelling, its in spellings if its["target"]] or [self.spelling]

    def meaning_of(self, spelling: str, language: Language = ENGLISH) -> str:
        """The definition belongs to the word's own spelling: WE'RE does not get that of WERE."""
        if is_same_word(spelling, self.spelling, language):
            return self.definition
        others = (self.homographs or {}).items()
        same = (its for other, its in others if is_same_word(other, spelling, language))
        return next((its["meaning"] for its in same), "")


class Target(Word):
    """The admin's list of the words that can be answers."""

    class Meta:
        proxy = True
