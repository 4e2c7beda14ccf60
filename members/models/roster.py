from typing import Self

from django.db import models

from game import clock
from game.clock import Clock
from game.digests import token_digest
from game.models import Edition
from game.models.editions import EditionQuerySet, validate_time_zone
from members import tokens

LONGEST_NAME = 60


class Team(models.Model):
    """Members who are ranked together, and may share a zone. Change one with `members.teams`."""

    edition = models.ForeignKey(Edition, models.CASCADE, related_name="teams", db_index=False)
    name = models.CharField(max_length=LONGEST_NAME)
    # Equal for names that look the same.
    likeness = models.CharField(max_length=64, editable=False)
    # Empty means the edition's.
    time_zone = models.CharField(max_length=64, blank=True, validators=[validate_time_zone])
    # When its first days in that zone end, if the zone's own date had closed here already.
    day_ends = models.JSONField(default=dict, blank=True, editable=False)

    objects = EditionQuerySet["Team"].as_manager()

    class Meta:
        app_label = "game"
        constraints = [
            models.UniqueConstraint(fields=["edition", "likeness"], name="one_team_a_name")
        ]

    def __str__(self) -> str:
        return self.name

    def clock_in(self, edition: Edition) -> Clock:
        if self.time_zone and edition.has_team_clocks:
            return Clock.read(self.time_zone, self.day_ends)
        return edition.clock


class MemberQuerySet(EditionQuerySet["Member"]):
    def approved(self) -> Self:
        return self.filter(approved=True)

    def waiting(self) -> Self:
        return self.filter(approved=False)

    def with_token(self, token: str, edition: Edition) -> Self:
        """The member whose own token this is, or whose pass for today."""
        if tokens.is_day_pass(token):
            found = {"passes__digest": token_digest(token), "passes__expires__gt": clock.now()}
            return self.filter(edition_id=edition.pk, **found)
        return self.filter(edition_id=edition.pk, token=token)


class Member(models.Model):
    """A name and a token. Change one with `members.roster`."""

    edition = models.ForeignKey(Edition, models.CASCADE, related_name="members", db_index=False)
    name = models.CharField(max_length=LONGEST_NAME)
    # Equal for names that look the same.
    likeness = models.CharField(max_length=64, editable=False)
    # Not hashed, because the organiser can show a link again.
    token = models.CharField(max_length=40, unique=True, editable=False)
    approved = models.BooleanField(default=True)
    joined = models.DateTimeField(default=clock.now, editable=False)
    # A new member may be given one. After that, only `members.teams.move` changes it.
    team = models.ForeignKey(Team, models.SET_NULL, null=True, blank=True, related_name="members")
    # When each of the days around their last change of zone ends. Empty means as for their team.
    day_ends = models.JSONField(default=dict, blank=True, editable=False)

    objects = MemberQuerySet.as_manager()

    class Meta:
        app_label = "game"
        constraints = [
            models.UniqueConstraint(fields=["edition", "likeness"], name="one_member_a_name")
        ]

    def __str__(self) -> str:
        return self.name

    def clock_in(self, edition: Edition) -> Clock:
        """When their days begin and end. It reads `team` only if some team has a zone."""
        if not edition.has_team_clocks:
            return edition.clock
        shared = self.team.clock_in(edition) if self.team else edition.clock
        return Clock.read(shared.zone.key, self.day_ends) if self.day_ends else shared


class Joining(models.Model):
    """An edition has one while anyone with its code may ask to join."""

    edition = models.OneToOneField(Edition, models.CASCADE, primary_key=True)
    code = models.CharField(max_length=40, editable=False)

    class Meta:
        app_label = "game"

    def __str__(self) -> str:
        return f"Joining edition {self.pk}"


class RevokedToken(models.Model):
    """Why a token stopped working, so that its holder can be told. It names nobody."""

    class Reason(models.TextChoices):
        TURNED_AWAY = "turned_away"
        REMOVED = "removed"

    edition = models.ForeignKey(Edition, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, primary_key=True)
    reason = models.CharField(max_length=11, choices=Reason)

    class Meta:
        app_label = "game"

    def __str__(self) -> str:
        return f"A token of edition {self.edition_id}"
