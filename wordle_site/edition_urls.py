"""What every edition has under its own root."""

from django.urls import include, path

from codes import urls as codes
from races import pages as races
from saves import api as saves

handler404 = "game.pages.errors.not_found"
handler500 = "game.pages.errors.server_error"

urlpatterns = [
    path("api/", include("api.urls")),
    *saves.routes,
    *codes.api_routes,
    codes.go_alias,
    *races.routes,
    path("", include("game.pages.urls")),
]
