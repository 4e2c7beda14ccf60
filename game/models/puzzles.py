import secrets
from datetime import date
from typing import Any, Self

from django.db import models

from game import clock
from game.models.editions import EditionQuerySet, InEdition, MainManager
from game.models.words import Word
from game.rules.play import Rules
from game.rules.spelling import LONGEST_SPELLING

PUBLIC_IDS = range(10**14, 10**15)  # 15 digits: safe in JavaScript, and too many to search.
_LOCKED_FIELDS = {"answer", "answer_id", "date", "public_id", "spelling"}


def new_public_id() -> int:
    return secrets.choice(PUBLIC_IDS)


class LockedDay(Exception):
    def __init__(self) -> None:
        super().__init__("That day has begun, so its word can no longer change.")


class WordSet(InEdition):
    """A list of puzzles behind one link."""

    public_id = models.BigIntegerField(unique=True, default=new_public_id, editable=False)
    title = models.CharField(max_length=80)
    # Set on a curator's preview, which is a copy.
    expires = models.DateTimeField(null=True, editable=False)

    everywhere = EditionQuerySet["WordSet"].as_manager()

    class Meta:
        verbose_name = "set"
        indexes = [models.Index(fields=["edition"])]

    def __str__(self) -> str:
        return self.title


class PuzzleQuerySet(EditionQuerySet["Puzzle"]):
    def dailies(self) -> Self:
        return self.filter(date__isnull=False)

    def begun(self, today: date) -> Self:
        return self.filter(date__lte=today)

    def ahead(self, today: date) -> Self:
        return self.filter(date__gt=today)

    def links(self) -> Self:
        return self.filter(date__isnull=True, shared=False, word_set=None, expires=None)

    def update(self, **changes: Any) -> int:
        if _LOCKED_FIELDS & changes.keys():
            self._refuse_begun_days()
        return super().update(**changes)

    def delete(self) -> tuple[int, dict[str, int]]:
        self._refuse_begun_days()
        return super().delete()

    def _refuse_begun_days(self) -> None:
        if self.begun(clock.today()).exists():
            raise LockedDay


MainPuzzles = MainManager.from_queryset(PuzzleQuerySet)


class Puzzle(InEdition):
    """A daily (dated), a link, a set's word, or the row that practice and challenges share."""

    public_id = models.BigIntegerField(unique=True, default=new_public_id, editable=False)
    answer = models.ForeignKey(Word, on_delete=models.PROTECT, related_name="puzzles")
    # Empty means the answer's tiles.
    spelling = models.CharField(max_length=LONGEST_SPELLING, blank=True, default="", db_default="")
    # Empty means the edition's. Playable puzzles get theirs written in before that changes.
    max_tries = models.PositiveSmallIntegerField(null=True, editable=False)
    date = models.DateField(null=True, blank=True)
    # A daily that nobody scheduled.
    automatic = models.BooleanField(default=False, db_default=False, editable=False)
    word_set = models.ForeignKey(
        WordSet, models.CASCADE, null=True, editable=False, related_name="puzzles"
    )
    # Set on a curator's preview, which is a copy that counts for nothing.
    expires = models.DateTimeField(null=True, editable=False)
    shared = models.BooleanField(default=False, editable=False)
    clue = models.TextField(blank=True, help_text="Offered to players before their first guess.")
    note = models.TextField(blank=True, help_text="Shown to players after the game.")

    everywhere = PuzzleQuerySet.as_manager()
    objects = MainPuzzles()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["edition", "date"], name="one_daily_a_day"),
            # Visitors create shared rows, so one a spelling bounds the table.
            models.UniqueConstraint(
                fields=["answer", "spelling"],
                condition=models.Q(shared=True, max_tries=None),
                name="one_shared_puzzle_a_spelling",
            ),
            models.CheckConstraint(
                condition=models.Q(shared=False) | models.Q(date__isnull=True),
                name="shared_puzzle_has_no_date",
            ),
        ]

    def __str__(self) -> str:
        # Never the answer: this text reaches logs and the admin's history.
        return f"Puzzle for {self.date}" if self.date else f"Puzzle {self.public_id}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding:
            self.edition_id = self.answer.edition_id
        elif self._changes_a_begun_day():
            raise LockedDay
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        return Puzzle.everywhere.filter(pk=self.pk).delete()

    @property
    def display(self) -> str:
        return self.spelling or self.answer.text

    @property
    def rules(self) -> Rules:
        return self.edition.rules_for(self.answer.text, self.spelling, self.max_tries)

    def _changes_a_begun_day(self) -> bool:
        stored = Puzzle.everywhere.filter(pk=self.pk)
        if stored.filter(**{name: getattr(self, name) for name in _LOCKED_FIELDS}).exists():
            return False
        today = clock.today()
        return stored.begun(today).exists() or (self.date is not None and self.date <= today)
