"""Bearer tokens. Each is looked up afresh, so a replaced one stops working at once."""

import functools
import json
import re
from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from api import errors, limits
from api.endpoints import ApiRequest, View
from api.parsing import MAX_BODY_BYTES
from game.models import Edition
from game.play import previews
from game.play.attempts import NotAMember
from game.worker.queues import one_at_a_time, release_connection
from members import roster, tokens
from members.api.players import MemberPlayer
from members.models import Member

_BEARER = re.compile(r"Bearer +([A-Za-z0-9]{1,40}) *", re.IGNORECASE | re.ASCII)


@one_at_a_time
def _member_with(token: str, edition: Edition) -> Member | None:
    if not (edition.has_team_clocks or tokens.is_day_pass(token)):
        # The usual case is raw, since having Django write this query would add a fifth to a guess.
        query = 'SELECT * FROM "game_member" WHERE edition_id = %s AND token = %s'
        return next(iter(Member.objects.raw(query, [edition.pk, token])), None)
    found = Member.objects.with_token(token, edition)
    try:
        return (found.select_related("team") if edition.has_team_clocks else found).get()
    except Member.DoesNotExist:
        return None


_why_revoked = one_at_a_time(roster.why_revoked)


def bearer_token(request: HttpRequest) -> str | None:
    bearer = _BEARER.fullmatch(request.META.get("HTTP_AUTHORIZATION", ""))
    return bearer[1] if bearer else None


def _small_body(request: HttpRequest) -> bytes | None:
    """None for one that is too large or has no stated length. The view reads or refuses that."""
    with suppress(OSError, ValueError):
        if int(request.META.get("CONTENT_LENGTH") or 0) <= MAX_BODY_BYTES:
            return request.body
    return None


def _requested_id(body: bytes | None, arguments: dict[str, Any]) -> object:
    with suppress(AttributeError, RecursionError, ValueError):
        return next(iter(arguments.values()), None) or json.loads(body or b"").get("wordId")
    return None


def member_required(view: View, *, allow_previews: bool) -> View:
    """Set `request.player` to the token's member. A preview's short-lived id needs no token."""

    @functools.wraps(view)
    def authenticated(request: ApiRequest, **arguments: Any) -> HttpResponse:
        # Read first, or a half-sent request would keep a database connection.
        edition, body = request.edition, _small_body(request)
        token = bearer_token(request)
        member = _member_with(token, edition) if token else None
        if body is None:
            release_connection()
        if member:
            limits.count_as_member(request, member.pk)
        if member and member.approved:
            request.player = MemberPlayer(edition, member)
            return view(request, **arguments)
        if allow_previews and previews.is_live(_requested_id(body, arguments), edition):
            return view(request, **arguments)
        # Only now, or a stranger could use up the allowance of the members at their address.
        if not limits.REQUESTS.allows(request):
            return errors.rate_limited()
        if member:
            message = _("You can play as soon as the organiser has let you in.")
            return errors.error_response(403, "awaiting_approval", message, name=member.name)
        reason = _why_revoked(token, edition) if token else None
        response = errors.refusal(NotAMember, contact=edition.contact or None, reason=reason)
        response["WWW-Authenticate"] = "Bearer"
        return response

    return authenticated
