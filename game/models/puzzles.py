import secrets
from datetime import date
from typing import Any, Self

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.db.models.functions import Coalesce
from django.utils.translation import gettext_lazy as _

from game.models.editions import Edition, EditionQuerySet, InEdition
from game.rules import dictation
from game.rules.play import Rules
from game.rules.spelling import LONGEST_SPELLING, MOST_SPOKEN_LETTERS

PUBLIC_IDS = range(10**14, 10**15)  # 15 digits: safe in JavaScript, and too many to search.
_LOCKED_FIELDS = {"answer", "date", "display", "public_id"}


def new_public_id() -> int:
    return secrets.choice(PUBLIC_IDS)


class Kind(models.TextChoices):
    """How a puzzle came to be, which decides what its games count for."""

    DAILY = "daily"
    # Practice and players' challenges share one puzzle for each spelling.
    SHARED = "shared"
    LINK = "link"
    SET = "set"
    # A curator's short-lived copy of a day or of a set's word.
    PREVIEW = "preview"
    # A race's copy of a set's word.
    RACE = "race"

    @property
    def is_counted(self) -> bool:
        """Whether its games have results, and a member has one attempt at it."""
        return self not in (Kind.SHARED, Kind.PREVIEW)


class LockedDay(Exception):
    def __init__(self) -> None:
        super().__init__(_("That day has begun, so its word can no longer change."))


class WordSet(InEdition):
    """A list of puzzles behind one link."""

    public_id = models.BigIntegerField(unique=True, default=new_public_id, editable=False)
    title = models.CharField(max_length=80)
    # Its words are heard and spelt, not guessed. Each of its puzzles is then `spoken`.
    spelling = models.BooleanField(default=False, db_default=False)
    due = models.DateField(null=True, blank=True)
    # Without this, only its link leads to it.
    on_home = models.BooleanField(default=False, db_default=False)
    # Set on a curator's preview, which is a copy.
    expires = models.DateTimeField(null=True, editable=False)

    objects = EditionQuerySet["WordSet"].as_manager()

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

    def counted(self) -> Self:
        return self.filter(kind__in=[kind for kind in Kind if kind.is_counted])

    def links(self) -> Self:
        return self.filter(kind=Kind.LINK)

    def in_order(self) -> Self:
        """As a set has its words."""
        rank = Coalesce("place", "pk", output_field=models.BigIntegerField())
        ordered: Self = self.annotate(rank=rank).order_by("rank")
        return ordered

    def played(self) -> Self:
        """Those that have had a guess, or been given up. For today's, ask `is_today_begun`."""
        counted = Q(starts__isnull=False) | Q(tallies__isnull=False) | Q(games__isnull=False)
        return self.filter(Exists(Puzzle.objects.filter(counted, pk=OuterRef("pk"))))

    def update(self, **changes: Any) -> int:
        if _LOCKED_FIELDS & changes.keys():
            self._refuse_begun_days()
        return super().update(**changes)

    def delete(self) -> tuple[int, dict[str, int]]:
        self._refuse_begun_days()
        return super().delete()

    def _refuse_begun_days(self) -> None:
        for edition in Edition.objects.filter(pk__in=self.dailies().values("edition")):
            if self.of(edition).begun(edition.clocks.newest_day()).exists():
                raise LockedDay


class Puzzle(InEdition):
    """One word to find. Its answer is text, so it needs no row of `Word`."""

    public_id = models.BigIntegerField(unique=True, default=new_public_id, editable=False)
    kind = models.CharField(max_length=10, choices=Kind, editable=False)
    # Its tiles.
    answer = models.CharField(max_length=MOST_SPOKEN_LETTERS)
    # How it is written, where that differs from its tiles.
    display = models.CharField(max_length=LONGEST_SPELLING, blank=True, default="", db_default="")
    # Empty means the edition's. Played puzzles get theirs written in before that changes.
    max_tries = models.PositiveSmallIntegerField(null=True, editable=False)
    date = models.DateField(null=True, blank=True)
    # A daily that nobody scheduled.
    automatic = models.BooleanField(default=False, db_default=False, editable=False)
    word_set = models.ForeignKey(
        WordSet, models.CASCADE, null=True, editable=False, related_name="puzzles"
    )
    # A set's words are in the order of their keys. One that replaced another has that one's here.
    place = models.BigIntegerField(null=True, editable=False)
    # A spelling list's word. Its clue is the sentence that is read out with it.
    spoken = models.BooleanField(default=False, db_default=False, editable=False)
    # When a preview ends.
    expires = models.DateTimeField(null=True, editable=False)
    # A set's word cannot be played, or be asked for, while the set is raced.
    held_until = models.DateTimeField(null=True, editable=False)
    clue = models.TextField(blank=True, help_text=_("Offered to players before their first guess."))
    note = models.TextField(blank=True, help_text=_("Shown to players after the game."))
    # A daily's story has both or neither. It may give the word away, so it is shown after the game.
    headline = models.TextField(blank=True, default="", db_default="")
    story_url = models.TextField(blank=True, default="", db_default="")

    objects = PuzzleQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["edition", "answer", "date"])]
        constraints = [
            models.UniqueConstraint(fields=["edition", "date"], name="one_daily_a_day"),
            # Visitors create shared rows, so one a spelling bounds the table.
            models.UniqueConstraint(
                fields=["edition", "answer", "display"],
                condition=Q(kind=Kind.SHARED, max_tries=None),
                name="one_shared_puzzle_a_spelling",
            ),
            models.CheckConstraint(
                condition=Q(kind=Kind.DAILY, date__isnull=False)
                | (~Q(kind=Kind.DAILY) & Q(date__isnull=True)),
                name="only_a_daily_has_a_date",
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

    @property
    def spelling(self) -> str:
        return self.display or self.answer

    @property
    def rules(self) -> Rules:
        if self.spoken:
            return Rules(self.edition.alphabet, dictation.TRIES, any_letters=True, spoken=True)
        return self.edition.rules_for(self.answer, self.display, self.max_tries)

    def _changes_a_begun_day(self) -> bool:
        stored = Puzzle.objects.filter(pk=self.pk)
        if stored.filter(**{name: getattr(self, name) for name in _LOCKED_FIELDS}).exists():
            return False
        today = self.edition.clocks.newest_day()
        return stored.begun(today).exists() or (self.date is not None and self.date <= today)
