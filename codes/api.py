"""Redeeming a code, and the cookie that hands a key back to its page."""

import re
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers

from api import limits
from api.endpoints import ApiRequest, endpoint
from api.errors import error_response, rate_limited
from api.fields import TypedWord
from api.rendering import Response
from codes import redeeming
from codes.models import Code, CodeKind
from game.pages.requests import key_cookie_name, site_root

# More wrong codes than people type, and too few to use up the misses that codes are allowed.
_FLOOD = limits.Ceiling("code-flood", most=1000, seconds=15 * 60)
# The most that browsers allow.
COOKIE_LIFE = timedelta(days=400)
_KEY = r"[A-Za-z0-9_-]{16,64}"
_COOKIE = re.compile(rf"({CodeKind.MEMBER}|{CodeKind.SAVE})\.({_KEY})")


class ShownCode(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="Eight digits.")
    address = serializers.CharField(help_text="Where to type them.")
    link = serializers.CharField(help_text="What the QR code holds.")
    qr = serializers.CharField(help_text="An SVG element.")
    seconds = serializers.IntegerField(help_text="How long the code lasts.")


class CodeRequest(serializers.Serializer[Any]):
    code = TypedWord()


class _KeyRequest(serializers.Serializer[Any]):
    kind = serializers.ChoiceField([CodeKind.MEMBER, CodeKind.SAVE])
    key = serializers.RegexField(rf"\A{_KEY}\Z", allow_null=True)


def wrong_code(request: HttpRequest) -> Response:
    if not limits.WRONG_CODES.allows(request):
        return rate_limited()
    message = _("That code does not work. Check it, or ask for a new one.")
    return error_response(404, "wrong_code", message)


def _find(request: HttpRequest, sent: str) -> Code:
    if not (digits := redeeming.digits_in(sent)):
        return redeeming.in_full(sent)
    if _FLOOD.is_reached(request):
        raise redeeming.WrongCode
    try:
        return redeeming.by_digits(digits)
    except redeeming.WrongCode:
        _FLOOD.count(request)
        raise


def _key_of(code: Code) -> str | None:
    """A class's code is not used up. In full, it opens the page of names, if there are any."""
    if code.kind != CodeKind.CLASS:
        return redeeming.use(code)
    return code.in_full if code.edition.admits_members_only else None


@endpoint("POST", limit=None)
def redeem(request: ApiRequest) -> Response:
    sent = CodeRequest().run_validation(request.data)["code"]
    try:
        code = _find(request, sent)
        key = _key_of(code)
    except redeeming.WrongCode:
        return wrong_code(request)
    root = site_root(request) + code.edition.path
    return Response({"kind": code.kind, "key": key, "root": root, "place": code.place})


def set_key_cookie(
    request: ApiRequest, response: HttpResponse, kind: CodeKind, key: str | None
) -> None:
    """With no key, remove the cookie."""
    response.set_cookie(
        key_cookie_name(request.edition),
        f"{kind}.{key}" if key else "",
        max_age=COOKIE_LIFE if key else 0,
        path=site_root(request) + request.edition.path,
        secure=settings.HTTPS,
        httponly=True,
        # A strict cookie would be missing when a link in a chat opens the page.
        samesite="Lax",
    )


@extend_schema(exclude=True)
@endpoint("POST")
def keep_key(request: ApiRequest) -> Response:
    """Put a key in the cookie, or with null remove the cookie. No other site can post JSON."""
    body, response = _KeyRequest().run_validation(request.data), Response({})
    set_key_cookie(request, response, body["kind"], body["key"])
    return response


@extend_schema(exclude=True)
@endpoint("GET")
def recall_key(request: ApiRequest) -> Response:
    found = _COOKIE.fullmatch(request.COOKIES.get(key_cookie_name(request.edition), ""))
    return Response({"kind": found and found[1], "key": found and found[2]})
