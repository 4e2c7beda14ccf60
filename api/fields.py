"""Fields that take only their own JSON type. DRF's would read "3" as 3, and 12345 as a word."""

import re
from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

_GAME_ID = re.compile(r"[A-Za-z0-9_-]{8,40}")


class Integer(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if type(data) is not int:
            self.fail("invalid")
        return data


class Number(serializers.FloatField):
    def to_internal_value(self, data: Any) -> float:
        if type(data) not in {int, float}:
            self.fail("invalid")
        return super().to_internal_value(data)


class Boolean(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if type(data) is not bool:
            self.fail("invalid")
        return data


class TypedWord(serializers.CharField):
    """Any string, trimmed. Its letters, and whether it is a word, are for the game to say."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_blank=True, **options)
        self.validators = []

    def to_internal_value(self, data: Any) -> str:
        if type(data) is not str:
            self.fail("invalid")
        return data.strip()


class GameId(serializers.CharField):
    default_error_messages = {"invalid": _("Give 8 to 40 of A-Z, a-z, 0-9, _ and -.")}

    def run_validation(self, data: Any = serializers.empty) -> Any:
        # One match does the work of CharField's validators, which every guess would pay for.
        if type(data) is not str or not _GAME_ID.fullmatch(data):
            self.validate_empty_values(data)
            self.fail("invalid")
        return data
