"""The page on which a member races. It is the same whether or not a race is on."""

from django.http import HttpResponse
from django.utils.translation import pgettext

from game.pages import errors
from game.pages.requests import EditionRequest
from game.pages.screens import render_screen
from game.pages.urls import page_routes
from game.pages.views import page


@page
def race(request: EditionRequest) -> HttpResponse:
    if not request.edition.admits_members_only:
        return errors.not_found(request)
    title = pgettext("noun", "Race")
    context = {"heading": title, "title": title, "script_folder": "races spelling"}
    return render_screen(request, "race", {"page": "race"}, 200, **context)


routes = page_routes("race", race, "race")
