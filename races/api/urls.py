"""The routes of races. All but the projector's need a member's token."""

from django.urls import URLPattern, include, path

from members.api.authentication import member_required
from races.api import polls, views


def _protected(route: URLPattern) -> URLPattern:
    view = member_required(route.callback, allow_previews=False)
    is_polled = route.callback is views.scene
    return path(str(route.pattern), polls.unless_seen(view) if is_polled else view)


_routes = [*map(_protected, views.routes), path("race/wall", polls.projector)]
urlpatterns = [path("api/", include(_routes))]
