from django.http import HttpResponse
from rest_framework.utils.encoders import JSONEncoder

# ASCII output can carry a lone surrogate; UTF-8 cannot.
_encoder = JSONEncoder(ensure_ascii=True, allow_nan=False, separators=(",", ":"))


class Response(HttpResponse):
    """Always JSON. DRF's own renders late, for a choice of formats, which slows each guess."""

    def __init__(self, data: object, status: int = 200) -> None:
        super().__init__(_encoder.encode(data).encode(), "application/json", status)
