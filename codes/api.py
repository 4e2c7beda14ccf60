"""Redeeming a code, and asking whether one is still unused."""

from typing import Any

from django.http import HttpRequest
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
from game.pages.requests import site_root

# More wrong codes than people type, and too few to use up the misses that codes are allowed.
_FLOOD = limits.Quota("code-flood", most=1000, seconds=15 * 60)


class ShownCode(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="Eight digits.")
    address = serializers.CharField(help_text="Where to type them.")
    link = serializers.CharField(help_text="What the QR code holds.")
    qr = serializers.CharField(help_text="An SVG element.")
    seconds = serializers.IntegerField(help_text="How long the code lasts.")


class CodeRequest(serializers.Serializer[Any]):
    code = TypedWord()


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


@extend_schema(exclude=True)
@endpoint("POST")
def check_code(request: ApiRequest) -> Response:
    """For the device that shows a code. Digits alone are not heard, or they could be tried here."""
    sent = CodeRequest().run_validation(request.data)["code"]
    try:
        redeeming.in_full(sent)
    except redeeming.WrongCode:
        return Response({"live": False, "used": redeeming.was_used(sent)})
    return Response({"live": True, "used": False})
