"""What every API view shares: the rate limit, its one method, a JSON body and the error shape."""

import functools
from collections.abc import Callable
from typing import Any

from django.db import Error as DatabaseFailure
from django.http import HttpRequest, HttpResponse
from rest_framework.decorators import api_view
from rest_framework.exceptions import MethodNotAllowed

from api import errors, limits
from api.parsing import MAX_BODY_BYTES, read_json
from api.players import Player
from game.models import Edition

View = Callable[..., HttpResponse]


class ApiRequest(HttpRequest):
    """The type of the request that a view gets."""

    edition: Edition
    player: Player
    # A POST's parsed body, not yet validated.
    data: Any


def endpoint(
    method: str, limit: limits.Limit | None = limits.REQUESTS, most_bytes: int = MAX_BODY_BYTES
) -> Callable[[View], View]:
    """Use this in place of `api_view`, whose negotiation and wrapping add a fifth to a guess."""

    def decorate(view: View) -> View:
        # drf-spectacular finds and describes a view by the attributes that `api_view` gives it.
        @functools.wraps(api_view([method])(view))
        def dispatch(request: ApiRequest, **arguments: Any) -> HttpResponse:
            if limit and not limit.allows(request):
                return errors.rate_limited()
            if request.method != method:
                response = errors.response_for(MethodNotAllowed(str(request.method)))
                response["Allow"] = method
                return response
            try:
                if method == "POST":
                    # Read first, or a half-sent request would keep its place in a queue.
                    request.data = read_json(request, most_bytes)
                return view(request, **arguments)
            except DatabaseFailure:
                raise  # The middleware answers for an outage, the same way on every path.
            except Exception as error:
                return errors.response_for(error)

        return dispatch

    return decorate
