"""The site's root: its own pages, and those of the main edition."""

from typing import Any

from django.contrib import admin
from django.http import HttpResponse
from django.urls import path

from codes import views as codes
from game.admin import pages
from game.pages import errors
from wordle_site import edition_urls


def handler404(request: Any, exception: Exception) -> HttpResponse:
    is_curators = pages.is_in_admin(request) and hasattr(request, "edition")
    return pages.not_found(request, exception) if is_curators else errors.not_found(request)


handler500 = edition_urls.handler500

urlpatterns = [
    path("admin/", admin.site.urls),
    path("go", codes.go, name="go"),
    *edition_urls.urlpatterns,
]
