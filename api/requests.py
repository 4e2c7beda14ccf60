"""What each endpoint takes."""

from typing import Any

from rest_framework import serializers

from api.fields import Boolean, GameId, Integer, Number, TypedWord
from game.models import Event, LastPlayed
from game.rules.play import MOST_TRIES
from game.rules.spelling import FEWEST_LETTERS, MOST_LETTERS
from game.rules.words import MAX_TRIES

MAX_SEEN = 200
LAST_PLAYED = {when.name.lower(): when for when in LastPlayed if when != LastPlayed.UNSAID}
ACTIONS = {"share": Event.SHARE, "story": Event.STORY}


class DailyQuery(serializers.Serializer[Any]):
    date = serializers.DateField(required=False, input_formats=["%Y-%m-%d"])


class PlayAgainRequest(serializers.Serializer[Any]):
    seen = serializers.ListField(
        child=Integer(),
        max_length=MAX_SEEN,
        required=False,
        help_text="The wordIds of recent games, the newest first.",
    )
    skill = Number(required=False, help_text="Guesses under par; positive is strong.")
    length = Integer(min_value=FEWEST_LETTERS, max_value=MOST_LETTERS, required=False)


class ChallengeRequest(serializers.Serializer[Any]):
    word = TypedWord()


class GuessRequest(serializers.Serializer[Any]):
    wordId = Integer()
    guess = TypedWord()
    tryNo = Integer(min_value=1, max_value=MOST_TRIES)
    maxTries = Integer(
        min_value=1, required=False, help_text="As the board shows, to be told if it has changed."
    )
    gameId = GameId(required=False, help_text="Random for each game, so that it is counted once.")
    lastPlayed = serializers.ChoiceField(
        list(LAST_PLAYED), required=False, help_text="With a daily's first guess, for readership."
    )
    replay = Boolean(required=False, help_text="Practice on a finished word, which is not counted.")


class HintRequest(serializers.Serializer[Any]):
    wordId = Integer()
    guesses = serializers.ListField(child=TypedWord(), max_length=MOST_TRIES)


class SummaryRequest(HintRequest):
    gaveUp = Boolean(default=False)
    gameId = GameId(required=False, help_text="As sent with the game's guesses.")


class ReadershipRequest(serializers.Serializer[Any]):
    wordId = Integer()
    action = serializers.ChoiceField(list(ACTIONS))
    gameId = GameId(required=False, help_text="As sent with the game's guesses.")


class ShownHint(serializers.Serializer[Any]):
    letter = TypedWord()
    position = Integer(allow_null=True, default=None, help_text="Counted from 0.")

    def get_fields(self) -> dict[str, Any]:
        # `try` is a keyword, so it cannot be declared above.
        return super().get_fields() | {"try": Integer(help_text="The try that it was shown for.")}


class AnalysisRequest(SummaryRequest):
    hardMode = Boolean(default=False)
    hints = serializers.ListField(child=ShownHint(), max_length=MAX_TRIES, default=list)
