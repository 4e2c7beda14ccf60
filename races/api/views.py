"""A member's view of the race. Guesses go to `api/guess`, as any others do."""

from django.urls import path
from drf_spectacular.utils import OpenApiParameter, extend_schema

from api.endpoints import endpoint
from api.rendering import Response
from api.responses import or_error
from game import clock
from game.models import Edition
from game.worker.queues import one_at_a_time
from members.api.players import MemberRequest
from races import attempts, scenes
from races.api import responses
from races.models import Race


@one_at_a_time
def _scene(member_id: int, edition: Edition) -> scenes.Scene:
    """A whole class asks at once whenever the race moves on."""
    race = Race.objects.of(edition).order_by("pk").last()
    return scenes.for_pupil(race, member_id, clock.now(), edition=edition)


@one_at_a_time
def _title_on_offer(edition: Edition) -> str | None:
    return Race.objects.of(edition).on(clock.now()).values_list("title", flat=True).first()


@extend_schema(parameters=[OpenApiParameter("seen")], responses=or_error(responses.Scene))
@endpoint("GET")
def scene(request: MemberRequest) -> Response:
    """The latest race as it stands. Poll it with the last reply's `version` as `seen`."""
    return Response(_scene(request.player.member.pk, request.edition))


@extend_schema(request=dict, responses=or_error(dict))
@endpoint("POST")
def join(request: MemberRequest) -> Response:
    """Take a board in the race that is on."""
    attempts.join(request.player.member, request.edition)
    return Response({})


@extend_schema(responses=or_error(responses.Offer))
@endpoint("GET")
def offer(request: MemberRequest) -> Response:
    """Whether there is a race to join."""
    return Response({"title": _title_on_offer(request.edition)})


routes = [
    path("race", scene, name="race_scene"),
    path("race/join", join, name="race_join"),
    path("race/offer", offer, name="race_offer"),
]
