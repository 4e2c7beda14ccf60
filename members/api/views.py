"""The routes that only a members' edition has."""

from datetime import date
from typing import Any

from django.core.exceptions import ValidationError
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound

from api.endpoints import ApiRequest, endpoint
from api.errors import error_response, rate_limited
from api.fields import TypedWord
from api.limits import WRONG_CODES, Limit
from api.rendering import Response
from api.requests import DailyQuery
from api.responses import or_error
from game.models import Edition
from game.pages import screens
from game.play import daily, first_guess
from game.worker.queues import EditionQueues, one_at_a_time
from members import joining, league, results, teams
from members.api import code_views, responses
from members.api.authentication import bearer_token
from members.api.players import MemberRequest

_JOINING_FAULTS = {
    "invalid_name": 400,
    "no_team": 400,
    "joining_closed": 403,
    "name_taken": 409,
    "full": 409,
}


class _MonthQuery(serializers.Serializer[Any]):
    month = serializers.DateField(required=False, input_formats=["%Y-%m"])


class JoinCheckRequest(serializers.Serializer[Any]):
    code = TypedWord()


class JoinRequest(JoinCheckRequest):
    name = TypedWord()
    team = serializers.CharField(
        required=False,
        allow_blank=True,
        allow_null=True,
        max_length=200,
        help_text="One of the names that `join/check` gives. Required if it gives any.",
    )
    # Long, because whoever knows it can ask for the token.
    requestId = serializers.RegexField(  # noqa: N815
        r"\A[A-Za-z0-9_-]{20,40}\Z", required=False, help_text="Random. It makes a retry safe."
    )


# Apart from the address's other requests, so that a whole school can ask in one minute.
_join_limit = Limit("join")

# A whole school asks for these at once.
_own_games, _joins = EditionQueues(), EditionQueues()
_of_daily = one_at_a_time(results.of_daily)
_check_joining = one_at_a_time(joining.check_joining)


@one_at_a_time
def _league(
    edition: Edition, month: date
) -> tuple[list[league.Ranking], list[league.TeamRanking], list[league.Winners]]:
    rows = league.table(edition, month)
    return rows, league.team_table(edition, rows), league.winners(edition)


def _edition_with_table(request: MemberRequest) -> Edition:
    if (edition := request.edition).hide_table:
        raise NotFound(_("This game shows no table."))
    return edition


@extend_schema(responses=or_error(responses.Me))
@endpoint("GET")
def me(request: MemberRequest) -> Response:
    """The token's member, and their games, the oldest first."""
    member, edition = request.player.member, request.edition
    with _own_games.turn(edition):
        games = results.own_games(member, edition)
    who = {"id": member.pk, "name": member.name}
    own_day = _own_day(request) if edition.has_team_clocks else {}
    return Response({**who, "hasTable": not edition.hide_table, **own_day, "games": games})


def _own_day(request: MemberRequest) -> dict[str, Any]:
    """What a page cannot hold, since it is asked for with no token."""
    edition, own_clock = request.edition, request.player.clock
    day = screens.today_by(own_clock, edition)
    day["begun"] = first_guess.is_known_begun(edition, day["today"])
    return {"day": day, "timeZone": own_clock.zone.key}


@extend_schema(
    parameters=[OpenApiParameter("month", pattern=r"^\d{4}-\d\d$")],
    responses=or_error(responses.Table),
)
@endpoint("GET")
def table(request: MemberRequest) -> Response:
    """A month's points, the best first. Not found while the organiser hides it."""
    edition, asker = _edition_with_table(request), request.player.member
    query = _MonthQuery().run_validation(request.GET.dict())
    month = query.get("month") or request.player.clock.today().replace(day=1)
    rows, team_rows, winners = _league(edition, month)
    return Response(
        {
            "month": _month_name(month),
            "rows": [_table_row(row, row.member_id == asker.pk) for row in rows],
            "teams": [team._asdict() for team in team_rows],
            "winners": [past._asdict() | {"month": _month_name(past.month)} for past in winners],
        }
    )


def _month_name(month: date) -> str:
    return month.isoformat()[:7]


def _table_row(row: league.Ranking, is_asker: bool) -> dict[str, object]:
    totals = {"points": row.points, "played": row.played, "won": row.won}
    return {"name": row.name, "team": row.team, **totals, "place": row.place, "you": is_asker}


@extend_schema(parameters=[DailyQuery], responses=or_error(responses.Results))
@endpoint("GET")
def days_results(request: MemberRequest) -> Response:
    """A daily's finished games, the best first. Hidden with the table."""
    edition = _edition_with_table(request)
    query = DailyQuery().run_validation(request.GET.dict())
    own_clock = request.player.clock
    puzzle = daily.for_date(query.get("date") or own_clock.today(), own_clock, edition=edition)
    return Response({"date": puzzle.date, "rows": _of_daily(puzzle, request.player.member)})


@extend_schema(request=JoinRequest, responses=or_error(responses.Joined))
@endpoint("POST", _join_limit)
def join(request: ApiRequest) -> Response:
    """Ask to become a member, while joining is open."""
    edition, body = request.edition, JoinRequest().run_validation(request.data)
    request_id, team = body.get("requestId"), body.get("team") or ""
    try:
        with _joins.turn(edition):
            member = joining.join(body["code"], body["name"], request_id, team, edition=edition)
    except ValidationError as fault:
        return _refusal(request, fault)
    return Response({"token": member.token})


@extend_schema(request=JoinCheckRequest, responses=or_error(responses.JoinChoices))
@endpoint("POST")
def check_joining(request: ApiRequest) -> Response:
    """Whether a code for joining works, before anyone types a name."""
    body = JoinCheckRequest().run_validation(request.data)
    try:
        _check_joining(body["code"], edition=request.edition)
    except ValidationError as fault:
        return _refusal(request, fault)
    return Response(_choices(request.edition))


@one_at_a_time
def _choices(edition: Edition) -> dict[str, list[str]]:
    offered = [team.name for team in teams.listed(edition)]
    return {"teams": offered} if offered else {}


@extend_schema(request=dict, responses=or_error(dict))
@endpoint("POST")
def withdraw(request: ApiRequest) -> Response:
    """Take back the token's request to join. Any other token changes nothing."""
    if token := bearer_token(request):
        with _joins.turn(request.edition):
            joining.withdraw(token, edition=request.edition)
    return Response({})


def _refusal(request: ApiRequest, fault: ValidationError) -> Response:
    if fault.code == "joining_closed" and not WRONG_CODES.allows(request):
        return rate_limited()
    code, choices = str(fault.code), _choices(request.edition) if fault.code == "no_team" else {}
    return error_response(_JOINING_FAULTS[code], code, fault.messages[0], **choices)


routes = [
    path("me", me, name="me"),
    path("table", table, name="table"),
    path("results", days_results, name="results"),
    path("join", join, name="join"),
    path("join/check", check_joining, name="check_joining"),
    path("join/withdraw", withdraw, name="withdraw"),
    *code_views.routes,
]
