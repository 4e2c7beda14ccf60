"""Every route of the open API is taken over, so that a new one is behind the gate unasked."""

from django.urls import URLPattern, include, path

from api import urls as open_api
from members.api import games, people
from members.api.gate import View, members_only

_BY_RECORD: dict[str, View] = {
    "puzzle": games.puzzle_by_id,
    "guess": games.guess,
    "hint": games.hint,
    "summary": games.summary,
    "analysis": games.analysis,
}
_FOR_PREVIEWS = {*_BY_RECORD, "set"}


def _gated(route: URLPattern) -> URLPattern:
    view = members_only(
        _BY_RECORD.get(str(route.name), route.callback),
        for_previews=route.callback if route.name in _FOR_PREVIEWS else None,
    )
    return path(str(route.pattern), view, name=str(route.name))


routes = [
    *map(_gated, open_api.urlpatterns),
    path("me", members_only(people.me), name="me"),
    path("table", members_only(people.table), name="table"),
    path("results", members_only(people.days_results), name="results"),
    path("join", people.join, name="join"),
]
urlpatterns = [path("api/", include(routes))]
