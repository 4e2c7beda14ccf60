"""What each endpoint gives. The OpenAPI schema is made from these."""

from typing import Any

from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, FloatField, IntegerField

from game.rules.scoring import ABSENT, CORRECT, PRESENT
from game.rules.solver.report import Candidates

MISSING = "For a spelling list's word: the typed positions before which a letter is missing."


class Puzzle(serializers.Serializer[Any]):
    wordId = IntegerField()
    language = CharField()
    length = IntegerField()
    maxTries = IntegerField()
    date = serializers.DateField(allow_null=True)
    number = IntegerField(allow_null=True)
    clue = CharField(allow_null=True)
    pattern = CharField(help_text="An underscore a tile, and the marks that are drawn among them.")
    anyLetters = BooleanField(help_text="A guess need not be in the dictionary.")
    previousDate = serializers.DateField(allow_null=True, help_text="The playing day before.")
    say = CharField(required=False, help_text="The word to speak, in a spelling list only.")
    sentence = CharField(required=False, allow_null=True, help_text="With `say`: `clue`, whole.")


class SetHeading(serializers.Serializer[Any]):
    title = CharField()
    spelling = BooleanField(help_text="Its words are heard and spelt, not guessed.")
    due = serializers.DateField(allow_null=True)


class WordSet(SetHeading):
    puzzles = Puzzle(many=True)


class OpenList(SetHeading):
    id = IntegerField()
    wordIds = serializers.ListField(child=IntegerField(), source="word_ids")


class OpenLists(serializers.Serializer[Any]):
    lists = OpenList(many=True)


class Daily(Puzzle):
    today = serializers.DateField()
    firstDate = serializers.DateField()
    secondsUntilNext = IntegerField()
    timeZone = CharField()
    nextDate = serializers.DateField(help_text="The next playing day after today.")
    begun = BooleanField(help_text="While false, a curator may still replace the word.")


class Verdict(serializers.Serializer[Any]):
    valid = BooleanField(help_text="When false, it is the only field.")
    colors = serializers.ListField(
        child=serializers.ChoiceField([CORRECT, PRESENT, ABSENT]), required=False
    )
    missing = serializers.ListField(child=IntegerField(), required=False, help_text=MISSING)
    correct = BooleanField(required=False)
    maxTries = IntegerField(required=False, help_text="Only if the request's is out of date.")
    word = CharField(required=False, help_text="Only on a lost last try.")
    difficulty = FloatField(required=False, allow_null=True, help_text="Only when the game ends.")


class Hint(serializers.Serializer[Any]):
    letter = CharField()
    position = IntegerField(allow_null=True, help_text="Counted from 0.")


class HintReply(serializers.Serializer[Any]):
    hint = Hint(allow_null=True)


class Story(serializers.Serializer[Any]):
    headline = CharField()
    url = serializers.URLField(help_text="Always https.")


class Summary(serializers.Serializer[Any]):
    word = CharField()
    display = CharField(help_text="The word as it is written.")
    difficulty = FloatField(allow_null=True, help_text="Par, where it has been calibrated.")
    coach = BooleanField(help_text="Whether this game can be analysed.")
    definition = CharField(allow_null=True)
    note = CharField(allow_null=True)
    story = Story(allow_null=True)
    crowd = serializers.DictField(child=IntegerField(), allow_null=True)


class Received(serializers.Serializer[Any]):
    received = BooleanField(help_text="Always true, whether or not it counted.")


class Turn(serializers.Serializer[Any]):
    guess = CharField()
    before = IntegerField()
    after = IntegerField()
    skill = IntegerField()
    luck = IntegerField()
    botGuess = CharField(source="bot_guess")
    fits = BooleanField(help_text="The guess agreed with the earlier colours and the hints.")
    possible = BooleanField(help_text="The guess was one of the words left.")
    hinted = BooleanField(help_text="A hint was shown for this try. `before` allows for it.")


class Analysis(serializers.Serializer[Any]):
    skill = IntegerField(allow_null=True)
    luck = IntegerField(allow_null=True)
    botTries = IntegerField(source="bot_tries")
    turns = Turn(many=True)
    pool = serializers.ChoiceField(
        list(Candidates), help_text="The words that could be the answer."
    )


class Problem(serializers.Serializer[Any]):
    code = CharField()
    message = CharField()
    next = serializers.DateField(required=False, help_text="The next playing day.")
    previousDate = serializers.DateField(required=False, allow_null=True)
    today = serializers.DateField(required=False)
    secondsUntilNext = IntegerField(required=False)

    def get_fields(self) -> dict[str, Any]:
        # `fields` cannot be declared above: serializers have an attribute of that name.
        messages = serializers.ListField(child=CharField())
        return super().get_fields() | {
            "fields": serializers.DictField(child=messages, required=False)
        }


class Error(serializers.Serializer[Any]):
    error = Problem()


def or_error(reply: type) -> dict[int | str, type]:
    return {200: reply, "4XX": Error, 503: Error}
