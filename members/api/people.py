"""The routes that only a members' edition has."""

from datetime import date
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view, throttle_classes
from rest_framework.exceptions import NotFound
from rest_framework.request import Request

from api.errors import error_response
from api.fields import TypedWord
from api.limits import RequestLimit
from api.replying import Response
from api.requests import DailyQuery
from api.responses import or_error
from game import clock
from game.models import Edition
from game.play import daily
from game.visits import edition_of
from game.worker.queues import one_at_a_time
from members import league, results, roster
from members.api import responses
from members.api.gate import member_of

_JOINING_FAULTS = {"invalid_name": 400, "joining_closed": 403, "name_taken": 409, "full": 409}


class _MonthQuery(serializers.Serializer[Any]):
    month = serializers.DateField(required=False, input_formats=["%Y-%m"])


class JoinRequest(serializers.Serializer[Any]):
    code = TypedWord()
    name = TypedWord()


class _JoinLimit(RequestLimit):
    """60 a minute by default: enough for a class behind one address, with its mistakes."""

    scope = "join"
    divisor = 50


# A whole school asks for these at once.
_own_games = one_at_a_time(results.own_games)
_of_daily = one_at_a_time(results.of_daily)
_join = one_at_a_time(roster.join)


@one_at_a_time
def _league(edition: Edition, month: date) -> tuple[list[league.Row], list[league.Winners]]:
    return league.table(edition, month), league.winners(edition)


def _edition_with_table(request: Request) -> Edition:
    if (edition := edition_of(request)).hide_table:
        raise NotFound(_("This game shows no table."))
    return edition


@extend_schema(responses=or_error(responses.Me))
@api_view(["GET"])
def me(request: Request) -> Response:
    """The token's holder, and their games, the oldest first."""
    member, edition = member_of(request), edition_of(request)
    games = _own_games(member, edition)
    who = {"id": member.pk, "name": member.name}
    return Response({**who, "hasTable": not edition.hide_table, "games": games})


@extend_schema(
    parameters=[OpenApiParameter("month", pattern=r"^\d{4}-\d\d$")],
    responses=or_error(responses.Table),
)
@api_view(["GET"])
def table(request: Request) -> Response:
    """A month's points, the best first. Not found while the organiser hides it."""
    edition, asker = _edition_with_table(request), member_of(request)
    query = _MonthQuery().run_validation(request.query_params.dict())
    month = query.get("month") or clock.today().replace(day=1)
    rows, winners = _league(edition, month)
    return Response(
        {
            "month": _month_name(month),
            "rows": [_table_row(row, row.member_id == asker.pk) for row in rows],
            "winners": [past._asdict() | {"month": _month_name(past.month)} for past in winners],
        }
    )


def _month_name(month: date) -> str:
    return month.isoformat()[:7]


def _table_row(row: league.Row, is_asker: bool) -> dict[str, object]:
    totals = {"points": row.points, "played": row.played, "won": row.won}
    return {"name": row.name, **totals, "place": row.place, "you": is_asker}


@extend_schema(parameters=[DailyQuery], responses=or_error(responses.Results))
@api_view(["GET"])
def days_results(request: Request) -> Response:
    """A daily's finished games, the best first. Hidden with the table."""
    edition = _edition_with_table(request)
    query = DailyQuery().run_validation(request.query_params.dict())
    puzzle = daily.for_date(query.get("date") or clock.today(), edition=edition)
    return Response({"date": puzzle.date, "rows": _of_daily(puzzle, member_of(request))})


@extend_schema(request=JoinRequest, responses=or_error(responses.Joined))
@api_view(["POST"])
@throttle_classes([_JoinLimit])
def join(request: Request) -> HttpResponse:
    """Ask to become a member, while joining is open."""
    body = JoinRequest().run_validation(request.data)
    try:
        member = _join(body["code"], body["name"], edition=edition_of(request))
    except ValidationError as fault:
        return error_response(_JOINING_FAULTS[str(fault.code)], str(fault.code), fault.messages[0])
    return Response({"token": member.token})


routes = [
    path("me", me, name="me"),
    path("table", table, name="table"),
    path("results", days_results, name="results"),
    path("join", join, name="join"),
]
