"""What every edition has under its own root."""

from django.urls import include, path

handler404 = "game.pages.views.not_found"
handler500 = "game.pages.views.server_error"

urlpatterns = [path("api/", include("api.urls")), path("", include("game.pages.urls"))]
