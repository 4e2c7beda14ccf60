"""The one error shape: {"error": {"code", "message", "fields"?}}."""

import logging
import math
import random
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from rest_framework import exceptions

from api import limits
from api.rendering import Response
from game.models import Edition
from game.play.attempts import CannotGiveUp, GameNotFinished, HintLocked, NotAMember, OutOfStep
from game.play.challenges import ChallengesOff
from game.play.daily import IsDayOff, NoDaily
from game.play.puzzles import NoSuchPuzzle, NoWords, OnHold, UnknownWord
from game.worker.cache import NoSuchEdition
from game.worker.queues import Busy

logger = logging.getLogger(__name__)


class NotAvailable(exceptions.APIException):
    status_code = 400
    default_code = "not_available"
    default_detail = _(
        "The coach reviews only games of six tries whose guesses are dictionary words."
    )


class TooLarge(exceptions.APIException):
    status_code = 413
    default_code = "too_large"


_REFUSALS: dict[type[Exception], tuple[int, str, StrOrPromise]] = {
    NoSuchPuzzle: (404, "not_found", _("There is no such puzzle.")),
    NoSuchEdition: (404, "not_found", _("There is no game at this address.")),
    OnHold: (409, "race_on", _("These words are in a race. Come back when it is over.")),
    IsDayOff: (404, "day_off", _("There is no word on this day.")),
    UnknownWord: (400, "unknown_word", _("That word is not in the dictionary.")),
    ChallengesOff: (403, "challenges_off", _("Challenges are off in this game.")),
    NoWords: (503, "no_words", _("There are no words to play yet. A curator needs to add some.")),
    HintLocked: (
        400,
        "hint_locked",
        _("Hints are offered on the last two tries of a game in progress."),
    ),
    GameNotFinished: (400, "game_not_finished", _("This game is not finished.")),
    CannotGiveUp: (400, "game_not_finished", _("A daily puzzle cannot be given up.")),
    OutOfStep: (409, "out_of_step", _("This game has moved on, perhaps on another device.")),
    NotAMember: (
        401,
        "members_only",
        _("This game is for its members. Open your personal link to play."),
    ),
}


def error_response(status: int, code: str, message: StrOrPromise, **more: object) -> Response:
    return Response({"error": {"code": code, "message": message, **more}}, status)


def refusal(cause: type[Exception], **more: object) -> Response:
    status, code, message = _REFUSALS[cause]
    return error_response(status, code, message, **more)


def no_game(edition: Edition | None) -> Response:
    """For any path of an edition that is closed, or does not exist."""
    if edition is None:
        return refusal(NoSuchEdition)
    return error_response(404, "closed", _("This game has closed."))


def _messages(detail: Any) -> list[str]:
    """Flatten DRF's nested errors, such as those of a list's items."""
    if isinstance(detail, str):
        return [detail]
    parts = detail.values() if isinstance(detail, dict) else detail
    return list(dict.fromkeys(message for part in parts for message in _messages(part)))


def _invalid(detail: Any) -> Response:
    if not isinstance(detail, dict) or "non_field_errors" in detail:
        return error_response(400, "invalid_request", _("Send a JSON object."))
    fields = {name: _messages(problems) for name, problems in detail.items()}
    message = " ".join(f"{name}: {problems[0]}" for name, problems in fields.items())
    return error_response(400, "invalid_request", message, fields=fields)


def _no_daily(absence: NoDaily) -> Response:
    return refusal(
        IsDayOff if isinstance(absence, IsDayOff) else NoWords,
        next=absence.following,
        previousDate=absence.previous,
        today=absence.clock.date_at(absence.at),
        secondsUntilNext=absence.clock.seconds_until_tomorrow(absence.at),
    )


def rate_limited() -> Response:
    seconds = math.ceil(limits.seconds_to_wait())
    response = error_response(429, "rate_limited", str(exceptions.Throttled(seconds).detail))
    response["Retry-After"] = seconds
    return response


def response_for(error: Exception) -> Response:
    if isinstance(error, NoDaily):
        return _no_daily(error)
    if type(error) in _REFUSALS:
        return refusal(type(error))
    if isinstance(error, Busy):
        response = error_response(429, "busy", _("The coach is busy. Try again in a moment."))
        # At random, so that those refused together do not come back together.
        response["Retry-After"] = random.randint(1, 5)
        return response
    if isinstance(error, SuspiciousOperation):
        return error_response(400, "invalid_request", _("The request is malformed."))
    if isinstance(error, exceptions.ValidationError):
        return _invalid(error.detail)
    if not isinstance(error, exceptions.APIException):
        logger.error("An API request failed", exc_info=error)
        return error_response(500, "server_error", _("Something went wrong on the server."))
    code = "invalid_request" if isinstance(error, exceptions.ParseError) else error.default_code
    return error_response(error.status_code, code, str(error.detail))
