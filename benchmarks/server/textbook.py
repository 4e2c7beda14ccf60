"""A guess as a DRF tutorial would write it: a serializer and two queries."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.urls import path
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from benchmarks.server import bare
from game.models import Puzzle, Word
from game.rules.scoring import score


class Guess(serializers.Serializer[Any]):
    wordId = serializers.IntegerField()  # noqa: N815
    guess = serializers.CharField()
    tryNo = serializers.IntegerField(min_value=1, max_value=6)  # noqa: N815


@api_view(["POST"])
def guess(request: Request) -> Response:
    serializer = Guess(data=request.data)
    serializer.is_valid(raise_exception=True)
    word_id, word = serializer.validated_data["wordId"], serializer.validated_data["guess"]
    answer = get_object_or_404(Puzzle.objects, public_id=word_id).answer
    if not Word.objects.filter(language="en", text=word).exists():
        return Response({"valid": False})
    colors = list(score(answer, word))
    return Response({"valid": True, "colors": colors, "correct": word == answer})


urlpatterns = [path("api/guess", guess), path("healthz", bare.answer)]
