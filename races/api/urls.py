"""The API of a members' edition, with races added."""

from django.urls import URLPattern, include, path

from game.models import Kind
from members.api import players, schema
from members.api import urls as members_api
from members.api.authentication import member_required
from races.api import polls, views
from races.attempts import RaceAttempt

players.ATTEMPTS[Kind.RACE] = RaceAttempt
schema.ROUTES.extend(views.routes)


def _protected(route: URLPattern) -> URLPattern:
    view = member_required(route.callback, allow_previews=False)
    is_polled = route.callback is views.scene
    return path(str(route.pattern), polls.unless_seen(view) if is_polled else view)


_routes = [*map(_protected, views.routes), path("race/wall", polls.wall)]
urlpatterns = [path("api/", include(_routes)), *members_api.urlpatterns]
