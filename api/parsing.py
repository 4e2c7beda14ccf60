import json
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError, UnsupportedMediaType
from rest_framework.utils.json import strict_constant

from api.errors import TooLarge

MAX_BODY_BYTES = 16 * 1024

_decoder = json.JSONDecoder(parse_constant=strict_constant)


def read_json(request: HttpRequest, most_bytes: int) -> Any:
    """An empty body stands for an empty object."""
    try:
        body = request.read(most_bytes + 1)
        if not body:
            return {}
        if request.content_type != "application/json":
            raise UnsupportedMediaType(request.META.get("CONTENT_TYPE", ""))
        if len(body) > most_bytes:
            raise TooLarge(
                _("A request may hold at most %(size)s kB.") % {"size": most_bytes // 1024}
            )
        return _decoder.decode(body.decode())
    except (OSError, RecursionError, ValueError):
        raise ParseError(_("The request is not valid JSON.")) from None
