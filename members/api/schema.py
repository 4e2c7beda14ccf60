"""A members' edition's OpenAPI: the open routes and its own, behind a bearer token."""

import functools
from typing import Any

from django.urls import include, path
from drf_spectacular.generators import SchemaGenerator

from api import urls as open_api
from api.endpoints import ApiRequest, endpoint
from api.rendering import Response
from api.views import with_server_url
from members.api import views

# A package that adds routes adds them here too.
ROUTES = [*open_api.game_routes, *views.routes]
_NO_TOKEN = {"/api/join", "/api/join/check", "/api/class/names", "/api/class/enter"}


@functools.cache
def _openapi() -> Any:
    patterns = [path("api/", include(ROUTES))]
    found = SchemaGenerator(patterns=patterns).get_schema(public=True)  # type: ignore[no-untyped-call]
    found["components"]["securitySchemes"] = {"member": {"type": "http", "scheme": "bearer"}}
    for address, operations in found["paths"].items():
        for operation in operations.values():
            operation["security"] = [] if address in _NO_TOKEN else [{"member": []}]
    return found


@endpoint("GET")
def schema(request: ApiRequest) -> Response:
    return Response(with_server_url(request, _openapi()))
