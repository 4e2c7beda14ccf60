"""The admin's own views. The site serves them under admin/game/, to staff alone."""

from django.urls import path

from game.admin import history_views
from game.admin.calendar import urls as calendar
from game.admin.editions import urls as editions
from game.admin.links import urls as links
from game.admin.lists import urls as lists
from game.admin.results import urls as results
from game.admin.sets import urls as sets

urlpatterns = [
    *calendar.urlpatterns,
    *editions.urlpatterns,
    *links.urlpatterns,
    *lists.urlpatterns,
    *results.urlpatterns,
    *sets.urlpatterns,
    path("history/", history_views.history_view, name="game_history"),
]
