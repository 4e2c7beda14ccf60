"""What every edition has under its own root."""

from django.urls import include, path

handler404 = "game.views.not_found"
handler500 = "game.views.server_error"

urlpatterns = [path("api/", include("api.urls")), path("", include("game.urls"))]
