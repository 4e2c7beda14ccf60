"""The cookie that hands a key back to its page, once Safari has cleared the page's storage."""

import re
from datetime import timedelta
from typing import Any

from django.conf import settings
from drf_spectacular.utils import extend_schema
from rest_framework import serializers

from api.endpoints import ApiRequest, endpoint
from api.rendering import Response
from codes.models import CodeKind
from game.pages.requests import key_cookie_name, site_root

# The most that browsers allow.
COOKIE_LIFE = timedelta(days=400)
_KEY = r"[A-Za-z0-9_-]{16,64}"
_COOKIE = re.compile(rf"({CodeKind.MEMBER}|{CodeKind.SAVE})\.({_KEY})")


class _KeyRequest(serializers.Serializer[Any]):
    kind = serializers.ChoiceField([CodeKind.MEMBER, CodeKind.SAVE])
    key = serializers.RegexField(rf"\A{_KEY}\Z", allow_null=True)


@extend_schema(exclude=True)
@endpoint("POST")
def keep_key(request: ApiRequest) -> Response:
    """Put a key in the cookie, or with null remove the cookie. No other site can post JSON."""
    body, response = _KeyRequest().run_validation(request.data), Response({})
    response.set_cookie(
        key_cookie_name(request.edition),
        f"{body['kind']}.{body['key']}" if body["key"] else "",
        max_age=COOKIE_LIFE if body["key"] else 0,
        path=site_root(request) + request.edition.path,
        secure=settings.HTTPS,
        httponly=True,
        # A strict cookie would be missing when a link in a chat opens the page.
        samesite="Lax",
    )
    return response


@extend_schema(exclude=True)
@endpoint("GET")
def recall_key(request: ApiRequest) -> Response:
    found = _COOKIE.fullmatch(request.COOKIES.get(key_cookie_name(request.edition), ""))
    return Response({"kind": found and found[1], "key": found and found[2]})
