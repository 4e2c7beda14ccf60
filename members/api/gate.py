"""Who may use a route."""

import functools
import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _
from rest_framework.exceptions import Throttled
from rest_framework.request import Request

from api.errors import error_response, handle_exception
from api.limits import RequestLimit
from api.parsing import MAX_BODY_BYTES
from game.models import Edition
from game.play import previews
from game.visits import edition_of
from game.worker.queues import one_at_a_time, release_connection
from members.models import Member
from members.playing import MembersOnly

View = Callable[..., HttpResponseBase]

_BEARER = re.compile(r"Bearer +([A-Za-z0-9]{1,40}) *", re.IGNORECASE | re.ASCII)
_MEMBER = "wordle.member"


class _GateLimit(RequestLimit):
    """Each request costs a query before its own view counts it."""

    scope = "gate"


def member_of(request: Request) -> Member:
    member: Member = request.META[_MEMBER]
    return member


def _turn_away(edition: Edition) -> HttpResponseBase:
    message = str(MembersOnly.default_detail)
    response = error_response(401, "members_only", message, contact=edition.contact or None)
    response["WWW-Authenticate"] = "Bearer"
    return response


@one_at_a_time
def _holder(token: str, edition: Edition) -> Member | None:
    return next(iter(Member.objects.of(edition).filter(token=token)), None)


def _small_body(request: HttpRequest) -> bytes | None:
    """None for one that is too large or has no stated length. The view reads or refuses that."""
    with suppress(OSError, ValueError):
        if int(request.META.get("CONTENT_LENGTH") or 0) <= MAX_BODY_BYTES:
            return request.body
    return None


def _named_id(body: bytes | None, arguments: dict[str, Any]) -> object:
    with suppress(AttributeError, RecursionError, ValueError):
        return next(iter(arguments.values()), None) or json.loads(body or b"").get("wordId")
    return None


def members_only(view: View, *, for_previews: View | None = None) -> View:
    """A curator's preview has no member. Its id, secret and short-lived, opens it alone."""

    @functools.wraps(view)
    def gate(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        if not (limit := _GateLimit()).allow_request(Request(request), None):
            return cast(HttpResponseBase, handle_exception(Throttled(limit.wait()), None))
        # Read first, or a half-sent request would keep a database connection.
        edition, body = edition_of(request), _small_body(request)
        bearer = _BEARER.fullmatch(request.META.get("HTTP_AUTHORIZATION", ""))
        member = _holder(bearer[1], edition) if bearer else None
        if body is None:
            release_connection()
        if member and member.approved:
            request.META[_MEMBER] = member
            return view(request, **arguments)
        if for_previews and previews.is_live(_named_id(body, arguments), edition):
            return for_previews(request, **arguments)
        if member:
            message = _("You can play as soon as the organiser has let you in.")
            return error_response(403, "awaiting_approval", message, name=member.name)
        return _turn_away(edition)

    return gate
