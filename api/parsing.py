import json
from collections.abc import Iterable, Mapping
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.utils.json import strict_constant

from api.errors import TooLarge

MAX_BODY_BYTES = 16 * 1024

_decoder = json.JSONDecoder(parse_constant=strict_constant)


class SmallJSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[bytes],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        try:
            body = stream.read(MAX_BODY_BYTES + 1)
            if len(body) > MAX_BODY_BYTES:
                raise TooLarge(
                    _("A request may hold at most %(size)s kB.") % {"size": MAX_BODY_BYTES // 1024}
                )
            return _decoder.decode(body.decode())
        except (OSError, RecursionError, ValueError):
            raise ParseError(_("The request is not valid JSON.")) from None


class JSONOnly(DefaultContentNegotiation):
    """Answer in JSON whatever the Accept header says, and take nothing else."""

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser | None:
        if request.content_type.partition(";")[0].strip().lower() != SmallJSONParser.media_type:
            return None
        return next(iter(parsers))

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
