"""Getting in by a code: a class's, or one from the member's other device."""

from django.core.exceptions import ValidationError
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers

from api.endpoints import ApiRequest, endpoint
from api.errors import error_response
from api.fields import TypedWord
from api.limits import Limit
from api.rendering import Response
from api.responses import or_error
from codes import issuing
from codes.api import CodeRequest, ShownCode, wrong_code
from codes.models import CodeKind
from codes.redeeming import WrongCode
from game.worker.queues import EditionQueues, turn_to_write
from members.api import responses
from members.api.authentication import bearer_token
from members.api.players import MemberRequest
from members.classroom import entering

_FAULTS = {"invalid_name": 400, "name_taken": 409, "full": 409}
_queues = EditionQueues()


class EnterRequest(CodeRequest):
    memberId = serializers.IntegerField(required=False, min_value=1, max_value=2**53)  # noqa: N815
    name = TypedWord(required=False, help_text="A new name, in place of `memberId`.")
    requestId = serializers.RegexField(  # noqa: N815
        r"\A[A-Za-z0-9_-]{20,40}\Z", help_text="Random. It makes a retry safe."
    )


@extend_schema(request=dict, responses=or_error(ShownCode))
@endpoint("POST", Limit("device-code", divisor=50))
def device_code(request: MemberRequest) -> Response:
    """A code that signs one other device in as the token's member. A day's pass gets none."""
    member, edition = request.player.member, request.edition
    if bearer_token(request) != member.token:
        return error_response(403, "day_pass", _("This device is in for today only."))
    with _queues.turn(edition):
        code = issuing.for_device(edition, CodeKind.MEMBER, member.token)
    return Response(issuing.shown(request, code))


@extend_schema(request=CodeRequest, responses=or_error(responses.ClassNames))
@endpoint("POST", limit=None)
def class_names(request: ApiRequest) -> Response:
    """The names that a class's code offers. The code is the `key` that /go gave."""
    edition, body = request.edition, CodeRequest().run_validation(request.data)
    try:
        with _queues.turn(edition):
            lesson = entering.find_lesson(body["code"], edition)
            names = entering.names_of(lesson, edition, bearer_token(request))
    except WrongCode:
        return wrong_code(request)
    return Response({"names": names, "takesNames": lesson.takes_names})


@extend_schema(request=EnterRequest, responses=or_error(responses.Entered))
@endpoint("POST", limit=None)
def enter_class(request: ApiRequest) -> Response:
    """Take a name, for a token that lasts until the day closes."""
    edition, body = request.edition, EnterRequest().run_validation(request.data)
    who = body.get("memberId") or body.get("name", "")
    try:
        with turn_to_write(edition):
            lesson = entering.find_lesson(body["code"], edition)
            token = entering.enter(lesson, edition, who, body["requestId"], bearer_token(request))
    except WrongCode:
        return wrong_code(request)
    except ValidationError as fault:
        return error_response(_FAULTS[str(fault.code)], str(fault.code), fault.messages[0])
    return Response({"token": token, "place": lesson.place})


routes = [
    path("device-code", device_code, name="device_code"),
    path("class/names", class_names, name="class_names"),
    path("class/enter", enter_class, name="enter_class"),
]
