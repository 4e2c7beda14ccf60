"""The one error shape: {"error": {"code", "message", "fields"?}}."""

import logging
import random
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.db import Error as DatabaseFailure
from django.http import JsonResponse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from rest_framework import exceptions

from game import clock
from game.play.daily import IsDayOff, NoDaily
from game.play.puzzles import NoSuchPuzzle, NoWords, UnknownWord
from game.visits import Closed
from game.worker.cache import NoSuchEdition
from game.worker.queues import Busy

logger = logging.getLogger(__name__)


class HintLocked(exceptions.APIException):
    status_code = 400
    default_code = "hint_locked"
    default_detail = _("Hints are offered on the last two tries of a game in progress.")


class GameNotFinished(exceptions.APIException):
    status_code = 400
    default_code = "game_not_finished"
    default_detail = _("This game is not finished.")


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
    Closed: (404, "closed", _("This game has closed.")),
    IsDayOff: (404, "day_off", _("There is no word on this day.")),
    UnknownWord: (400, "unknown_word", _("That word is not in the dictionary.")),
    NoWords: (503, "no_words", _("There are no words to play yet. A curator needs to add some.")),
}
_CODES = {"parse_error": "invalid_request", "throttled": "rate_limited"}


def error_response(status: int, code: str, message: StrOrPromise, **more: object) -> JsonResponse:
    return JsonResponse({"error": {"code": code, "message": message, **more}}, status=status)


def _messages(detail: Any) -> list[str]:
    """Flatten DRF's nested errors, such as those of a list's items."""
    if isinstance(detail, str):
        return [detail]
    parts = detail.values() if isinstance(detail, dict) else detail
    return list(dict.fromkeys(message for part in parts for message in _messages(part)))


def _invalid(detail: Any) -> JsonResponse:
    if not isinstance(detail, dict) or "non_field_errors" in detail:
        return error_response(400, "invalid_request", _("Send a JSON object."))
    fields = {name: _messages(problems) for name, problems in detail.items()}
    message = " ".join(f"{name}: {problems[0]}" for name, problems in fields.items())
    return error_response(400, "invalid_request", message, fields=fields)


def _no_daily(absence: NoDaily) -> JsonResponse:
    now = absence.at or clock.now()
    return error_response(
        *_REFUSALS[IsDayOff if isinstance(absence, IsDayOff) else NoWords],
        next=absence.following,
        previousDate=absence.previous,
        today=clock.date_at(now),
        secondsUntilNext=clock.seconds_until_tomorrow(now),
    )


def handle_exception(error: Exception, context: object) -> JsonResponse | None:
    if isinstance(error, DatabaseFailure):
        return None  # The site answers for an outage, the same way on every path.
    if isinstance(error, NoDaily):
        return _no_daily(error)
    if refusal := _REFUSALS.get(type(error)):
        return error_response(*refusal)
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
    code = _CODES.get(error.default_code, error.default_code)
    response = error_response(error.status_code, code, str(error.detail))
    if wait := getattr(error, "wait", None):
        response["Retry-After"] = str(wait)
    return response
