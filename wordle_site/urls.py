from django.contrib import admin
from django.urls import include, path

from codes import urls as codes

handler404 = "game.pages.errors.not_found"
handler500 = "game.pages.errors.server_error"

urlpatterns = [
    path("api/", include("api.urls")),
    path("admin/", admin.site.urls),
    *codes.page_routes,
    path("", include("game.pages.urls")),
]
