"""Every route of the open API is taken over, so that a new one is behind the gate unasked."""

from django.urls import URLPattern, include, path

from api import urls as open_api
from members.api import games, people, schema
from members.api.gate import View, members_only

_BY_RECORD: dict[str, View] = {
    "puzzle": games.puzzle_by_id,
    "guess": games.guess,
    "hint": games.hint,
    "summary": games.summary,
    "analysis": games.analysis,
}
_OWN_VIEWS = _BY_RECORD | {"schema": schema.schema}
_FOR_PREVIEWS = {*_BY_RECORD, "set"}


def _gated(route: URLPattern) -> URLPattern:
    if route.name == "join":
        return route
    view = members_only(
        _OWN_VIEWS.get(str(route.name), route.callback),
        for_previews=route.callback if route.name in _FOR_PREVIEWS else None,
    )
    return path(str(route.pattern), view, name=str(route.name))


routes = [_gated(route) for route in [*open_api.urlpatterns, *people.routes]]
urlpatterns = [path("api/", include(routes))]
