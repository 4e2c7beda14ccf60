"""Polls. When nothing is new, one query both checks who is asking and finds that out."""

import functools
from datetime import UTC, datetime
from typing import Any, cast

from django.db import connection
from django.db.models import Count
from django.http import HttpResponse

from api import limits
from api.endpoints import ApiRequest, View, endpoint
from api.rendering import Response
from game import clock
from game.models import Edition
from game.play.puzzles import NoSuchPuzzle
from game.worker.queues import one_at_a_time, release_connection
from members.api.authentication import bearer_token, member_required
from members.models import Member
from races import scenes
from races.models import Race

_STAGE_FIELDS = ["id", "position", "word_closes", "pauses", "is_over"]
_for_projector = one_at_a_time(scenes.for_projector)


@functools.lru_cache(2048)
def _query(token: str, edition: Edition, minute: int) -> tuple[str, tuple[Any, ...]]:
    """Writing the SQL costs more than all the rest of a poll.

    It holds the time at which it was written, to check a day's pass by, so it is kept a minute.
    """
    members = Member.objects.with_token(token, edition).approved()
    columns = [f"edition__race__{name}" for name in _STAGE_FIELDS]
    latest = members.order_by("-edition__race__id").values_list("pk", *columns)[:1]
    return latest.query.sql_with_params()


@one_at_a_time
def _member_and_version(token: str, edition: Edition) -> tuple[int, str] | None:
    now = clock.now()
    with connection.cursor() as cursor:
        cursor.execute(*_query(token, edition, int(now.timestamp() // 60)))
        row = cursor.fetchone()
    # Now, so that the next in the queue need not open another.
    release_connection()
    if row is None:
        return None
    # SQLite gives its times without their zone.
    values = (each.replace(tzinfo=UTC) if isinstance(each, datetime) else each for each in row[1:])
    race = Race(**dict(zip(_STAGE_FIELDS, values, strict=True)))
    return row[0], scenes.pupils_version(race if race.pk else None, now)


@endpoint("GET")
def _nothing_new(request: ApiRequest) -> Response:
    return Response({"version": request.GET["seen"]})


def unless_seen(view: View) -> View:
    """Answer a member who is up to date. `view` answers, or refuses, anyone else."""

    @functools.wraps(view)
    def poll(request: ApiRequest) -> HttpResponse:
        token, seen = bearer_token(request), request.GET.get("seen")
        found = _member_and_version(token, request.edition) if token and seen else None
        if found is None or found[1] != seen:
            return view(request)
        limits.count_as_member(request, found[0])
        return _nothing_new(request)

    return poll


@one_at_a_time
def _race_with(key: str, edition: Edition) -> tuple[Race, int] | None:
    race = Race.objects.filter(edition=edition, key=key).annotate(count=Count("racers")).first()
    return (race, cast(Any, race).count) if race else None


@endpoint("GET")
def _projector_scene(request: ApiRequest, race: Race, racers: int) -> Response:
    now = clock.now()
    if scenes.projectors_version(race, racers, now) == request.GET.get("seen"):
        return Response({"version": request.GET["seen"]})
    return Response(_for_projector(race, race.stage(now), now, edition=request.edition))


@endpoint("GET")
def _no_race(request: ApiRequest) -> Response:
    raise NoSuchPuzzle


def projector(request: ApiRequest) -> HttpResponse:
    """For the projector, whose page has the race's key. It shows nothing once the race pauses."""
    key = bearer_token(request)
    if found := _race_with(key, request.edition) if key else None:
        # A school's projectors share an address, and so would share its allowance.
        limits.count_as_member(request, f"projector-{found[0].pk}")
        return _projector_scene(request, race=found[0], racers=found[1])
    return member_required(_no_race, allow_previews=False)(request)
