"""A members' edition's OpenAPI: the open routes and its own, behind a bearer token."""

import functools
from typing import Any

from django.urls import include, path
from drf_spectacular.generators import SchemaGenerator
from rest_framework.decorators import api_view
from rest_framework.request import Request

from api import urls as open_api
from api import views
from api.replying import Response
from members.api import people


@functools.cache
def _openapi() -> Any:
    patterns = [path("api/", include([*open_api.urlpatterns, *people.routes]))]
    found = SchemaGenerator(patterns=patterns).get_schema(public=True)  # type: ignore[no-untyped-call]
    found["components"]["securitySchemes"] = {"member": {"type": "http", "scheme": "bearer"}}
    for address, operations in found["paths"].items():
        for operation in operations.values():
            operation["security"] = [] if address == "/api/join" else [{"member": []}]
    return found


@api_view(["GET"])
def schema(request: Request) -> Response:
    return Response(views.served_from(request, _openapi()))
