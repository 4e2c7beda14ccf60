"""These have the app label and the migrations of `game`, so that `dumpdata game` carries them."""

from datetime import datetime
from enum import StrEnum
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q

from game import clock
from game.models import Puzzle, WordSet
from game.models.editions import EditionQuerySet, InEdition
from members.models import Member


class Stage(StrEnum):
    LOBBY = "lobby"
    WORD = "word"
    # The word has closed, and is shown with the standings.
    ANSWER = "answer"
    PODIUM = "podium"
    # Its host has done nothing for a long time. Pupils are told of no race.
    PAUSED = "paused"


class RaceQuerySet(EditionQuerySet["Race"]):
    def on(self, moment: datetime) -> Self:
        """An edition has one at most."""
        return self.filter(is_over=False, pauses__gt=moment)


class Race(InEdition):
    """Its row has all that a poll needs."""

    title = models.CharField(max_length=80)
    word_set = models.ForeignKey(WordSet, models.SET_NULL, null=True, related_name="races")
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    # The projector polls with this, since checking a curator's session takes several queries.
    key = models.CharField(max_length=32, unique=True, editable=False)
    size = models.PositiveSmallIntegerField()
    # For each word. 0 is no timer.
    seconds = models.PositiveSmallIntegerField(default=0)
    # The current word, from 1. 0 is the lobby.
    position = models.PositiveSmallIntegerField(default=0)
    word_began = models.DateTimeField(null=True)
    # A timer sets it ahead, so that nothing need be written when the time is up.
    word_closes = models.DateTimeField(null=True)
    # Counts arrivals and guesses.
    revision = models.PositiveIntegerField(default=0)
    opened = models.DateTimeField(default=clock.now)
    pauses = models.DateTimeField()
    is_over = models.BooleanField(default=False)

    objects = RaceQuerySet.as_manager()

    class Meta:
        app_label = "game"
        indexes = [models.Index(fields=["edition", "id"])]
        constraints = [
            models.UniqueConstraint(
                fields=["edition"], condition=Q(is_over=False), name="one_race_at_a_time"
            )
        ]

    def __str__(self) -> str:
        return self.title

    def is_word_open(self, moment: datetime) -> bool:
        is_in_time = self.word_closes is None or moment < self.word_closes
        return self.position > 0 and not self.is_over and is_in_time

    def words_closed(self, moment: datetime) -> int:
        return self.position - self.is_word_open(moment)

    def stage(self, moment: datetime) -> Stage:
        if moment >= self.pauses:
            return Stage.PAUSED
        if self.is_over:
            return Stage.PODIUM
        if not self.position:
            return Stage.LOBBY
        return Stage.WORD if self.is_word_open(moment) else Stage.ANSWER


class RaceWord(models.Model):
    """A copy of a list's word, so that the list may change or go while it is raced."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="words")
    puzzle = models.OneToOneField(Puzzle, models.CASCADE, primary_key=True, related_name="+")
    position = models.PositiveSmallIntegerField()

    class Meta:
        app_label = "game"

    def __str__(self) -> str:
        return f"Word {self.position} of race {self.race_id}"


class Racer(models.Model):
    race = models.ForeignKey(Race, models.CASCADE, related_name="racers", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")

    class Meta:
        app_label = "game"
        constraints = [models.UniqueConstraint(fields=["race", "member"], name="one_racer_each")]

    def __str__(self) -> str:
        return f"Racer {self.pk}"


class RaceGame(models.Model):
    """A member's tries at one word of a race."""

    word = models.ForeignKey(RaceWord, models.CASCADE, related_name="games", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    # Each as the API gives it, {"guess", "colors"}, so that the projector's polls score nothing.
    rows = models.JSONField(default=list)
    tries = models.PositiveSmallIntegerField(default=0)
    # Empty while there are tries left.
    won = models.BooleanField(null=True)
    # From the word's start to the latest try, by the server's clock.
    milliseconds = models.PositiveIntegerField(default=0)

    class Meta:
        app_label = "game"
        constraints = [models.UniqueConstraint(fields=["word", "member"], name="one_race_attempt")]

    def __str__(self) -> str:
        return f"Race game {self.pk}"
