from typing import Any

from django.contrib import admin
from django.http import HttpResponse
from django.urls import include, path

from codes import urls as codes
from game.admin import pages
from game.pages import errors
from races import pages as races
from saves import api as saves


def handler404(request: Any, exception: Exception) -> HttpResponse:
    is_curators = pages.is_in_admin(request) and hasattr(request, "edition")
    return pages.not_found(request, exception) if is_curators else errors.not_found(request)


handler500 = "game.pages.errors.server_error"

urlpatterns = [
    path("api/", include("api.urls")),
    *saves.routes,
    path("admin/", admin.site.urls),
    *codes.page_routes,
    *races.routes,
    path("", include("game.pages.urls")),
]
