"""What a race's routes give. The OpenAPI schema is made from these."""

from typing import Any

from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, FloatField, IntegerField

from api import responses
from members.api.responses import Guess
from races.models import Stage


class Offer(serializers.Serializer[Any]):
    title = CharField(allow_null=True, help_text="Null unless a race is on.")


class Answer(serializers.Serializer[Any]):
    display = CharField()
    definition = CharField(allow_null=True)
    note = CharField(allow_null=True)


class Leader(serializers.Serializer[Any]):
    place = IntegerField()
    name = CharField()
    tries = IntegerField()
    seconds = FloatField()
    you = BooleanField()


class Scene(serializers.Serializer[Any]):
    version = CharField(help_text="The only field, if it is the one that `seen` gave.")
    stage = serializers.ChoiceField(
        ["none", *(stage.value for stage in Stage if stage != Stage.PAUSED)], required=False
    )
    title = CharField(required=False)
    position = IntegerField(required=False, help_text="The current word, from 1.")
    size = IntegerField(required=False)
    joined = BooleanField(required=False)
    puzzle = responses.Puzzle(required=False)
    guesses = Guess(many=True, required=False, help_text="The asker's own.")
    seconds = IntegerField(required=False, help_text="The timer's length.")
    secondsLeft = FloatField(required=False)  # noqa: N815
    answer = Answer(required=False, help_text="Once the word has closed.")
    previous = CharField(required=False, help_text="The word that closed last.")
    leaders = Leader(many=True, required=False)
    solved = IntegerField(required=False, help_text="The asker's words.")
