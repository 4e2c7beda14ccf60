"""What the members' own routes give. The OpenAPI schema is made from these."""

from typing import Any

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers
from rest_framework.serializers import (
    BooleanField,
    CharField,
    DateField,
    DateTimeField,
    FloatField,
    IntegerField,
    ListField,
)

from api import requests, responses
from game.rules.scoring import ABSENT, CORRECT, PRESENT

LATE = "A daily begun after its day, or finished after its closing. The table leaves it out."


class Guess(serializers.Serializer[Any]):
    guess = CharField(required=False, help_text="Another member's only once the asker finishes.")
    colors = ListField(child=serializers.ChoiceField([CORRECT, PRESENT, ABSENT]))
    missing = ListField(child=IntegerField(), required=False, help_text=responses.MISSING)


class PlaceInSet(serializers.Serializer[Any]):
    id = IntegerField()
    title = CharField()
    position = IntegerField(help_text="Counted from 1.")


@extend_schema_serializer(component_name="Game")
class OwnGame(responses.Puzzle):
    set = PlaceInSet(required=False)
    guesses = Guess(many=True)
    hints = requests.ShownHint(many=True)
    won = BooleanField(allow_null=True, help_text="While null, the optional fields are missing.")
    beganAt = DateTimeField()
    onTime = BooleanField(help_text="A daily begun on its day, and not played past its closing.")
    late = BooleanField(help_text=LATE)
    word = CharField(required=False)
    display = CharField(required=False)
    difficulty = FloatField(required=False, allow_null=True)
    points = IntegerField(required=False)
    finishedAt = DateTimeField(required=False)


class OwnDay(serializers.Serializer[Any]):
    today = DateField()
    secondsUntilNext = IntegerField()
    previousDate = DateField(allow_null=True)
    nextDate = DateField()
    begun = BooleanField()
    noDaily = BooleanField(required=False)


class Me(serializers.Serializer[Any]):
    id = IntegerField()
    name = CharField()
    hasTable = BooleanField()
    day = OwnDay(required=False, help_text="The member's own, where teams have time zones.")
    timeZone = CharField(required=False, help_text="With `day`.")
    games = OwnGame(many=True)


class TableRow(serializers.Serializer[Any]):
    name = CharField()
    team = CharField(allow_null=True)
    points = IntegerField()
    played = IntegerField()
    won = IntegerField()
    place = IntegerField(help_text="Equal points share one.")
    you = BooleanField()


class TeamRow(serializers.Serializer[Any]):
    name = CharField()
    members = IntegerField()
    points = FloatField(help_text="The mean of its members' points, or 0 if it has no members.")
    place = IntegerField(help_text="Equal points share one.")


class Winners(serializers.Serializer[Any]):
    month = CharField()
    names = ListField(child=CharField())
    points = IntegerField()


class Table(serializers.Serializer[Any]):
    month = CharField(help_text="YYYY-MM.")
    rows = TableRow(many=True)
    teams = TeamRow(many=True)
    winners = Winners(many=True)


class Result(serializers.Serializer[Any]):
    name = CharField()
    you = BooleanField()
    won = BooleanField()
    late = BooleanField(help_text=LATE)
    points = IntegerField()
    hints = IntegerField()
    guesses = Guess(many=True)


class Results(serializers.Serializer[Any]):
    date = DateField()
    rows = Result(many=True)


class JoinChoices(serializers.Serializer[Any]):
    teams = ListField(child=CharField(), required=False, help_text="If the edition has any.")


class Joined(serializers.Serializer[Any]):
    token = CharField(help_text="It works once the organiser approves.")


class ClassName(serializers.Serializer[Any]):
    id = IntegerField()
    name = CharField()
    taken = BooleanField()
    you = BooleanField(help_text="The request's token is this member's.")


class ClassNames(serializers.Serializer[Any]):
    names = ClassName(many=True)
    takesNames = BooleanField(help_text="Whether a new name may be typed.")


class Entered(serializers.Serializer[Any]):
    token = CharField()
    place = CharField(help_text="Where the code leads, from the edition's root.")
