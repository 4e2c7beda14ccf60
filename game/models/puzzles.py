import secrets
from datetime import date
from typing import Any, Self

from django.db import models

from game import clock
from game.models.words import Word

PUBLIC_IDS = range(10**14, 10**15)  # 15 digits: safe in JavaScript, and too many to search.
_LOCKED_FIELDS = {"answer", "answer_id", "date", "public_id"}


def new_public_id() -> int:
    return secrets.choice(PUBLIC_IDS)


class LockedDay(Exception):
    def __init__(self) -> None:
        super().__init__("That day has begun, so its word can no longer change.")


class PuzzleQuerySet(models.QuerySet["Puzzle"]):
    def dailies(self) -> Self:
        return self.filter(date__isnull=False)

    def begun(self, today: date) -> Self:
        return self.filter(date__lte=today)

    def ahead(self, today: date) -> Self:
        return self.filter(date__gt=today)

    def links(self) -> Self:
        return self.filter(date__isnull=True, shared=False)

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


class Puzzle(models.Model):
    """A daily (dated), a curator's link, or the row that practice and challenges share."""

    public_id = models.BigIntegerField(unique=True, default=new_public_id, editable=False)
    answer = models.ForeignKey(Word, on_delete=models.PROTECT, related_name="puzzles")
    date = models.DateField(null=True, blank=True, unique=True)
    shared = models.BooleanField(default=False, editable=False)
    clue = models.TextField(blank=True, help_text="Offered to players before their first guess.")
    note = models.TextField(blank=True, help_text="Shown to players after the game.")

    objects = PuzzleQuerySet.as_manager()

    class Meta:
        constraints = [
            # Visitors create shared rows, so one a word bounds the table.
            models.UniqueConstraint(
                fields=["answer"], condition=models.Q(shared=True), name="one_shared_puzzle_a_word"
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
        if not self._state.adding and self._changes_a_begun_day():
            raise LockedDay
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        return Puzzle.objects.filter(pk=self.pk).delete()

    def _changes_a_begun_day(self) -> bool:
        stored = Puzzle.objects.filter(pk=self.pk)
        if stored.filter(answer=self.answer_id, date=self.date, public_id=self.public_id).exists():
            return False
        today = clock.today()
        return stored.begun(today).exists() or (self.date is not None and self.date <= today)
