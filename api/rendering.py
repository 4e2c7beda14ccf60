from django.http import HttpResponse
from rest_framework.utils.encoders import JSONEncoder

# ASCII output can carry a lone surrogate; UTF-8 cannot.
_encoder = JSONEncoder(
    ensure_ascii=True, allow_nan=False, check_circular=False, separators=(",", ":")
)


class Response(HttpResponse):
    """Always JSON, and never cached. DRF's own renders late, which slows each guess."""

    def __init__(self, data: object, status: int = 200) -> None:
        content = _encoder.encode(data).encode()
        super().__init__(content, "application/json", status)
        self["Cache-Control"] = "no-store"
        self["Content-Length"] = len(content)
