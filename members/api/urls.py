"""The open API's routes and the members' own. A new route needs a token unless it is named here."""

from django.urls import URLPattern, include, path

from api import urls as open_api
from codes import urls as codes
from members.api import schema, views
from members.api.authentication import member_required

_PUBLIC = {"join", "check_joining", "withdraw", "class_names", "enter_class"}
_FOR_PREVIEWS = {"puzzle", "set", "guess", "hint", "summary", "analysis"}


def _protected(route: URLPattern) -> URLPattern:
    if route.name in _PUBLIC:
        return route
    view = member_required(route.callback, allow_previews=route.name in _FOR_PREVIEWS)
    return path(str(route.pattern), view, name=str(route.name))


_routes = [*open_api.game_routes, *views.routes, path("schema", schema.schema, name="schema")]
urlpatterns = [path("api/", include([_protected(route) for route in _routes])), *codes.api_routes]
