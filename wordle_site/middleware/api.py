"""Calls the API's views directly. The admin's middleware would cost as much as a guess."""

import functools
from typing import cast

from django.db import Error
from django.http import HttpRequest, HttpResponseBase
from django.urls import Resolver404, ResolverMatch, get_resolver
from django.utils.translation import gettext as _

from api.endpoints import ApiRequest
from api.errors import error_response
from api.players import Player
from wordle_site.health import healthz
from wordle_site.middleware import API_PATH, HEALTH_PATH, Handler
from wordle_site.middleware.errors import database_failure

OPEN_URLS = "wordle_site.edition_urls"
MEMBERS_URLS = "wordle_site.members_api_urls"


class ApiMiddleware:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        try:
            if request.path_info.startswith(API_PATH):
                return _call_view(cast(ApiRequest, request))
            if request.path_info == HEALTH_PATH:
                return healthz(request)
        except Error as error:
            return database_failure(request, error)
        return self.get_response(request)


@functools.lru_cache(256)
def _resolve(path: str, urlconf: str) -> ResolverMatch:
    return get_resolver(urlconf).resolve(path)


def _call_view(request: ApiRequest) -> HttpResponseBase:
    urlconf = MEMBERS_URLS if request.edition.admits_members_only else OPEN_URLS
    try:
        match = _resolve(request.path_info, urlconf)
    except Resolver404:
        return error_response(404, "not_found", _("There is no such path in the API."))
    request.player = Player(request.edition)
    response: HttpResponseBase = match.func(request, **match.kwargs)
    return response
